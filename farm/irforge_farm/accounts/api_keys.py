"""API keys as Redis holds them: hashed, and with no TTL, so that none is ever evicted.

A key has 192 random bits, so a fast hash without salt is as hard to reverse as the key is to guess.
"""

import secrets
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path

from pydantic import BaseModel

from irforge_farm.database.connection import Database
from irforge_farm.database.durability import sync_file

VERSION = 2
"""Version 1 lacks `read_only`."""
TRUSTED_SECONDS = 0.5
"""How long an API process may act on what it has read. So a change holds everywhere after this."""
MARKER = "needs-keys"
"""A file in the folder of `irforge serve`, so that losing Redis's data does not open it up."""

_RECORDS = "irforge:api-keys"
_READ_ONLY_RECORDS = "irforge:api-keys:read-only"
"""Apart, since a process of version 1 would take these for full keys."""
_REVISION = "irforge:api-keys:revision"
"""New at each change. That it exists means that requests need a key."""


class Record(BaseModel, frozen=True):
    version: int
    id: str
    """The key's first characters, which are no secret."""
    sha256: str
    tenant: str
    created: datetime
    revoked: datetime | None = None
    read_only: bool = False
    """It takes hits and stores nothing."""


def digest(key: bytes) -> str:
    return sha256(key).hexdigest()


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def generate(tenant: str, *, read_only: bool = False) -> tuple[str, Record]:
    key_id = f"irf_{secrets.token_hex(6)}"
    key = f"{key_id}_{secrets.token_hex(24)}"
    return key, Record(
        version=VERSION,
        id=key_id,
        sha256=digest(key.encode()),
        tenant=tenant,
        created=now(),
        read_only=read_only,
    )


async def save(database: Database, record: Record) -> None:
    records = _READ_ONLY_RECORDS if record.read_only else _RECORDS
    await database.force("HSET", records, record.id, record.model_dump_json())
    await database.force("SET", _REVISION, secrets.token_hex(8))


async def revision(database: Database, known: bytes = b"") -> bytes:
    """Empty until a key is made.

    A reader that has `known` one puts one back into a Redis that lost its data, so that API
    processes started later do not open up either.
    """
    current: bytes = await database.send("GET", _REVISION) or b""
    if known and not current:
        await database.force("SET", _REVISION, current := b"lost after " + known[-16:], "NX")
    return current


async def read(database: Database) -> list[Record]:
    full, read_only = await database.send_all([("HVALS", _RECORDS), ("HVALS", _READ_ONLY_RECORDS)])
    return [Record.model_validate_json(each) for each in full + read_only]


def leave_marker(path: Path) -> None:
    path.write_text("1\nThis service has had API keys, so every request needs one.\n")
    sync_file(path)
