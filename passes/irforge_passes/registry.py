"""Our passes, by the names that pipeline strings use."""

from collections.abc import Callable

from .bridge.llvm import Function, Preserved
from .combine_muladd import run as combine_muladd

PASSES: dict[str, Callable[[Function], Preserved]] = {"combine-muladd": combine_muladd}
