"""Read from a file's text which names it may look up, and how it might spell the clock's macros.

Clang reports the files that it found, but not where it looked in vain. The scan errs towards too
many names: it ignores conditions, and takes a name in a comment for a real one.
"""

import os
import re
from collections import namedtuple

# Traits of a text.
UNREPEATABLE = 1  # It reads, or asks about, a file whose name cannot be told.
COMPUTED_INCLUDE = 2

# Each name keeps its opening quote or bracket.
Scan = namedtuple(
    "Scan",
    [
        "traits",
        "included",
        "asked",
        "embedded",
        "values",  # Those of macros, where they look like names.
        "macros",  # The names of those that it defines, in one string.
        "expandable",  # Words of asked names that a macro would replace.
        "clock_pieces",  # Words from which a clock's macro could be pasted.
    ],
)

CLOCKS = ("__TIME__", "__DATE__", "__TIMESTAMP__")
PREDEFINED = ("linux", "unix", "i386")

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
MACRO = re.compile(rb"#%sdefine%s([\w$]+)" % (GAP, GAP))
WORD = re.compile(rb"[\w$]+")
# Only here are a name's words sure to be taken as they stand: outside any macro's arguments.
PLAIN_CONDITION = re.compile(rb"\s*#\s*(?:el)?if\b(?:\w+\s*\([^()]*\)|\w+\b(?!\s*\()|[^\w/])*+")
PARAMETERS = re.compile(rb"define%s[\w$]+\(([^)]*)" % GAP)
CONDITION = re.compile(rb"\n[ \t]*#[ \t]*(?:el)?if\b.*")
MACRO_LINE = re.compile(rb"\n[ \t]*#[ \t]*(?:(?:el)?if|define)\b.*")
NAME_AS_ARGUMENT = re.compile(rb"[(,]\s*" + NAME)
# Halves from which a query could be pasted.
QUERY_PIECE = re.compile(
    rb"__has_(?:i|in|inc|incl|inclu|includ|e|em|emb|embe)\b"
    rb"|[(,]\s*_?(?:include|embed)(?:_next)?\s*[,)]|##\s*_?(?:include|embed)(?:_next)?\b"
)
# Messages, literals and comments. Raw strings and digit separators would lead it astray.
INERT = re.compile(
    rb"#[ \t]*(?:error|warning)\b.*"
    rb"""|"(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])*+'|/\*(?s:.*?)\*/|//.*"""
)
DIGIT_SEPARATOR = re.compile(rb"\b\d[\w.]*'\w")
RAW_STRING = re.compile(rb'R"[^\s()]*\(')
CLOCK_LETTERS = re.compile(rb"\b[_TIMESAPD]+\b")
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
    expandable: set[bytes] = set()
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
            if argument[1].startswith(b"<") and not _is_plain(before):
                words = set(WORD.findall(argument[1]))
                expandable |= words
                if _has_parameter(_line_before(text, found.start()), words):
                    traits |= UNREPEATABLE
        elif (b"#" in before or b"*/" in before) and not NOT_A_CALL.search(before):
            line = lower[found.start() - len(before) :].partition(b"\n")[0]
            if not WRAPPER.match(line):
                traits |= UNREPEATABLE
    for line in CONDITION.findall(text):  # In a condition, a name can serve only a query.
        asked.update(NAME_AS_ARGUMENT.findall(line))
    return Scan(
        traits,
        _decoded(included),
        _decoded(asked),
        _decoded(embedded),
        _decoded(set(MACRO_VALUE.findall(text))),
        os.fsdecode(b" ".join(MACRO.findall(text))),
        _decoded(expandable),
        _clock_pieces(text),
    )


def may_spell_a_clock(pieces: set[str]) -> bool:
    def spells(rest: str) -> bool:
        return not rest or any(
            spells(rest[len(each) :]) for each in pieces if rest.startswith(each)
        )

    return any(map(spells, CLOCKS))


def may_expand_a_name(scans: list[Scan]) -> bool:
    words = {word for each in scans for word in each.expandable}
    if any(word.startswith("_") or word in PREDEFINED for word in words):
        return True
    return bool(words) and any(not words.isdisjoint(each.macros.split()) for each in scans)


def _clock_pieces(text: bytes) -> list[str]:
    code = (
        text if RAW_STRING.search(text) or DIGIT_SEPARATOR.search(text) else INERT.sub(b" ", text)
    )
    words = _decoded(set(CLOCK_LETTERS.findall(code)))
    return [word for word in words if any(word in clock for clock in CLOCKS)]


def _is_plain(before: bytes) -> bool:
    return bool(re.search(rb"\W__$", before) and PLAIN_CONDITION.fullmatch(before[:-2]))


def _has_parameter(before: bytes, words: set[bytes]) -> bool:
    found = PARAMETERS.search(before)
    return found is not None and not words.isdisjoint(WORD.findall(found[1]))


def _traits(text: bytes, lower: bytes) -> int:
    # The substring test spares most files a slow pattern.
    pragma = b"pragma" in lower and PRAGMA.search(text)
    pasted = QUERY_PIECE.search(b"".join(MACRO_LINE.findall(text)))
    return UNREPEATABLE if pragma or pasted or ASSEMBLER_FILE.search(lower) else 0


def _line_before(text: bytes, position: int) -> bytes:
    return text[text.rfind(b"\n", 0, position) + 1 : position]


def _decoded(names: set[bytes]) -> list[str]:
    return sorted(map(os.fsdecode, names))
