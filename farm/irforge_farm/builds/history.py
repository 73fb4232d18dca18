"""A tenant's recent builds in Redis. All of it expires, and may be evicted as the cache is."""

import time
from hashlib import sha256
from typing import Any

import orjson

from irforge.builds import BuildReport, BuildSummary, Event, ReportedEvent
from irforge.errors import problem
from irforge_farm.database.scripts import Program
from irforge_farm.farm import Farm

VERSION = 1
"""Part of each name."""
MAX_BUILDS = 100
MAX_EVENTS = 20_000
KEPT_SECONDS = 7 * 86400

_TENANT_BYTES = 32 << 20
_SHARE_OF_REDIS = 1 / 20
"""Of what the store may take there."""
_PAUSE_SECONDS = 15
"""A longer one ends a burst."""
_SKEW_SECONDS = 5
"""A clock that is further from ours is wrong. Less may be the report's time on the way."""
_PROGRAM = Program("records", "builds")


async def add(farm: Farm, tenant: str, report: BuildReport) -> None:
    skew = time.time() - report.sent
    shift = skew if abs(skew) > _SKEW_SECONDS else 0
    events = sorted(report.events, key=lambda event: event.start)
    room = min(_TENANT_BYTES, farm.store.caps()["store"]["memory"] * _SHARE_OF_REDIS)
    await farm.database.run(
        _PROGRAM,
        "add",
        new_work=True,
        prefix=_prefix(tenant),
        client=report.client,
        events=[_entry(event, report.client, shift) for event in events],
        pause=_PAUSE_SECONDS,
        limits={"builds": MAX_BUILDS, "events": MAX_EVENTS, "bytes": room, "ttl": KEPT_SECONDS},
    )


async def summaries(farm: Farm, tenant: str) -> list[BuildSummary]:
    found = map(orjson.loads, await farm.database.send("HVALS", _prefix(tenant) + "summaries"))
    newest_first = sorted(filter(_is_kept, found), key=lambda each: -each["start"])
    return list(map(BuildSummary.model_validate, newest_first))


async def read(farm: Farm, tenant: str, build_id: str) -> tuple[BuildSummary, list[bytes]]:
    """With each `Event` as JSON."""
    prefix = _prefix(tenant)
    events, summary = await farm.database.send_all(
        [("HVALS", f"{prefix}events:{build_id}"), ("HGET", prefix + "summaries", build_id)]
    )
    if not summary or not _is_kept(record := orjson.loads(summary)):
        raise problem("not_found", "There is no such build, or it has expired.")
    return BuildSummary.model_validate(record), events


async def forget(farm: Farm, tenant: str) -> None:
    async for found in farm.database.scan(_prefix(tenant) + "*"):
        await farm.database.send("UNLINK", *found)


def is_plain_link(event: Event) -> bool:
    return event.outcome == "local" and event.reason == "link"


def _prefix(tenant: str) -> str:
    return f"irforge:builds:v{VERSION}:{tenant}:"


def _is_kept(summary: dict[str, Any]) -> bool:
    return bool(time.time() - summary["heard"] / 1000 < KEPT_SECONDS)


def _entry(event: ReportedEvent, client: str, shift: float) -> dict[str, Any]:
    kept = event.model_dump(include=set(Event.model_fields), exclude_defaults=True)
    kept["start"] = round(min(max(event.start + shift, 0), time.time() + _SKEW_SECONDS), 3)
    origin = [event.build] if event.build else [client, event.id]
    return {
        "id": event.id,
        "text": orjson.dumps(kept).decode(),
        "build": sha256(orjson.dumps(origin)).hexdigest()[:16],
        "name": event.build,
        "directory": event.directory,
        "start": kept["start"],
        "seconds": event.seconds,
        "seconds_queued": event.seconds_queued,
        "outcome": not is_plain_link(event) and event.outcome,
    }
