"""Load a toolchain into this process. A process can hold only one LLVM."""

from collections.abc import Callable
from functools import cache

from irforge_passes import bridge

from .interface import Toolchain


@cache
def load(locator: str) -> Callable[[str, str | None], Toolchain]:
    """`locator` comes from `Installation.prepare`.

    The result takes the default triple, and the only pipeline that will run if that is known.
    """
    if locator == "llvmlite":
        from .llvmlite_toolchain import LlvmliteToolchain

        return lambda default_triple, _: LlvmliteToolchain(default_triple)

    bridge.load(locator)
    from .bridged.toolchain import LlvmToolchain

    return LlvmToolchain
