"""Reads assembly statement by statement, for anything that could reach beyond its own part.

`ties` puts assembly in one part with every global that it names. That leaves the names that no
global stands for, and the directives that act on the whole file. Comments and strings are read as
if they were code, which can only find more.
"""

import re
from collections.abc import Iterator

from . import known
from .routines import Routines

_DIALECTS = re.compile(r"\$\((.*?)(?:\$\|(.*?))?\$\)")
_UNIQUE = re.compile(r"\$\{:(?:uid|private)\}")
_LABEL = re.compile(r"\s*([\w.]+)\s*:")
_COMMENT = re.compile(r"(?:#|//|\$\{:comment\}).*|/\*[^*]*\*/")
_ASSIGNMENT = re.compile(r"([\w.]+)\s*=[^=\\]+")
_DIRECTIVE = re.compile(r"\.(\w+)(?:\s+(.*))?")
_INSTRUCTION = re.compile(r'(?:\{\w+\}\s*)?([A-Za-z_][\w.]*)(?:[\s/$][^="]*)?')
_SECTION = re.compile(r'"?([^\s,"]+)"?(?:\s*,\s*"[awxMST]*"(?:\s*,\s*[@%](?:prog|no)bits.*)?)?')
_NAMES = re.compile(r"[\w.\s,@%+*()-]+")
# A name that is pasted together from an operand or a macro's argument is hidden from `ties`.
_PASTING = re.compile(r"[\w.](?:\\|\$[{\d])|\\\(|\$\{[^}]*\}\w")
_STRING = re.compile(r'\.(?:ascii|asciz|string)\s+"[^"]*"')
_RESERVED = re.compile(r"_[_A-Y]")


def unknown_statement(text: str, routines: Routines) -> str | None:
    """The first that is not known to be safe."""
    for statement in _statements(text):
        rest = statement
        while (label := _LABEL.match(rest)) and _is_free(label[1], routines):
            rest = rest[label.end() :]
        if label or not _is_known(rest.strip(), routines):
            return statement.strip()
    return None


def _statements(text: str) -> Iterator[str]:
    for dialect in dict.fromkeys(_DIALECTS.sub(choice, text) for choice in (r"\1", r"\2")):
        yield from re.split(r"[\n\r;]", _UNIQUE.sub(".", dialect))


def _is_free(name: str, routines: Routines) -> bool:
    return name not in routines and not _RESERVED.match(name)


def _is_known(statement: str, routines: Routines) -> bool:
    if not statement or _COMMENT.fullmatch(statement) or _STRING.fullmatch(statement):
        return True
    if "/*" in statement or _PASTING.search(statement):
        return False
    if assignment := _ASSIGNMENT.fullmatch(statement):
        return _is_free(assignment[1], routines)
    if directive := _DIRECTIVE.fullmatch(statement):
        return _is_known_directive(directive[1], directive[2] or "", routines)
    instruction = _INSTRUCTION.fullmatch(statement)
    # A macro's argument could make a label of the first word.
    return bool(instruction and ("\\" not in statement or _is_free(instruction[1], routines)))


def _is_known_directive(name: str, operands: str, routines: Routines) -> bool:
    if name in ("section", "pushsection"):
        section = _SECTION.fullmatch(operands)
        return bool(section and known.SECTION.fullmatch(section[1]))
    if name == "macro" or known.NAMING_DIRECTIVE.fullmatch(name):
        if "gnu_" in operands or not _NAMES.fullmatch(operands):  # An ifunc, or a unique symbol.
            return False
        return all(_is_free(word, routines) for word in re.findall(r"[\w.]+", operands))
    return bool(known.DATA_DIRECTIVE.fullmatch(name))
