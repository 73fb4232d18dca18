"""The names in Redis that Python needs, and what enters the cache key."""

from hashlib import sha256

import orjson

from irforge.formats.code_digests import CodeDigests
from irforge.models import CompileOptions
from irforge_workers.settings import Settings

DEFAULT_TENANT = "default"

BUILDS = "irforge:builds"
COUNTS = "irforge:counts"
WORKERS_PREFIX = "irforge:workers:"
CATALOG_PREFIX = "irforge:catalog:"
RESULT_PREFIX = "irforge:result:"
HISTORY_PREFIX = "irforge:history:"
"""Before a build: since when it has had workers, when it last had one, and when it was missed."""
WORKER_PREFIX = "irforge:worker:"
MAILBOX_PREFIX = "irforge:mailbox:"
"""Before a worker's name: its Celery queue."""
OUTCOME_PREFIX = "irforge:outcome:"
LEASES = "irforge:leases"
RETAINED = "irforge:retained"
RETAINED_BYTES = "irforge:retained-bytes"
QUEUED_BYTES = "irforge:queued-bytes"
JOB_CHANGES = "irforge:job-changes"
"""The channel that carries the id of each job whose state changes."""

# The toolchain enters through its build, so naming the default one changes nothing.
_OPTION_FIELDS = set(CompileOptions.model_fields) - {"toolchain"}


def build_id(name: str, identity: str, settings: Settings) -> str:
    """Workers with the same build give the same bytes, so they share a queue."""
    return _digest(name, identity, settings.default_triple)[:32]


def scope(code: CodeDigests, default_triple: str, options: str) -> str:
    """The code that a request runs. Builds that differ only elsewhere share its result."""
    asked = orjson.loads(options)
    used = code.used_by(asked.get("pipeline", ""), asked.get("language", "llvm"))
    return _digest(default_triple, *used)[:32]


def normalize(options: CompileOptions) -> str:
    """The options as JSON, with defaults filled in and synonyms resolved."""
    return options.model_dump_json(include=_OPTION_FIELDS)


def result(tenant: str, scope: str, options: str, module_digest: str) -> str:
    return result_of(tenant, scope, request(options, module_digest))


def request(options: str, module_digest: str) -> str:
    """All of a result's key that stays when work moves to another build."""
    return _digest(options, module_digest)


def result_of(tenant: str, scope: str, request_digest: str) -> str:
    return f"{RESULT_PREFIX}{tenant}:{scope}:{request_digest}"


def module(tenant: str, digest: str) -> str:
    return f"irforge:module:{tenant}:{digest}"


def job(tenant: str, job_id: str) -> str:
    return f"irforge:job:{tenant}:{job_id}"


def batch(tenant: str, batch_id: str) -> str:
    return f"irforge:batch:{tenant}:{batch_id}"


def work(tenant: str, work_id: str) -> str:
    return f"irforge:work:{tenant}:{work_id}"


def held_module(tenant: str, digest: str) -> str:
    """The copy that unfinished work needs, which cannot be evicted."""
    return f"irforge:held:{tenant}:{digest}"


def outcome(tenant: str, waiter_id: str) -> str:
    """Where a waiter picks up an outcome that is neither cached nor delivered."""
    return f"{OUTCOME_PREFIX}{tenant}:{waiter_id}"


def inbox(process_id: str) -> str:
    """The channel on which one API process hears that its jobs have ended."""
    return f"irforge:inbox:{process_id}"


def _digest(*parts: str) -> str:
    # No part can hold a NUL: JSON escapes it, and the environment cannot carry it.
    return sha256("\0".join(parts).encode()).hexdigest()
