"""IR as LLVM prints it, without its debug info."""

import re
from collections.abc import Iterator

from irforge.formats.source_name import SOURCE_NAME

from .lines import Function, Line, split, tidy

# Each pattern that scans a line matches strings too, so that their contents stay as they are.
_ATTACHMENT = re.compile(r'"[^"]*"|,? !(dbg|DIAssignID|heapallocsite) !(\d+)')
_REFERENCE = re.compile(r'"[^"]*"|(?<![\w$.-])!(\d+)\b')
_ELEMENT = re.compile(r'"[^"]*"|(?:, |(?<=\{))!(\d+)\b')
_FIELD = re.compile(r'\b(line|scope|inlinedAt|file|filename): !?(\d+|"[^"]*")|"[^"]*"')
_NODE = re.compile(r"!(\d+) = (?:distinct )?(.*)")
_DEBUG_NODE = re.compile(
    r'!DI|!GenericDINode|!\{i32 \d+, !"(?:Debug Info Version|Dwarf Version|CodeView|debug-info-)'
)
_DEBUG_LINE = re.compile(
    r" +#dbg_|!llvm\.dbg\.|(?: +(?:tail )?call|declare) void @llvm\.dbg\.|; ModuleID = "
)
_DEFINITION = re.compile(r'define [^@]*@(?:"([^"]*)"|([-\w$.]+))')
_ESCAPE = re.compile(rb"\\([0-9A-F]{2}|\\)")


class _Locations:
    def __init__(self, nodes: dict[str, str]) -> None:
        self._nodes = nodes
        self._parsed: dict[str, dict[str, str]] = {}
        self._lines: dict[str, int | None] = {}

    def source_line(self, node: str) -> int | None:
        """The innermost that is in the source, of the place and those it was inlined at."""
        chain = []
        while node and node not in self._lines:
            chain.append(node)
            self._lines[node] = self._own_line(node)
            if self._lines[node]:
                break
            node = self._fields(node).get("inlinedAt", "")
        line = self._lines.get(node)
        self._lines.update(dict.fromkeys(chain, line))
        return line

    def file(self, node: str) -> str:
        fields = self._fields(node)
        file = fields.get("file") or self._fields(fields.get("scope", "")).get("file", "")
        return self._fields(file).get("filename", "")[1:-1]

    def _own_line(self, node: str) -> int | None:
        in_source = self.file(node) == SOURCE_NAME
        return (int(self._fields(node).get("line", 0)) or None) if in_source else None

    def _fields(self, node: str) -> dict[str, str]:
        if node not in self._parsed:
            self._parsed[node] = dict(_FIELD.findall(self._nodes.get(node, "")))
        return self._parsed[node]


def listing(output: bytes) -> list[Line]:
    code, definitions, debug_nodes = [], {}, {}
    for text in split(output):
        if not (node := _NODE.match(text)):
            if not _DEBUG_LINE.match(text):
                code.append(text)
        elif _DEBUG_NODE.match(node[2]):
            debug_nodes[node[1]] = node[2]
        else:
            definitions[node[1]] = text
    locations = _Locations(debug_nodes)
    lines = [_detach(text, locations) for text in code]
    for index in reversed(range(1, len(lines))):  # A switch or invoke has its location last.
        if lines[index].text.startswith(("    ", "  ]")):
            lines[index - 1] = Line(lines[index - 1].text, lines[index].source)
    cleaned = _with_metadata(_in_functions(lines, code, locations), definitions, debug_nodes)
    return tidy(cleaned)


def _in_functions(lines: list[Line], code: list[str], locations: _Locations) -> list[Line]:
    function = None
    for index, text in enumerate(code):
        if head := _DEFINITION.match(text):
            node = next((each[2] for each in _ATTACHMENT.finditer(text) if each[1] == "dbg"), "")
            name = head[2] or _unescaped(head[1])
            function = Function(name, locations.file(node), locations.source_line(node))
            if index and code[index - 1].startswith("; Function Attrs:"):
                lines[index - 1] = Line(lines[index - 1].text, None, function)
        if function:
            lines[index] = Line(lines[index].text, lines[index].source, function)
        if text == "}":
            function = None
    return lines


def _unescaped(name: str) -> str:
    plain = _ESCAPE.sub(lambda m: m[1] if m[1] == b"\\" else bytes([int(m[1], 16)]), name.encode())
    return plain.decode(errors="replace")


def _detach(text: str, locations: _Locations) -> Line:
    if "!" not in text:
        return Line(text)
    line = None

    def remove(match: re.Match[str]) -> str:
        nonlocal line
        if match[1] == "dbg":
            line = locations.source_line(match[2])
        return "" if match[1] else match[0]

    return Line(_ATTACHMENT.sub(remove, text), line)


def _with_metadata(
    code: list[Line], definitions: dict[str, str], debug_nodes: dict[str, str]
) -> Iterator[Line]:
    """The code, and the nodes that it still reaches, numbered afresh."""
    numbers: dict[str, int] = {}
    reached: list[str] = []

    def renumber(match: re.Match[str]) -> str:
        if match[1] not in definitions:
            return "!{}" if match[1] else match[0]
        if match[1] not in numbers:
            numbers[match[1]] = len(reached)
            reached.append(match[1])
        return f"!{numbers[match[1]]}"

    def without_debug_nodes(text: str) -> str:
        head, brace, rest = _ELEMENT.sub(
            lambda m: "" if m[1] in debug_nodes else m[0], text
        ).partition("{")
        return head + brace + rest.removeprefix(", ")

    for text, source, function in code:
        if text.startswith("!") and (text := without_debug_nodes(text)).endswith(" = !{}"):
            continue
        yield Line(_REFERENCE.sub(renumber, text) if "!" in text else text, source, function)
    for node in reached:  # It grows meanwhile.
        yield Line(_REFERENCE.sub(renumber, without_debug_nodes(definitions[node])))
