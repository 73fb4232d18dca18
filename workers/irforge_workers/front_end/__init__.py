"""C and C++ input: the toolchain's clang turns it into unoptimized bitcode."""

from .clang import AS_IR, FrontEnd
from .late_warnings import judge

__all__ = ["AS_IR", "FrontEnd", "judge"]
