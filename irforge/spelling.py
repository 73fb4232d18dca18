"""The name that was probably meant."""

from collections.abc import Iterable
from difflib import get_close_matches

_LONGEST_NAME = 100
"""The time to compare grows with a name's length."""


def nearest(name: str, known: Iterable[str], *, likeness: float = 0.6) -> str | None:
    """None if no known name has that `likeness`, from 0 to 1."""
    return next(iter(get_close_matches(name[:_LONGEST_NAME], list(known), 1, likeness)), None)
