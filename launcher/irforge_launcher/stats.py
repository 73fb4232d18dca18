"""Counters. Each is a file that grows by a byte, so that processes need no lock."""

import os

from . import files

HIT, REMOTE, FRONT_END_SKIPPED = "hit", "remote", "front_end_skipped"


def count(name: str) -> None:
    try:
        os.makedirs(files.state_path("stats"), exist_ok=True)
        with open(files.state_path("stats", name), "ab", buffering=0) as counter:
            counter.write(b".")
    except OSError:
        pass  # A read-only home must not fail a build.


def report() -> str:
    counts = {name: os.path.getsize(files.state_path("stats", name)) for name in _names()}
    rows = [
        ("hits", counts.pop(HIT, 0)),
        ("remote compiles", counts.pop(REMOTE, 0)),
        ("front end skipped", counts.pop(FRONT_END_SKIPPED, 0)),
        ("fallbacks", sum(counts.values())),
        *((f"  {reason}", number) for reason, number in sorted(counts.items())),
    ]
    return "".join(f"{label:<24}{number:>8}\n" for label, number in rows)


def zero() -> None:
    for name in _names():
        files.remove(files.state_path("stats", name))


def _names() -> list[str]:
    folder = files.state_path("stats")
    return os.listdir(folder) if os.path.isdir(folder) else []
