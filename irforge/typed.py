"""Values as people type or paste them, brought to their one spelling."""

import re
from collections.abc import Iterable

QUOTES = "\"'`\N{LEFT SINGLE QUOTATION MARK}\N{RIGHT SINGLE QUOTATION MARK}“”„"
_LEADING_DASH = re.compile("^[\N{EN DASH}\N{EM DASH}\N{MINUS SIGN}]")
_PASSES_FLAG = re.compile(r"^--?passes[= ]")
_LEVEL = re.compile(r"-?O ?([0-3sz])|default< ?-?O([0-3sz]) ?>", re.I | re.A)


def bare(text: str) -> str:
    """Without the space and the quotes around it."""
    text = text.strip()
    if len(text) > 1 and text[0] in QUOTES and text[-1] in QUOTES:
        return text[1:-1].strip()
    return text


def flag(text: str) -> str:
    """Word processors turn a leading hyphen into a dash."""
    return _LEADING_DASH.sub("-", text.strip())


def pipeline(text: str) -> str:
    text = bare(_PASSES_FLAG.sub("", flag(bare(text))))
    level = _LEVEL.fullmatch(text)
    return f"default<O{(level[1] or level[2]).lower()}>" if level else text


def triple(text: str) -> str:
    """A vendor's name may have capitals, but no architecture's has."""
    if not text.partition("-")[0].islower():
        text = text.lower()
    return re.sub(r"^(?:x86-64|x64)(?=-|$)", "x86_64", text)


def with_macros_joined(options: Iterable[str]) -> tuple[str, ...]:
    """`-D N=4`, in one string or in two, is `-DN=4`."""
    words = (re.sub(r"^(-[DU]) +", r"\1", word) for word in options)
    return tuple(word + next(words, "") if word in ("-D", "-U") else word for word in words)
