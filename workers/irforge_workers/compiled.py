"""What a successful job produces, in the form that the cache stores."""

from typing import NamedTuple


class Compiled(NamedTuple):
    outputs: dict[str, bytes]
    """By emit kind."""
    report: bytes
    """A JSON object of `diagnostics`, `stats` and `timings`."""
    remarks: bytes
    """A JSON array. It can be huge, so it is passed on without being parsed."""
