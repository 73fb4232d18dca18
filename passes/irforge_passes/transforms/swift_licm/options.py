from dataclasses import dataclass

from ...framework import option


@dataclass(frozen=True)
class Options:
    high_level: bool = option(
        False, "Trust and hoist calls marked as an array's count or capacity."
    )
    reorder_checks: bool = option(False, "Let a bare trap fire before earlier effects and checks.")
    sink_checks: bool = option(False, "Move bare traps below a load and store of one global.")
    peel_limit: int = option(
        120, "The largest loop to peel for a check, in instructions; 0 for none.", maximum=10_000
    )
