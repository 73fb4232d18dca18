"""What LLVM's verifier finds, with its report cut to fit a message."""

from typing import NamedTuple

from .bridge import llvm

_LONGEST_REPORT = 4000


class Findings(NamedTuple):
    broken_code: bool
    broken_debug_info: bool
    report: str
    """Empty if nothing is broken."""


def check(code: llvm.Module | llvm.Function) -> Findings:
    """In a function alone, broken debug info counts as broken code."""
    if isinstance(code, llvm.Module):
        broken_code, broken_debug_info, report = code.verify()
    else:
        report = code.verify()
        broken_code, broken_debug_info = bool(report), False
    return Findings(broken_code, broken_debug_info, report.strip()[:_LONGEST_REPORT])
