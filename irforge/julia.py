"""The Julia whose runtime irforge compiles for."""

import re

JULIA_RELEASE = "1.12"
JULIA_TOOLCHAIN = f"julia-{JULIA_RELEASE}"

_KEEPS_RUNTIME = re.compile(r"(?<![\w-])julia-gpu<(?:[^<>]*;)?\s*runtime\s*(?:=\s*true\s*)?[;>]")


def needs_julia(pipeline: str) -> bool:
    return bool(_KEEPS_RUNTIME.search(pipeline))
