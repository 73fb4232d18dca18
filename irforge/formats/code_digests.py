"""Which code decides a request's result, so that the cache key covers that and no more."""

import re
from typing import NamedTuple


class CodeDigests(NamedTuple):
    common: str
    """LLVM, its tools, and all of irforge but the passes."""
    front_end: str
    """clang, and the headers that it can see."""
    passes: dict[str, str]
    """Of each pass written in Python, by name."""

    def used_by(self, pipeline: str, language: str) -> list[str]:
        named = sorted(self.passes.keys() & re.findall(r"[a-z0-9-]+", pipeline))
        front_end = [] if language == "llvm" else [self.front_end]
        return [self.common, *front_end, *(name + self.passes[name] for name in named)]
