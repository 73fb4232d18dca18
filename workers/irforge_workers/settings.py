"""Settings, read from `IRFORGE_*` environment variables."""

from typing import Annotated

from pydantic import BeforeValidator, ByteSize, Field
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

MIB = 1 << 20


def _split(names: object) -> object:
    return names.replace(",", " ").split() if isinstance(names, str) else names


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="IRFORGE_", env_ignore_empty=True, frozen=True)

    redis_url: str = Field("redis://127.0.0.1:6379/0", repr=False)
    default_triple: str = "x86_64-unknown-linux-gnu"
    """For assembly or an object when neither the module nor the request names a target."""
    toolchains: Annotated[tuple[str, ...], NoDecode, BeforeValidator(_split)] = ()
    """Which ones a worker serves, comma-separated. By default, all that it finds."""

    max_module_bytes: ByteSize = ByteSize(128 * MIB)
    max_output_bytes: ByteSize = ByteSize(400 * MIB)
    job_memory_bytes: ByteSize = ByteSize(4096 * MIB)
    job_timeout_seconds: float = Field(300, gt=0)
    cache_ttl_seconds: int = Field(7 * 24 * 3600, gt=0)
    job_retention_seconds: int = Field(3600, gt=0)
    """How long a finished job and its result can be fetched, whatever the cache evicts."""
    max_queued_bytes: ByteSize = ByteSize(512 * MIB)
    """For each tenant: the modules of its unfinished jobs, and 4 KiB a job."""
    worker_grace_seconds: int = Field(300, gt=0)
    """How long accepted jobs wait while no worker has their toolchain."""
