"""Removing what a tenant has stored, but for what its unfinished jobs need."""

from irforge_farm.builds import history
from irforge_farm.database import names
from irforge_farm.farm import Farm
from irforge_farm.jobs import migration
from irforge_farm.store.cache import blob_of


async def purge(farm: Farm, tenant: str) -> dict[str, int]:
    """Counts the cached results and the uploads. Redis serves others between the steps."""
    database, counts = farm.database, {"results": 0, "modules": 0}
    await migration.require_done(database)
    async for found in database.scan(names.job(tenant, "?" * 32)):
        await farm.steps.take("purge", jobs=found)
    async for found in database.scan(names.key("result", tenant, "*")):
        entries = [
            entry for entry in await database.send_all([("GETDEL", n) for n in found]) if entry
        ]
        await farm.store.uncache(
            [f"{tenant}/{digest}" for digest in map(blob_of, entries) if digest]
        )
        counts["results"] += len(entries)
    async for found in database.scan(f"{tenant}/*", names.key("cached")):
        counts["modules"] += await farm.store.uncache(found)
    await history.forget(farm, tenant)
    await farm.store.collect_garbage()
    return counts
