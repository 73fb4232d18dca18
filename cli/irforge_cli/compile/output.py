"""Write a result to `-`, a device, a pipe or a file. A file is replaced whole or not at all."""

import os
import shutil
import sys
from pathlib import Path


def goes_to_terminal(name: str) -> bool:
    return is_stdout(name) and sys.stdout.isatty()


def is_folder(name: str) -> bool:
    """One that exists, or one to be made, as in `out/`."""
    return name.endswith(("/", os.sep)) or (name not in ("", "-") and Path(name).is_dir())


def write_output(name: str, content: bytes) -> None:
    path = Path(name)
    try:
        if is_stdout(name):
            with open(sys.stdout.fileno(), "wb", closefd=False) as stdout:
                stdout.write(content)
        elif path.exists() and not path.is_file():
            path.write_bytes(content)
        else:
            _replace(path.resolve(), content)
    except OSError as error:
        error.filename = name
        raise


def is_stdout(name: str) -> bool:
    """/dev/stdout may lead to a regular file, which the shell has opened and we must keep."""
    try:
        return name == "-" or os.path.samestat(Path(name).stat(), os.fstat(sys.stdout.fileno()))
    except OSError:
        return False


def _replace(path: Path, content: bytes) -> None:
    partial = path.with_name(f".irforge-{os.urandom(8).hex()}")
    try:
        with partial.open("xb") as file:
            if path.exists():
                shutil.copymode(path, partial)
            file.write(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
