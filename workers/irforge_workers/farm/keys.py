"""The name of everything in Redis, and what enters the cache key."""

from hashlib import sha256

from irforge.models import CompileOptions
from irforge_workers.settings import Settings

DEFAULT_TENANT = "default"

BUILDS = "irforge:builds"
WORKERS_PREFIX = "irforge:workers:"
CATALOG_PREFIX = "irforge:catalog:"
RESULT_PREFIX = "irforge:result:"
MAKER_PREFIX = "irforge:maker:"
"""Before a result's key, it names the job that is making that result."""

# The toolchain enters through its build, so naming the default one changes nothing.
_OPTION_FIELDS = set(CompileOptions.model_fields) - {"toolchain"}


def build_id(name: str, identity: str, settings: Settings) -> str:
    """Workers with the same build give the same bytes, so they share a queue and results."""
    return _digest(name, identity, settings.default_triple)[:32]


def normalize(options: CompileOptions) -> str:
    """The options as JSON, with defaults filled in and synonyms resolved."""
    return options.model_dump_json(include=_OPTION_FIELDS)


def result(tenant: str, build: str, options: str, module_digest: str) -> str:
    return f"{RESULT_PREFIX}{tenant}:{_digest(build, options, module_digest)}"


def module(tenant: str, digest: str) -> str:
    return f"irforge:module:{tenant}:{digest}"


def job(tenant: str, job_id: str) -> str:
    return f"irforge:job:{tenant}:{job_id}"


def queue(build: str) -> str:
    return f"irforge:queue:{build}:interactive"


def inbox(process_id: str) -> str:
    """The channel on which one API process hears that its jobs have ended."""
    return f"irforge:inbox:{process_id}"


def _digest(*parts: str) -> str:
    # No part can hold a NUL: JSON escapes it, and the environment cannot carry it.
    return sha256("\0".join(parts).encode()).hexdigest()
