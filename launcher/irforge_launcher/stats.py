"""Counters. Each is a file that grows by a byte, so that processes need no lock."""

import os

from . import files

HIT, REMOTE = "hit", "remote"
REUSED_NOTE = " (the back end's result was reused)"
_TOTALS = "totals-1"
_TOTALS_BYTES = 96


def count(name: str) -> None:
    files.note(files.state_path("stats", name), b".", os.O_APPEND)


def add(seconds_saved: float = 0, seconds_queued: float = 0, back_ends_reused: int = 0) -> None:
    """For one thread of a process at a time, since the lock is the process's."""
    try:
        with open(files.open_state(files.state_path(_TOTALS), os.O_RDWR), "r+b", 0) as file:
            os.lockf(file.fileno(), os.F_LOCK, 0)
            saved, queued, reused = _parse(file.read())
            sums = (saved + seconds_saved, queued + seconds_queued, reused + back_ends_reused)
            os.pwrite(file.fileno(), " ".join(map(str, sums)).ljust(_TOTALS_BYTES).encode(), 0)
    except OSError:
        pass


def report() -> str:
    counts = {name: os.path.getsize(files.state_path("stats", name)) for name in _names()}
    counts.pop("front_end_skipped", 0)  # An older launcher's, and no fallback.
    totals = files.state_path(_TOTALS)
    saved, queued, reused = _parse(files.read(totals) if os.path.exists(totals) else b"")
    rows = [
        ("hits", counts.pop(HIT, 0)),
        ("remote compiles", counts.pop(REMOTE, 0)),
        ("back ends reused", int(reused)),
        ("time saved", f"{saved:.1f} s"),
        ("time queued", f"{queued:.1f} s"),
        ("fallbacks", sum(counts.values())),
        *((f"  {reason}", number) for reason, number in sorted(counts.items())),
    ]
    return "".join(f"{label:<22}{value:>10}\n" for label, value in rows)


def zero() -> None:
    files.remove(files.state_path(_TOTALS))
    for name in _names():
        files.remove(files.state_path("stats", name))


def _parse(totals: bytes) -> tuple[float, float, float]:
    try:
        saved, queued, reused = map(float, totals.split())
    except ValueError:
        return 0, 0, 0
    return saved, queued, reused


def _names() -> list[str]:
    folder = files.state_path("stats")
    return os.listdir(folder) if os.path.isdir(folder) else []
