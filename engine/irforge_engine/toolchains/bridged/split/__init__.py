"""Cuts a module into parts that compile apart and link into an object that behaves as the whole.

    graph ─> ties ─> roles ─> names ─> cuts ─> parts

A part is a self-contained module, so its bytes are its cache key: all that it imports, and every
fact about the rest that it relies on, is in them. What is left to get right is that linking the
parts keeps the module's meaning, and that an edit leaves the other parts' bytes alone.
"""

from .debug_info import join as join_debug_info
from .parts import plan
from .refusals import WholeError

__all__ = ["WholeError", "join_debug_info", "plan"]
