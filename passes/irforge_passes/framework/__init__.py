"""What a pass is made of. `docs/writing-a-pass.md` is the tutorial."""

from .declaration import Pass, function_pass, loop_pass, module_pass
from .options import NoOptions, option
from .report import RefusedError, Report

__all__ = [
    "NoOptions",
    "Pass",
    "RefusedError",
    "Report",
    "function_pass",
    "loop_pass",
    "module_pass",
    "option",
]
