"""Where irforge keeps a user's files."""

import os
from pathlib import Path


def cache_dir() -> Path:
    return _folder("XDG_CACHE_HOME", ".cache")


def default_data_dir() -> Path:
    return _folder("XDG_DATA_HOME", ".local/share")


def _folder(variable: str, in_home: str) -> Path:
    """Absolute, since jobs start elsewhere. A user without a home gets `/`, as in a container."""
    default = os.path.expanduser(f"~/{in_home}").removeprefix("~")  # noqa: PTH111
    return Path(os.environ.get(variable) or default, "irforge").absolute()


def store_url(data_dir: Path) -> str:
    """Where `irforge serve` keeps its blobs."""
    return (data_dir.resolve() / "store").as_uri()
