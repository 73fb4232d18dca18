"""Redis commands as data, so that the API's event loop and the workers can both send them."""

from hashlib import sha1

Argument = str | bytes | int
Command = tuple[Argument, ...]

HEARTBEAT_SECONDS = 1.0
LEASE_MS = 5000
"""A worker or a running job that has been silent for this long counts as dead."""

# Every deadline is in Redis's time, so the machines' clocks need not agree.
_PRELUDE = f"""
local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)
local lease = now + {LEASE_MS}
"""

# A full Redis refuses a script's first write if that needs memory, and never a later one.
_ADMIT = "redis.call('DEL', 'irforge:nothing')\n"

_SOURCES: dict[Argument, bytes] = {}


class Script:
    """A Lua script that can read `now`, and `lease`: the deadline of a lease taken now."""

    def __init__(self, source: str, *, even_when_full: bool = False) -> None:
        """Steps that move accepted work along must run `even_when_full`, or Redis stays full."""
        whole = (_PRELUDE + (_ADMIT if even_when_full else "") + source).encode()
        self._digest = sha1(whole, usedforsecurity=False).hexdigest()
        _SOURCES[self._digest] = whole

    def __call__(self, keys: list[str], *arguments: Argument) -> Command:
        return ("EVALSHA", self._digest, len(keys), *keys, *arguments)


def with_source(command: Command) -> Command:
    """For a Redis that has not seen the script since it started."""
    return ("EVAL", _SOURCES[command[1]], *command[2:])
