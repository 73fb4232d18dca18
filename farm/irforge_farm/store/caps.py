"""How much the store, and each tenant in it, may hold."""

from typing import TypedDict

from irforge.errors import IrforgeError, problem
from irforge_farm.settings import Settings

_UNLIMITED = 1 << 46


class Cap(TypedDict):
    bytes: int
    memory: int
    """Of Redis, which holds the records, the index and the blobs that are in no bucket."""


class Caps(TypedDict):
    store: Cap
    queued: Cap
    retained: Cap
    ttl: int


def caps_for(settings: Settings, max_memory: int) -> Caps:
    """Whatever the settings, one tenant cannot hold all of the store or of Redis."""
    memory, size = max_memory or _UNLIMITED, int(settings.cache_size)

    def of_a_tenant(setting: int) -> Cap:
        return {"bytes": min(int(setting), size // 3), "memory": memory // 4}

    return {
        "store": {"bytes": size, "memory": memory * 3 // 5},
        "queued": of_a_tenant(settings.max_queued_bytes),
        "retained": of_a_tenant(settings.max_retained_bytes),
        "ttl": settings.cache_ttl_seconds * 1000,
    }


def refusal(reason: str, caps: Caps) -> IrforgeError:
    """`reason` is what `blobs.refusal` answers in Lua."""
    queued, retained = (_describe(cap) for cap in (caps["queued"], caps["retained"]))
    return {
        "too_large": problem("too_large", f"This is more than you may have queued: {queued}."),
        "queued": problem("queue_full", f"Your unfinished jobs may take up {queued}. Try later."),
        "retained": problem(
            "queue_full",
            f"Your finished jobs may take up {retained} until they expire. Try later, remove "
            "them with DELETE /v1/cache, or use /v1/compile.",
        ),
        "store": problem(
            "unavailable",
            "The store is full of what jobs hold. The operator can purge a tenant, or raise "
            "IRFORGE_CACHE_SIZE and Redis's memory.",
        ),
    }[reason]


def _describe(cap: Cap) -> str:
    in_redis = f", of which {cap['memory']:,} in Redis" if cap["memory"] < cap["bytes"] else ""
    return f"{cap['bytes']:,} bytes{in_redis}"
