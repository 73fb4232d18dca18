"""What a pass is made of. `docs/writing-a-pass.md` is the tutorial."""

from .declaration import (
    Declared,
    NamedPipeline,
    Pass,
    function_pass,
    loop_pass,
    module_pass,
    named_pipeline,
)
from .options import NoOptions, option
from .report import RefusedError, Report

__all__ = [
    "Declared",
    "NamedPipeline",
    "NoOptions",
    "Pass",
    "RefusedError",
    "Report",
    "function_pass",
    "loop_pass",
    "module_pass",
    "named_pipeline",
    "option",
]
