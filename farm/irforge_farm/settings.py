"""Settings, read from `IRFORGE_*` environment variables."""

import os
import re
from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ByteSize,
    ConfigDict,
    Field,
    model_validator,
)

MIB = 1 << 20


def _split(names: object) -> object:
    return names.replace(",", " ").split() if isinstance(names, str) else names


def _origin(text: str) -> str:
    """As a browser writes it."""
    origin = text.lower().rstrip("/")
    if not re.fullmatch(r"https?://[^/*]+", origin):
        raise ValueError("an origin looks like https://example.com or http://localhost:3000")
    return origin.removesuffix(":443" if origin.startswith("https:") else ":80")


_Origin = Annotated[str, AfterValidator(_origin)]

_ANONYMOUS_LIMITS = {
    "max_module_bytes": MIB,
    "max_output_bytes": 16 * MIB,
    "job_memory_bytes": 512 * MIB,
    "job_timeout_seconds": 10,
    "max_queued_bytes": 32 * MIB,
}


def _usable_url(url: str) -> str:
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("redis", "rediss", "unix") and parts.port != 0
    except ValueError:  # Its text can quote the password.
        usable = False
    if not usable:
        raise ValueError(
            "must be like redis://:PASSWORD@HOST:6379/0, rediss://... or unix:///PATH, "
            "with the password percent-encoded"
        )
    return url


def _store_url(url: str) -> str:
    if not re.fullmatch(r"file:///.*|s3://[^/@]+(/.*)?", url):
        raise ValueError("must be like file:///FOLDER or s3://BUCKET/PREFIX")
    return url


_ANY_CASE = BeforeValidator(str.lower)


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, validate_default=True)

    redis_url: Annotated[str, AfterValidator(_usable_url)] = Field(
        "redis://127.0.0.1:6379/0", repr=False
    )
    store_url: Annotated[str, AfterValidator(_store_url)] | None = None
    """Where large blobs lie. By default, in Redis."""
    cache_size: ByteSize = Field(ByteSize(20 * 1024 * MIB), ge=MIB)
    """The cap on the store."""
    log_level: Annotated[Literal["debug", "info", "warning", "error"], _ANY_CASE] = "info"
    log_format: Annotated[Literal["json", "text"], _ANY_CASE] = "json"
    default_triple: str = "x86_64-unknown-linux-gnu"
    """For assembly or an object when neither the module nor the request names a target."""
    toolchains: Annotated[tuple[str, ...], BeforeValidator(_split)] = ()
    """Which ones a worker serves, comma-separated. By default, all that it finds."""
    clangs: Annotated[tuple[Path, ...], BeforeValidator(_split)] = ()
    """Further clang programs that a worker offers for whole compiles, comma-separated."""
    default_toolchain: str | None = None
    """For requests that name none. By default, the newest LLVM that the farm has."""

    max_module_bytes: ByteSize = ByteSize(128 * MIB)
    max_output_bytes: ByteSize = ByteSize(400 * MIB)
    job_memory_bytes: ByteSize = ByteSize(4096 * MIB)
    job_timeout_seconds: float = Field(300, gt=0)
    cache_ttl_seconds: int = Field(7 * 24 * 3600, gt=0)
    job_retention_seconds: int = Field(3600, gt=0)
    """How long a finished job and its result can be fetched, whatever the cache evicts."""
    max_retained_bytes: ByteSize = ByteSize(512 * MIB)
    """For each tenant: the results of its finished jobs, and 1 KiB a job."""
    max_queued_bytes: ByteSize = ByteSize(512 * MIB)
    """For each tenant: the modules of its unfinished jobs, and 4 KiB a job."""
    worker_grace_seconds: int = Field(300, gt=0)
    """How long accepted jobs wait while no worker has their toolchain."""
    run_timeout_seconds: float = Field(3, gt=0)
    """For the user's code on each side of a run."""
    max_shared_bytes: ByteSize = ByteSize(256 * MIB)
    """For all share links together. A tenant gets a quarter, and callers without a key half."""

    request_timeout_seconds: float = Field(30, gt=0)
    """For a request's headers to arrive, and for each pause in its body."""

    require_keys: bool = False
    """Even on loopback, and before any key has been made."""
    keys_marker: Path | None = None
    """A file that remembers that there were keys, even if Redis loses its data."""
    public: bool = False
    """Serve callers without a key, within the limits of `for_anonymous`."""
    public_run: bool = False
    """Let those callers run their code too."""
    rate_limit: float = Field(10_000, ge=0.001, allow_inf_nan=False)
    """Requests a second for each tenant. Without keys, it applies only if it has been set."""
    public_rate_limit: float = Field(5, ge=0.001, allow_inf_nan=False)
    """Requests a second for each client address that has no key."""
    allowed_hosts: Annotated[tuple[str, ...], BeforeValidator(_split)] = ()
    allowed_origins: Annotated[tuple[_Origin, ...], BeforeValidator(_split)] = ()
    trusted_proxies: Annotated[tuple[str, ...], BeforeValidator(_split)] = ()
    """The addresses or networks whose `X-Forwarded-For` names the client."""

    @model_validator(mode="before")
    @classmethod
    def _from_environment(cls, given: dict[str, object]) -> dict[str, object]:
        """An empty variable counts as not set. pydantic-settings takes 25 ms to import."""
        environment = {name.lower(): value for name, value in os.environ.items()}
        values = {name: environment.get(f"irforge_{name}") for name in cls.model_fields}
        return {name: value for name, value in values.items() if value} | given

    def for_anonymous(self) -> Self:
        """Fixed ceilings, which the API and every worker apply whatever they were started with."""
        limits = {name: min(getattr(self, name), most) for name, most in _ANONYMOUS_LIMITS.items()}
        return self.model_copy(update=limits)
