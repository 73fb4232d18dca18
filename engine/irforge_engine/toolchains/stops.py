"""Where a compile is to stop, and how a job that crashes first tells how far it came.

A step is one run of one pass. A crash leaves only the job's log, so the job writes a line there
after each step. Before the step that is to be explained, it has the pass announced there too.
"""

import re
from typing import NamedTuple

_PROGRESS = re.compile(r"\0step (\d{1,12})( back end)?\n")
_NAMED = r"\0pass (?P<name>.*)\0(?P<own>.*)\n"
_BY_OPTIMIZER = r" Running pass \d+ (?P<long>.*?) on (?P<unit>.*)\n"
_BY_BACK_END = r"\[[\d :.-]+\] 0x\w+ +(?P<deed>.*?) '(?P<back>.*?)' on (?P<of>.*?) '(?P<in>.*)'.*\n"
_ANNOUNCEMENT = re.compile(f"{_NAMED}|{_BY_OPTIMIZER}|{_BY_BACK_END}")
_FUNCTION_OF_UNIT = re.compile(r"\[module\]|loop .* in function (.*)|\((.*?)(?:, .*)?\)|(.*)")
_NO_PASS = re.compile(r"Unnamed pass|.*Pass Manager$")
"""The bridge's own, and those that hold others."""


class Stop(NamedTuple):
    after: int | None
    """How many steps to take. None takes all."""
    explain: bool = False
    """Whether to tell what the last of them is, and what it changes."""


class Progress(NamedTuple):
    steps: int
    """How many have ended."""
    in_back_end: bool
    pass_name: str | None = None
    """Of the next, if it was announced."""
    function: str | None = None


def progress_line(steps: int, in_back_end: bool) -> bytes:
    return b"\0step %d%s\n" % (steps, b" back end" * in_back_end)


def announcement(pass_name: str, function: str | None) -> bytes:
    return f"\0pass {pass_name}\0{function or ''}\n".encode(errors="replace")


def read_log(log: str) -> tuple[Progress | None, str]:
    """How far the job came, and what else it wrote since its last step."""
    *_, last = None, *_PROGRESS.finditer(log)
    if not last:
        return None, log
    rest, progress = log[last.end() :], Progress(int(last[1]), bool(last[2]))
    for found in _ANNOUNCEMENT.finditer(rest):
        if found["name"]:
            progress = progress._replace(pass_name=found["name"], function=found["own"] or None)
        elif found["long"] and not progress.pass_name:  # A pipeline's name is the better one.
            unit = _FUNCTION_OF_UNIT.fullmatch(found["unit"])
            function = next(filter(None, unit.groups()), None) if unit else None
            progress = progress._replace(pass_name=found["long"], function=function)
        elif found["deed"] == "Executing Pass" and not _NO_PASS.match(found["back"]):
            function = found["in"] if found["of"] == "Function" else None
            progress = progress._replace(pass_name=found["back"], function=function)
    return progress, _ANNOUNCEMENT.sub("", rest)
