"""Errors, diagnostics and remarks, in the `file:line:column:` form that editors understand."""

import re
from collections.abc import Sequence
from typing import Any

from irforge.errors import IrforgeError
from irforge.formats.source_name import SOURCE_NAME
from irforge.models import Diagnostic, Remark
from irforge.remarks.unread import headlines

_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def format_error(file: str, error: IrforgeError) -> str:
    if error.code == "source_error":
        return _from_clang(file, error.detail)
    line, column, source = map(error.members.get, ("line", "column", "source_line"))
    place = ":".join(str(part) for part in (file, line, line and column) if part)
    lines = [f"{place}: error: {error.detail}"]
    if source:
        lines.append(source)
        if column and column <= len(source) + 1:
            lines.append(re.sub(r"[^\t]", " ", source[: column - 1]) + "^")
    return inert("\n".join(lines))


def format_file_error(file: str, error: OSError) -> str:
    return inert(f"{file}: error: {error.strerror or error}")


def format_notes(file: str, diagnostics: list[Diagnostic], remarks: Sequence[Remark]) -> list[str]:
    return [
        *(format_diagnostic(file, diagnostic) for diagnostic in diagnostics),
        *(_format_remark(file, remark) for remark in headlines(remarks)),
    ]


def format_diagnostic(file: str, diagnostic: Diagnostic) -> str:
    if diagnostic.code == "clang":
        return _from_clang(file, diagnostic.message)
    return inert(f"{file}: {diagnostic.severity}: {diagnostic.message} [{diagnostic.code}]")


def _format_remark(file: str, remark: dict[str, Any]) -> str:
    place = file
    if at := remark["location"]:
        place = f"{file if at['file'] == SOURCE_NAME else at['file']}:{at['line']}:{at['column']}"
    origin = f"{remark['pass']}, {remark['kind']}, in {remark['function']}"
    return inert(f"{place}: remark: {remark['message']} [{origin}]")


def _from_clang(file: str, text: str) -> str:
    return inert(text.replace(f"{SOURCE_NAME}:", f"{file}:"))


def inert(text: str) -> str:
    """A module's names and lines must not steer the terminal."""
    return text if text.isprintable() else _CONTROL_CHARACTER.sub("?", text)
