"""The error for a name that a toolchain does not know."""

from collections.abc import Iterable

from irforge.errors import IrforgeError, problem
from irforge.spelling import nearest


def unknown_name(code: str, detail: str, name: str, known: Iterable[str]) -> IrforgeError:
    meant = nearest(name.lower(), known, likeness=0.5)
    hint = f"; did you mean '{meant}'?" if meant else ""
    return problem(code, detail + hint, suggestion=meant)
