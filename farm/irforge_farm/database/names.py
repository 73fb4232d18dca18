"""The names in Redis that Python needs. `lua/records.lua` spells them the same way."""

VERSION = 2
"""Of the job records and the store's index. It is part of each of their names."""


def key(*parts: str) -> str:
    return f"irforge:v{VERSION}:{':'.join(parts)}"


def job(tenant: str, job_id: str) -> str:
    return key("job", tenant, job_id)


def batch(tenant: str, batch_id: str) -> str:
    return key("batch", tenant, batch_id)


def id_in(name: str) -> str:
    return name.rpartition(":")[2]
