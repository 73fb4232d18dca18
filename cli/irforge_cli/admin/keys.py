"""`irforge keys`: make, list and revoke API keys, and purge what a tenant stored."""

import asyncio
import sys
from argparse import Namespace

from irforge_cli.admin.farms import on_farm, served_folder
from irforge_cli.admin.tables import table
from irforge_cli.failure import CommandError
from irforge_farm.accounts import api_keys, shares, tenants
from irforge_farm.database import durability
from irforge_farm.farm import Farm
from irforge_farm.jobs import migration
from irforge_farm.jobs import purge as purging


def create(arguments: Namespace) -> int:
    key, record = api_keys.generate(_tenant(arguments), read_only=arguments.read_only)

    async def add(farm: Farm) -> None:
        await durability.require_syncing(farm.database, "a new key")
        await _save(farm, record)

    on_farm(arguments.data_dir, add)
    if data_dir := served_folder(arguments.data_dir):
        api_keys.leave_marker(data_dir / api_keys.MARKER)
    print(key)
    if sys.stderr.isatty():
        print("Keep the key now: only its hash is stored.", file=sys.stderr)
    return 0


def show(arguments: Namespace) -> int:
    records = on_farm(arguments.data_dir, lambda farm: api_keys.read(farm.database))
    records.sort(key=lambda record: (record.tenant, record.created))
    rows = [(key.id, key.tenant, f"{key.created:%FT%TZ}", _state(key)) for key in records]
    print(*table(("ID", "TENANT", "CREATED", "STATE"), rows), sep="\n")
    return 0


def revoke(arguments: Namespace) -> int:
    given = "".join(arguments.key.split())
    digest = api_keys.digest(given.encode(errors="replace"))

    async def end(farm: Farm) -> api_keys.Record:
        records = await api_keys.read(farm.database)
        if not (record := next((r for r in records if given == r.id or digest == r.sha256), None)):
            raise CommandError("there is no such key; `irforge keys list` shows their ids")
        await _save(farm, record.model_copy(update={"revoked": record.revoked or api_keys.now()}))
        # Checked afterwards: a revocation that may not last is better than none.
        await durability.require_syncing(farm.database, "this revocation")
        return record

    record = on_farm(arguments.data_dir, end)
    print(f"Revoked {record.id} of {record.tenant}.")
    return 0


def purge(arguments: Namespace) -> int:
    tenant = _tenant(arguments)

    async def remove_all(farm: Farm) -> dict[str, int]:
        await migration.migrate(farm)
        links = [link async for link in shares.links(farm.database) if link.tenant == tenant]
        counts = await purging.purge(farm, tenant)
        return counts | {"links": await shares.remove(farm.database, links)}

    counts = on_farm(arguments.data_dir, remove_all)
    print(f"Purged {tenant}: {', '.join(f'{kind} {count}' for kind, count in counts.items())}.")
    return 0


def _tenant(arguments: Namespace) -> str:
    name: str = (arguments.tenant or arguments.tenant_option or "").strip()
    if not tenants.NAME.fullmatch(name):
        raise CommandError(
            "a tenant's name is 1 to 64 ASCII letters, digits, `.`, `_` and `-`, "
            "and starts with a letter or digit"
        )
    return name


def _state(record: api_keys.Record) -> str:
    if record.revoked:
        return f"revoked {record.revoked:%FT%TZ}"
    return "read-only" if record.read_only else "active"


async def _save(farm: Farm, record: api_keys.Record) -> None:
    """Returns once it is on the disk, and no API process can act on what it read before."""
    await api_keys.save(farm.database, record)
    await asyncio.gather(durability.synced(farm.database), asyncio.sleep(api_keys.TRUSTED_SECONDS))
