"""The clang options that a request may set.

Each acts only on the module, the diagnostics or `Target.back_end_flags`. None names a file, loads
code or passes on others. `tests/engine/clang/option_cases.py` needs a case for each.
"""

import re
from collections.abc import Sequence

from irforge.errors import problem

from ..toolchains.spelling import unknown_name

_SWITCHES = """
    fast-math math-errno finite-math-only associative-math reciprocal-math signed-zeros
    trapping-math rounding-math unsafe-math-optimizations approx-func honor-nans honor-infinities
    cx-limited-range

    wrapv strict-aliasing strict-overflow strict-enums strict-return strict-vtable-pointers
    delete-null-pointer-checks finite-loops signed-char unsigned-char short-enums common builtin
    merge-all-constants inline inline-functions unroll-loops jump-tables optimize-sibling-calls
    omit-frame-pointer stack-protector stack-clash-protection unwind-tables plt pic PIC pie PIE
    asynchronous-unwind-tables semantic-interposition

    exceptions rtti threadsafe-statics elide-constructors sized-deallocation char8_t
    access-control gnu89-inline ms-extensions openmp-simd
"""
FLAGS = frozenset(
    (
        *(f"-f{no}{name}" for name in _SWITCHES.split() for no in ("", "no-")),
        *("-ffreestanding", "-ftrapv", "-fenable-matrix", "-fvisibility-inlines-hidden"),
        *("-fstack-protector-strong", "-fstack-protector-all", "-fstandalone-debug"),
        *("-w", "-pedantic", "-pedantic-errors", "-ansi", "-pthread", "-g", "-gline-tables-only"),
    )
)
_SETTINGS = """
    fp-contract fp-model fp-exception-behavior denormal-fp-math excess-precision visibility
    trivial-auto-var-init cf-protection strict-flex-arrays template-depth constexpr-depth
    constexpr-steps error-limit
"""
PATTERNS = (
    r"-D[A-Za-z_]\w*(\([\w, .]*\))?(=[^\x00-\x1f]*)?",
    r"-U[A-Za-z_]\w*",
    r"-std=[a-z0-9+:]+",
    r"-W[a-z#][\w+#=-]*",  # Without a comma, which -Wl, -Wa and -Wp would need.
    r"-fno-builtin-\w+",
    r"-mprefer-vector-width=\w+",
    *(f"-f{name}=[a-z0-9-]+" for name in _SETTINGS.split()),
)
_WITH_VALUES = re.compile("|".join(PATTERNS), re.ASCII)
# clang would take the rest for the macro's value, and say nothing.
_SECOND_OPTION = re.compile(r"-D\w+=\S+ +-(?:[DU] *[A-Za-z_]\w*=|std=|O[0-3sz]\b).*")
_ELSEWHERE = {
    ("-O",): "the level follows `pipeline`",
    ("-m", "-target", "--target"): "use `target` or `llvm_options`",
}


def check(options: Sequence[str]) -> None:
    for option in options:
        if _SECOND_OPTION.fullmatch(option):
            detail = f"clang option {option!r} looks like several; give one in each string"
            raise problem("option_not_allowed", detail)
        if option in FLAGS or _WITH_VALUES.fullmatch(option):
            continue
        detail = f"clang option {option!r} is not on the allow-list"
        if len(option.split()) > 1:
            raise problem("option_not_allowed", f"{detail}; give one in each string, as in -DN=4")
        for prefixes, advice in _ELSEWHERE.items():
            if option.startswith(prefixes):
                raise problem("option_not_allowed", f"{detail}; {advice}")
        raise unknown_name("option_not_allowed", detail, option, FLAGS)
