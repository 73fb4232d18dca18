from dataclasses import dataclass

from ...framework import option


@dataclass(frozen=True)
class Options:
    high_level: bool = option(
        False, "Also move calls that are marked as reading an array's count or capacity."
    )
    reorder_checks: bool = option(
        False, "Let a check that only traps move ahead of stores, output and other checks."
    )
    sink_checks: bool = option(
        False, "Let a check that only traps wait until a global has been updated."
    )
    peel_limit: int = option(
        120,
        "The largest loop, in instructions, whose first iteration may be copied to remove a check "
        "from the rest. 0 turns this off.",
        maximum=10_000,
    )
