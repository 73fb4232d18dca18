"""The clang installations that a worker offers for whole compiles."""

from pathlib import Path
from typing import NamedTuple

from irforge.errors import problem
from irforge_launcher import identity
from irforge_passes.bridge.build import Llvm


class Clang(NamedTuple):
    program: Path
    files: list[str]
    identity: str
    llvm: Llvm | None
    """The toolchain that it belongs to. Only then can its IR be looked at."""
    faster: Path | None
    """The folder of libraries from `irforge accelerate`."""


def describe(program: Path, llvm: Llvm | None = None, faster: Path | None = None) -> Clang:
    try:
        files = identity.code_files(str(program))
    except OSError as error:
        raise problem("unavailable", f"{program} cannot be run: {error.strerror}.") from None
    if not files:
        raise problem("unavailable", f"{program} is a script or a wrapper; name clang itself.")
    return Clang(Path(files[0]), files, identity.identify(files), llvm, faster)
