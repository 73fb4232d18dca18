"""Load a toolchain into this process. A process can hold only one LLVM."""

from irforge_passes import bridge

from .interface import Toolchain


def load(locator: str, default_triple: str) -> Toolchain:
    """`locator` comes from `Installation.prepare`."""
    if locator == "llvmlite":
        from .llvmlite_toolchain import LlvmliteToolchain

        return LlvmliteToolchain(default_triple)

    bridge.load(locator)
    from .bridged.toolchain import LlvmToolchain

    return LlvmToolchain(default_triple)
