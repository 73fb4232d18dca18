"""`irforge keys`: make, list and revoke API keys, and purge what a tenant stored."""

import sys
import time
from argparse import Namespace

from irforge_cli.admin.farm_redis import ask, farm_redis_url, served_folder, with_link
from irforge_cli.failure import CommandError
from irforge_workers.farm import api_keys, durability, shares, tenants


def create(arguments: Namespace) -> int:
    key, record = api_keys.generate(_tenant(arguments))
    with farm_redis_url(arguments.data_dir) as url:
        with_link(url, lambda link: durability.require_syncing(link, "a new key"))
        _save(url, record)
    if data_dir := served_folder(arguments.data_dir):
        api_keys.leave_marker(data_dir / api_keys.MARKER)
    print(key)
    if sys.stderr.isatty():
        print("Keep the key now: only its hash is stored.", file=sys.stderr)
    return 0


def show(arguments: Namespace) -> int:
    with farm_redis_url(arguments.data_dir) as url:
        records = sorted(_records(url), key=lambda record: (record.tenant, record.created))
    rows = [("ID", "TENANT", "CREATED", "STATE")]
    for record in records:
        state = f"revoked {record.revoked:%FT%TZ}" if record.revoked else "active"
        rows.append((record.id, record.tenant, f"{record.created:%FT%TZ}", state))
    width = max(len(row[1]) for row in rows)
    for key_id, tenant, created, state in rows:
        print(f"{key_id:16}  {tenant:{width}}  {created:20}  {state}")
    return 0


def revoke(arguments: Namespace) -> int:
    given = "".join(arguments.key.split())
    digest = api_keys.digest(given.encode(errors="replace"))
    with farm_redis_url(arguments.data_dir) as url:
        record = next((r for r in _records(url) if given == r.id or digest == r.sha256), None)
        if record is None:
            raise CommandError("there is no such key; `irforge keys list` shows their ids")
        _save(url, record.model_copy(update={"revoked": record.revoked or api_keys.now()}))
        # Checked afterwards: a revocation that may not last is better than none.
        with_link(url, lambda link: durability.require_syncing(link, "this revocation"))
    print(f"Revoked {record.id} of {record.tenant}.")
    return 0


def purge(arguments: Namespace) -> int:
    tenant = _tenant(arguments)
    with farm_redis_url(arguments.data_dir) as url:
        counts = with_link(url, lambda link: tenants.purge(link.send, tenant))
        counts["links"] = with_link(url, lambda link: shares.remove_all(link, tenant))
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


def _records(url: str) -> list[api_keys.Record]:
    stored = ask(url, api_keys.read())
    return api_keys.parse(stored[1]) if stored else []


def _save(url: str, record: api_keys.Record) -> None:
    """Returns once no API process can act on what it read before."""
    ask(url, api_keys.save(record))
    saved = time.monotonic()
    with_link(url, durability.synced)
    time.sleep(max(0, saved + api_keys.TRUSTED_SECONDS - time.monotonic()))
