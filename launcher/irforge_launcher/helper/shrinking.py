"""`IRFORGE_SHRINK`: which compiles ask the farm for a search, and what came of it."""

from collections.abc import Mapping
from typing import Any

from .. import settings
from ..cc1 import steps as cc1
from ..cc1.steps import Steps
from ..fallback import FarmFault

MOST_TRIALS = 2000
_ON = ("1", "true", "yes", "on")


class Shrinking:
    def __init__(self, environment: Mapping[str, str], steps: Steps) -> None:
        self.request: dict[str, Any] = {}
        """Its part of the command. Without one, the compile shares the cache with plain builds."""
        self._why_not = None
        if not settings.is_on(environment, "IRFORGE_SHRINK"):
            return
        trials = _trials(environment["IRFORGE_SHRINK"].strip().lower())
        options = {name for name, _ in cc1.read(steps[0])}
        if "-Oz" not in options:
            self._why_not = "only -Oz compiles are shrunk"
        elif "-emit-obj" not in options:
            self._why_not = "it generates no code from C or C++, as with -flto or assembly"
        else:
            self.request = {"shrink": True, "trials": trials, "split": False}

    def outcome(self, head: Mapping[str, Any]) -> str | None:
        """None unless the variable is on."""
        if found := head.get("shrink"):
            before, after = found["before"], found["after"]
            if after == before:
                return f"searched, but found nothing under {before:,} bytes"
            return f"shrunk from {before:,} to {after:,} bytes"
        why_not = self._why_not or head.get("not_shrunk_because")
        return why_not and f"not shrunk: {why_not}"


def _trials(setting: str) -> int | None:
    if setting in _ON:
        return None
    if not (setting.isdecimal() and len(setting) < 10 and 1 < int(setting) <= MOST_TRIALS):
        detail = f"IRFORGE_SHRINK must be 1, or a number of trials up to {MOST_TRIALS}"
        raise FarmFault("bad_setting", detail, is_news=True)
    return int(setting)
