"""What clang printed, as diagnostics or as an error."""

import re

from irforge.errors import IrforgeError, problem
from irforge.formats.source_name import SOURCE_NAME
from irforge.models import Diagnostic

_HEADING = re.compile(r"(?:\S.*?: )?(?:fatal )?(error|warning|note|remark): ")
_INCLUDED = "In file included from "
_TOTAL = re.compile(r"^\d+ (?:warning|error)s?(?: and \d+ errors?)? generated.*", re.M)
_PLACE = re.compile(rf"^({_INCLUDED})?{SOURCE_NAME}:(\d+):(?:(\d+):)?", re.M)
_MISSING_FILE = re.compile(r"error: '.*' file not found|error: cannot open file")
_OF_THE_TARGET = {
    "unknown_target": re.compile(r"unknown target (triple|ABI)|in target triple|'-mabi='"),
    "unknown_cpu": re.compile(r"unknown target CPU|'-m(cpu|arch)=|invalid target ID"),
}
_LONGEST_TEXT = 64_000
_MOST_WARNINGS = 200


def _split(log: str) -> list[tuple[str, str]]:
    """Each error or warning with its severity. Its text holds its excerpt and notes."""
    found: list[tuple[str, list[str]]] = []
    includes: list[str] = []
    for line in _TOTAL.sub("", log).strip().split("\n"):
        if line.startswith(_INCLUDED):
            includes.append(line)
            continue
        heading = _HEADING.match(line)
        if not found or (heading and heading[1] != "note"):
            found.append((heading[1] if heading else "note", []))
        found[-1][1].extend([*includes, line])
        includes = []
    return [(severity, "\n".join(lines)) for severity, lines in found if any(lines)]


def diagnostics(log: str) -> list[Diagnostic]:
    found = [
        Diagnostic(
            severity="warning" if severity == "warning" else "note",
            code="clang",
            message=text[:_LONGEST_TEXT],
        )
        for severity, text in _split(log)
    ]
    if (more := len(found) - _MOST_WARNINGS) > 0:
        rest = Diagnostic(severity="note", code="clang", message=f"{more} more are not shown")
        found[_MOST_WARNINGS:] = [rest]
    return found


def command_error(log: str) -> IrforgeError:
    """For a command line that clang refuses."""
    errors = [text.removeprefix("clang: ") for kind, text in _split(log) if kind == "error"]
    detail = "\n".join(text.partition("\n")[0] for text in errors) or log.strip()
    codes = (code for code, pattern in _OF_THE_TARGET.items() if pattern.search(detail))
    return problem(next(codes, "invalid_request"), detail[:_LONGEST_TEXT])


def source_error(log: str, source: bytes, advice: str) -> IrforgeError:
    messages = sorted(_split(log), key=lambda message: message[0] != "error")
    first = messages[0][1] if messages else ""
    if first.startswith("error: ") and not _PLACE.search(log):
        return command_error(log)
    detail = "\n".join([*(text for _, text in messages), *_TOTAL.findall(log)])[:_LONGEST_TEXT]
    if _MISSING_FILE.search(log):
        detail += f"\n{advice}"
    # An error in a library's template has a note on the user's line, which beats the #include.
    if not (place := min(_PLACE.finditer(first), key=lambda each: bool(each[1]), default=None)):
        return problem("source_error", detail)
    line, column = int(place[2]), int(place[3] or 1)
    if text := b"".join(source.splitlines()[line - 1 : line]):  # clang counts bytes.
        column = len(text[: column - 1].decode(errors="replace")) + 1
    return problem("source_error", detail, line=line, column=column)
