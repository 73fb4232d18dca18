"""Which targets clang takes a source for, and which CPUs: clang itself is asked."""

import re
import subprocess
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from hashlib import sha256
from pathlib import Path

import orjson

from irforge.folders import cache_dir

_QUESTION = ("-cc1", "-target-cpu", "?", "-triple")
_CPUS = re.compile(r"valid target CPU values are: (.*)")

Answers = dict[str, list[str] | None]


def by_triple(clang: Path, version: bytes, triples: Sequence[str]) -> Answers:
    """None for a triple that it refuses. Remembered for each `version`, as it takes a second."""
    key = sha256(version + orjson.dumps([_QUESTION, triples])).hexdigest()
    memo = cache_dir() / "processors" / key
    with suppress(OSError, ValueError):
        return dict(orjson.loads(memo.read_bytes()))
    with ThreadPoolExecutor(4) as threads:
        answers = dict(zip(triples, threads.map(partial(_ask, clang), triples), strict=True))
    with suppress(OSError):
        memo.parent.mkdir(parents=True, exist_ok=True)
        memo.write_bytes(orjson.dumps(answers))
    return answers


def _ask(clang: Path, triple: str) -> list[str] | None:
    """Unconfined, since nothing of a request is in it."""
    done = subprocess.run(
        [clang, *_QUESTION, triple], input="", capture_output=True, text=True, env={}, check=False
    )
    if "unknown target triple" in done.stderr:
        return None
    if done.returncode != 1:  # Killed, say. That is no answer to remember.
        done.check_returncode()
    return listed[1].split(", ") if (listed := _CPUS.search(done.stderr)) else []
