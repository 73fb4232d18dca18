"""The farm's status as clients see it. It names no tenant."""

from irforge.status import FarmStatus, QueueStatus, WorkerStatus
from irforge_workers.farm import tally
from irforge_workers.farm.link import Link
from irforge_workers.farm.overview import overview


async def read_status(link: Link) -> FarmStatus:
    farm, counts = await overview(link), await tally.totals(link)
    return FarmStatus(
        workers=[WorkerStatus(**worker._asdict()) for worker in farm.workers],
        queues=[QueueStatus(**queue._asdict()) for queue in farm.queues],
        running=farm.running,
        queued_bytes=sum(farm.queued_bytes.values()),
        hits=counts[tally.HITS],
        misses=counts[tally.MISSES],
        compiles={
            name.removeprefix(tally.COMPILES_PREFIX): count
            for name, count in counts.most_common()
            if name.startswith(tally.COMPILES_PREFIX)
        },
        compile_seconds=counts[tally.COMPILE_MICROSECONDS] / 1e6,
        used_memory=farm.used_memory,
        max_memory=farm.max_memory,
        evicted_keys=farm.evicted_keys,
    )
