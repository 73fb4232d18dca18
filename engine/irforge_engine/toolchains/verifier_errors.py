"""The verifier's report as an error, with the line of the text that it is about."""

import re
from collections.abc import Iterator

from irforge.errors import IrforgeError, problem

from . import source

_NAME = r'"[^"]*"|[-\w$.]+'
_OUR_LOCATION = re.compile(r", !dbg !\d+")
# What LLVM adds or renumbers when it prints an instruction, and what it drops.
_INCIDENTAL = re.compile(r", *align \d+|, *![\w.]+ !\S+|#\d+|;.*|\s")
_SYMBOL = re.compile(rf"^ptr (?:addrspace\(\d+\) )?@({_NAME})$|function '(.*)'", re.M)


def invalid_ir(module: bytes, report: str, function: str | None = None) -> IrforgeError:
    """`function` is the first that is broken, if that is known."""
    if source.is_bitcode(module):
        return problem("invalid_ir", report)
    text = source.clean_text(module).decode(errors="replace")
    if "!dbg" not in text:
        report = _OUR_LOCATION.sub("", report)
    lines = text.split("\n")
    if (at := next(_places(lines, report, function), None)) is None:
        return problem("invalid_ir", report)
    column = len(lines[at]) - len(lines[at].lstrip()) + 1
    return problem(
        "invalid_ir", report, line=at + 1, column=column, source_line=source.excerpt(lines[at])
    )


def _places(lines: list[str], report: str, function: str | None) -> Iterator[int]:
    """Indexes of lines, the most exact first."""
    first_finding = re.split(r"\n(?=[A-Z])", report)[0]
    if named := _SYMBOL.search(first_finding):
        function = (named[1] or named[2]).strip('"')
    start = _declaration(lines, function) if function else None
    end = len(lines)
    if start is not None:
        end = next((at for at in range(start, end) if lines[at].rstrip().endswith("}")), start) + 1
    bare = [(at, _INCIDENTAL.sub("", lines[at])) for at in range(start or 0, end)]
    # Where it shows a value and then its use, the use is at fault.
    for shown in reversed(re.findall(r"^  \S.*", first_finding, re.M)):
        wanted = _INCIDENTAL.sub("", shown)
        result = wanted.partition("=")[0] + "="
        found = [at for at, line in bare if line == wanted]
        if len(found := found or [at for at, line in bare if line.startswith(result)]) == 1:
            yield found[0]
    if start is not None:
        yield start


def _declaration(lines: list[str], name: str) -> int | None:
    declares = re.compile(rf'\s*(?:(?:define|declare)\b[^@]*)?@"?{re.escape(name)}"?\s*[(=]').match
    return next((at for at, line in enumerate(lines) if declares(line)), None)
