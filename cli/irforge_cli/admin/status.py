"""`irforge status`: the farm's workers, queues and hit rate."""

import os
from argparse import Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from pydantic import ByteSize

from irforge.folders import default_data_dir
from irforge.status import FarmStatus
from irforge_cli.admin.tables import table
from irforge_cli.environment import configured_client, load_settings
from irforge_cli.failure import CommandError

_PATIENCE_SECONDS = 10


def run(arguments: Namespace) -> int:
    status = _fetch(arguments.data_dir)
    print(status.model_dump_json(indent=2) if arguments.json else "\n".join(_lines(status)))
    return 0


def _fetch(data_dir: Path | None) -> FarmStatus:
    if data_dir is None:
        if os.environ.get("IRFORGE_REDIS_URL"):
            return _from_redis(load_settings().redis_url)
        if client := configured_client(_PATIENCE_SECONDS):
            with client:
                return client.status()
    from irforge_cli.serve.private_redis import running_redis

    data_dir = data_dir or default_data_dir()
    redis = running_redis(data_dir)
    if not redis.answers():
        raise CommandError(
            f"no `irforge serve` is running on {data_dir}; "
            "give its --data-dir, or set IRFORGE_URL or IRFORGE_REDIS_URL"
        )
    return _from_redis(redis.url)


def _from_redis(url: str) -> FarmStatus:
    from irforge_cli.admin.farms import with_farm
    from irforge_farm.status import read_status

    places = {"redis_url": url, "store_url": None}
    return with_farm(load_settings().model_copy(update=places), read_status)


def _lines(farm: FarmStatus) -> Iterator[str]:
    rate = "none yet" if farm.hit_rate is None else f"{farm.hit_rate:.1%}"
    limit = f"of {_size(farm.max_memory)}" if farm.max_memory else "with no limit"
    queued = sum(queue.depth for queue in farm.queues)
    outcomes = ", ".join(f"{count:,} {outcome}" for outcome, count in farm.compiles.items())
    yield f"Workers   {len(farm.workers):,} (slots: {sum(w.slots for w in farm.workers):,})"
    yield f"Jobs      {farm.running:,} running, {queued:,} queued, {_size(farm.queued_bytes)}"
    yield f"Hit rate  {rate} ({farm.hits:,} of {farm.hits + farm.misses:,})"
    yield f"Compiles  {outcomes or 'none yet'}"
    yield f"Store     {_size(farm.stored_bytes)}, {_size(farm.retained_bytes)} for finished jobs"
    yield f"Redis     {_size(farm.used_memory)} {limit}, {farm.evicted_keys:,} evicted"
    yield from _table(
        ("WORKER", "SLOTS", "RUNNING", "TOOLCHAINS"),
        [(w.name, w.slots, w.running, " ".join(w.toolchains)) for w in farm.workers],
    )
    yield from _table(
        ("QUEUE", "BUILD", "PRIORITY", "WAITING"),
        [(q.toolchain, q.build.rpartition(".")[2], q.priority, q.depth) for q in farm.queues],
    )


def _table(head: Sequence[str], rows: Sequence[Sequence[object]]) -> list[str]:
    return ["", *table(head, rows)] if rows else []


def _size(size: int) -> str:
    return ByteSize(size).human_readable(separator=" ")
