"""The files that a source seems to name. Conditionals are ignored, and macros are not expanded."""

import os
import re
from typing import Literal, NamedTuple

_NAME = rb'(?:"([^"\n]{1,1024})"|<([^>\n]{1,1024})>)'
# Three patterns that each begin with fixed text are much faster than one.
_DIRECTIVE = re.compile(rb"#[ \t]*(include_next|include|import|embed)[ \t]*" + _NAME)
_QUESTION = re.compile(rb"__has_(include_next|include|embed)\s*\(\s*" + _NAME)
_ASSEMBLERS = re.compile(rb'\.inc(bin|lude)(?:\s|\\t)*\\?"([^"\\\n]{1,1024})')

Search = Literal["include", "include_next", "embed", "assembler"]
_SEARCHES: dict[bytes, Search] = {b"include_next": "include_next", b"embed": "embed"}


class Directive(NamedTuple):
    search: Search
    name: str
    quoted: bool
    is_source: bool
    """Whether that file may name others in turn."""


def scan(text: bytes) -> tuple[Directive, ...]:
    found = [
        match.groups()
        for match in _DIRECTIVE.finditer(text)
        if not text[text.rfind(b"\n", 0, match.start()) + 1 : match.start()].strip(
            b" \t\xef\xbb\xbf"
        )
    ]
    directives = [
        Directive(
            _SEARCHES.get(word, "include"),
            os.fsdecode(quoted or angled),
            bool(quoted),
            is_source=word != b"embed",
        )
        for word, quoted, angled in found + _QUESTION.findall(text)
    ]
    for word, name in _ASSEMBLERS.findall(text):
        directives.append(Directive("assembler", os.fsdecode(name), True, word == b"lude"))
    return tuple(dict.fromkeys(directives))
