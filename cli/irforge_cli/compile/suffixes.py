"""What a file's name says about its content."""

from pathlib import Path

EMIT_BY_SUFFIX = {".bc": "bitcode", ".s": "asm", ".ptx": "asm", ".o": "object", ".obj": "object"}
_LANGUAGE_BY_SUFFIX = {".c": "c"} | dict.fromkeys((".cc", ".cpp", ".cxx", ".c++", ".C"), "c++")


def kind_of(output: str) -> str:
    return EMIT_BY_SUFFIX.get(Path(output).suffix, "ir")


def language_of(file: str) -> str | None:
    return _LANGUAGE_BY_SUFFIX.get(Path(file).suffix)
