"""Suggest the name that was probably meant."""

from collections.abc import Iterable
from difflib import get_close_matches

from irforge.errors import IrforgeError, problem


def unknown_name(code: str, detail: str, name: str, known: Iterable[str]) -> IrforgeError:
    nearest = next(iter(get_close_matches(name[:100].lower(), list(known), n=1, cutoff=0.5)), None)
    hint = f"; did you mean '{nearest}'?" if nearest else ""
    return problem(code, detail + hint, suggestion=nearest)
