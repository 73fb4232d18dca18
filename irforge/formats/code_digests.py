"""Which code decides a request's result, so that the cache key covers that and no more."""

import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import lru_cache
from hashlib import sha256
from typing import Any

import orjson


@dataclass(frozen=True, eq=False)
class CodeDigests:
    common: str
    """LLVM, its tools, and all of irforge but the passes."""
    front_end: str
    """clang, and the headers that it can see."""
    passes: dict[str, str]
    """Of each pass written in Python, by name."""
    clangs: Sequence[str] = ()
    """The identities of those that it has for whole compiles, which name theirs."""

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    def scope(self, options: str) -> str:
        """A digest of the code that a request with these options, as JSON, runs."""
        return _scope(self, options)


@lru_cache(maxsize=256)
def _scope(code: CodeDigests, options: str) -> str:
    asked = orjson.loads(options)
    named = sorted(code.passes.keys() & re.findall(r"[a-z0-9-]+", asked.get("pipeline", "")))
    front_end = [] if asked.get("language", "llvm") == "llvm" else [code.front_end]
    used = [code.common, *front_end, *(name + code.passes[name] for name in named)]
    return sha256(" ".join(used).encode()).hexdigest()
