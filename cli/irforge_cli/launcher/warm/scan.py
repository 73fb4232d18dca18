"""Read from a file's text which names it may look up, and whether it may read the clock.

Clang reports the files that it found, but not where it looked in vain. The scan errs towards too
many names: it ignores conditions, and takes a name in a comment for a real one.
"""

import os
import re

# Traits of a text.
UNREPEATABLE = 1  # It reads the clock, or a file whose name cannot be told.
COMPUTED_INCLUDE = 2
CLOCK_WORD = 4  # Gives a macro TIME or DATE, harmless unless some macro pastes underscores on.
PASTES_UNDERSCORES = 8

# Traits, then the names that are included, asked about, embedded, and the values of macros.
# Each name keeps its opening quote or bracket.
Scan = tuple[int, list[str], list[str], list[str], list[str]]

GAP = rb"(?:[ \t\f\v]|/\*(?s:.*?)\*/)*+"
NAME = rb'("[^"\n\0]+(?=")|<[^>\n\0]+(?=>))'
DIRECTIVE = re.compile(rb"#%s(include_next|include|import|embed)\b%s%s?" % (GAP, GAP, NAME))
MACRO_VALUE = re.compile(rb"define[ \t]+\w+[ \t]+" + NAME)
QUERY = re.compile(rb"has_(include_next|include|embed)\b")
QUERY_ARGUMENT = re.compile(rb"%s\(%s%s" % (GAP, GAP, NAME))
# Text before a query's name that makes it no use of the query.
NOT_A_CALL = re.compile(
    rb"(?:\bdefined[ \t(]*|#\s*(?:(?:el)?ifn?def|undef|define)\s+)\w*$"
    rb'|^\s*#\s*(?:endif|else|error|warning)\b|^[^"<]*(?://|/\*)(?!.*\*/)'
)
# A macro that only passes its argument on, and whose own uses are found by its name.
WRAPPER = re.compile(
    rb"\s*#\s*define\s+\w*has_include(?:_next)?(?:\((\w+)\))?\s+"
    rb"\w*has_include(?:_next)?(?:\s*\(\1\))?\s*(?://.*)?$"
)
# The clock's macros, and the halves from which they could be pasted.
CLOCK_HEAD = re.compile(rb"__(?<!\w__)(?:TI|TIM|TIME|TIMES[TAMP]*|DA|DAT|DATE)_{0,2}(?![\w*])")
CLOCK_TAIL = re.compile(rb"(?:(?<=\W)|(?<=\W_))(?:T?IME|D?ATE|(?:T?I?M?E)?STAMP)__\b")
CLOCK_ARGUMENT = re.compile(
    rb"[(,]\s*(?:TIME|DATE|TIMESTAMP)\s*[,)]|define\s+\w+\s+(?:TIME|DATE|TIMESTAMP)\b"
)
PASTE = re.compile(rb"##\s*__?\b")
PRAGMA = re.compile(
    rb"GCC\s+dependency|clang\s+(?:dependency|module\s+(?:import|load|build)|__debug)"
)
ASSEMBLER_FILE = re.compile(rb'\.(?:incbin\b|include\s*\\")')
SPLICE = re.compile(rb"\\[ \t]*\n")


def scan(data: bytes) -> Scan:
    text = b"\n" + data.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    if b"??=" in text or b"??/" in text:  # Trigraphs may be on or off: read it both ways.
        text += b"\n" + text.replace(b"??=", b"#").replace(b"??/", b"\\")
    text = SPLICE.sub(b"", text).replace(b"%:", b"#")
    lower = text.lower()
    traits = _traits(text, lower)
    included: set[bytes] = set()
    asked: set[bytes] = set()
    embedded: set[bytes] = set()
    for found in DIRECTIVE.finditer(text):
        before = _line_before(text, found.start()).strip()
        if found[2]:
            (embedded if found[1] == b"embed" else included).add(found[2])
        elif not before or before.endswith(b"*/"):
            traits |= UNREPEATABLE if found[1] == b"embed" else COMPUTED_INCLUDE
    for found in QUERY.finditer(lower):
        before = _line_before(lower, found.start())
        if argument := QUERY_ARGUMENT.match(text, found.end()):
            (embedded if found[1] == b"embed" else asked).add(argument[1])
        elif (b"#" in before or b"*/" in before) and not NOT_A_CALL.search(before):
            line = lower[found.start() - len(before) :].partition(b"\n")[0]
            if not WRAPPER.match(line):
                traits |= UNREPEATABLE
    values = set(MACRO_VALUE.findall(text))
    return traits, _decoded(included), _decoded(asked), _decoded(embedded), _decoded(values)


def _traits(text: bytes, lower: bytes) -> int:
    # Substring tests spare most files the slower patterns.
    clock = ((b"__TI" in text or b"__DA" in text) and CLOCK_HEAD.search(text)) or (
        any(tail in text for tail in (b"IME__", b"ATE__", b"STAMP__")) and CLOCK_TAIL.search(text)
    )
    word = (b"TIME" in text or b"DATE" in text) and CLOCK_ARGUMENT.search(text)
    pragma = b"pragma" in lower and PRAGMA.search(text)
    return (
        (UNREPEATABLE if clock or pragma or ASSEMBLER_FILE.search(lower) else 0)
        | (CLOCK_WORD if word else 0)
        | (PASTES_UNDERSCORES if PASTE.search(text) else 0)
    )


def _line_before(text: bytes, position: int) -> bytes:
    return text[text.rfind(b"\n", 0, position) + 1 : position]


def _decoded(names: set[bytes]) -> list[str]:
    return sorted(map(os.fsdecode, names))
