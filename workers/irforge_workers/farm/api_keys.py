"""API keys as Redis holds them: hashed, and with no TTL, so that none is ever evicted.

A key has 192 random bits, so a fast hash without salt is as hard to reverse as the key is to guess.
"""

import os
import secrets
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path

from pydantic import BaseModel

from irforge_workers.farm.commands import Command, Script

VERSION = 1
TRUSTED_SECONDS = 0.5
"""How long an API process may act on what it has read. So a change holds everywhere after this."""

MARKER = "needs-keys"
"""A file in the folder of `irforge serve`, so that losing Redis's data does not open it up."""

_RECORDS = "irforge:api-keys"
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


def digest(key: bytes) -> str:
    return sha256(key).hexdigest()


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def generate(tenant: str) -> tuple[str, Record]:
    key_id = f"irf_{secrets.token_hex(6)}"
    key = f"{key_id}_{secrets.token_hex(24)}"
    return key, Record(
        version=VERSION, id=key_id, sha256=digest(key.encode()), tenant=tenant, created=now()
    )


_SAVE = Script(
    """
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
redis.call('SET', KEYS[2], ARGV[3])
""",
    even_when_full=True,
)


def save(record: Record) -> Command:
    return _SAVE([_RECORDS, _REVISION], record.id, record.model_dump_json(), secrets.token_hex(8))


_READ = Script(
    """
local known = ARGV[1]
local revision = redis.call('GET', KEYS[2]) or ''
if revision == known then return false end
if revision == '' then
  revision = 'lost after ' .. known:sub(-16)
  redis.call('SET', KEYS[2], revision)
end
return {revision, redis.call('HVALS', KEYS[1])}
""",
    even_when_full=True,
)


def read(known_revision: bytes = b"") -> Command:
    """Answers the revision and the records, or nothing if the revision is the known one.

    It is empty until a key is made. A reader that has known one puts a revision back into a Redis
    that lost its data, so that API processes started later do not open up either.
    """
    return _READ([_RECORDS, _REVISION], known_revision)


def parse(stored: list[bytes]) -> list[Record]:
    return [Record.model_validate_json(record) for record in stored]


def leave_marker(path: Path) -> None:
    """It is on the disk when this returns."""
    path.write_text("1\nThis service has had API keys, so every request needs one.\n")
    for written in (path, path.parent):
        descriptor = os.open(written, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
