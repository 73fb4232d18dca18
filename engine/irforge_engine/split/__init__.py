"""A split compile: `begin` cuts the module, ordinary jobs compile the parts, `finish` joins them.

Whatever cannot be done in parts is done whole, so `split` never fails a compile that would work.
"""

from .steps import Part, Plan, Splitter, compile_here

__all__ = ["Part", "Plan", "Splitter", "compile_here"]
