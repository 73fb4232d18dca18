"""Steps that every toolchain takes in the same way."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import perf_counter

from irforge.errors import problem

from .interface import Outcome, ToolchainRequest

_SANITIZERS = {
    "sanitize_address": "asan",
    "sanitize_hwaddress": "hwasan",
    "sanitize_memory": "msan",
    "sanitize_thread": "tsan",
}


@contextmanager
def timed(outcome: Outcome, phase: str) -> Iterator[None]:
    start = perf_counter()
    yield
    elapsed = (perf_counter() - start) * 1000
    outcome.timings[phase] = round(outcome.timings.get(phase, 0) + elapsed, 3)


def warn_about_optnone(outcome: Outcome, request: ToolchainRequest, count: int) -> None:
    """`count` is how many defined functions are `optnone`."""
    if count and request["pipeline"] not in ("", "default<O0>"):
        functions = "1 function is" if count == 1 else f"{count} functions are"
        outcome.diagnose(
            "warning",
            "optnone",
            f"{functions} marked optnone, as `clang -O0` does, and will not be optimized; set "
            "`strip_optnone`, or make the IR with `clang -O2 -Xclang -disable-llvm-passes`",
        )


def check_sanitizers(
    has_attribute: Callable[[str], bool], has_function_prefix: Callable[[str], bool]
) -> None:
    """clang adds these passes itself, so its unoptimized IR only asks for them."""
    for attribute, name in _SANITIZERS.items():
        if has_attribute(attribute) and not has_function_prefix(f"__{name}_"):
            raise problem(
                "unsupported",
                f"the module is marked {attribute} but is not instrumented, so the code would "
                f"check nothing; end the pipeline with `{name}`, or compile it with clang",
            )
