"""What the farm has in Redis."""

from irforge_farm.database.names import key

_UNFINISHED = ("work:", "making", "lines", "backlog:", "sent:", "running:", "in-celery:")
_UNFINISHED += ("active", "express", "leases", "holder:", "holds:queued")
_FINISHED = ("job:", "batch:", "retained", "holds:", "usage:")


def unfinished(client):
    """The keys that exist only while there is work to do."""
    return _starting_with(client, _UNFINISHED)


def of_jobs(client):
    """The keys and totals that exist only while there is a job, finished or not."""
    totals = [name for name in client.hkeys(key("totals")) if not name.startswith(b"stored:")]
    return _starting_with(client, _UNFINISHED + _FINISHED) + totals


def batches(client):
    """The records of batches and of parents' rounds, without the sets of what they hold."""
    return [name for name in _starting_with(client, ["batch:"]) if not name.endswith(b":holds")]


def usage(client, tenant, account):
    return int(client.hget(key("usage", tenant), f"{account}:bytes") or 0)


def _starting_with(client, starts):
    wanted = tuple(key(start).encode() for start in starts)
    return sorted(name for name in client.keys(key("*")) if name.startswith(wanted))
