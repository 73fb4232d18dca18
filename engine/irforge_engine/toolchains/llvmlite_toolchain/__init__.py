"""The built-in toolchain, on llvmlite. It does what it can do exactly, and refuses the rest."""

from .toolchain import LlvmliteToolchain

__all__ = ["LlvmliteToolchain"]
