"""A split compile: `begin` cuts the module, ordinary jobs compile the parts, `finish` joins them.

Whatever cannot be done in parts is done whole, so `split` never fails a compile that would work.
"""

from .steps import Part, Plan, begin, compile_here, finish, whole

__all__ = ["Part", "Plan", "begin", "compile_here", "finish", "whole"]
