"""`irforge shares`: list share links, and remove them."""

from argparse import Namespace
from datetime import UTC, datetime

from irforge_cli.admin.farms import on_farm
from irforge_cli.admin.tables import table
from irforge_cli.failure import CommandError
from irforge_farm.accounts import shares
from irforge_farm.farm import Farm


def show(arguments: Namespace) -> int:
    links = on_farm(arguments.data_dir, lambda farm: _links(farm, arguments.tenant))
    rows = [
        (link.id, link.tenant, f"{datetime.fromtimestamp(link.created, UTC):%FT%TZ}", link.cost)
        for link in sorted(links, key=lambda link: (link.tenant, link.created))
    ]
    print(*table(("ID", "TENANT", "CREATED", "BYTES"), rows), sep="\n")
    return 0


def remove(arguments: Namespace) -> int:
    ids = set(arguments.ids)
    if not (ids or arguments.tenant):
        raise CommandError("name the links to remove, or their --tenant")

    async def remove_them(farm: Farm) -> int:
        links = [link for link in await _links(farm, arguments.tenant) if not ids or link.id in ids]
        if unknown := ids - {link.id for link in links}:
            raise CommandError(f"there is no link {min(unknown)!r}; nothing was removed")
        return await shares.remove(farm.database, links)

    print(f"Removed links: {on_farm(arguments.data_dir, remove_them)}.")
    return 0


async def _links(farm: Farm, tenant: str | None) -> list[shares.Link]:
    return [link async for link in shares.links(farm.database) if tenant in (None, link.tenant)]
