"""What is asked of the farm, and the key under which its result is cached."""

from collections.abc import Mapping
from hashlib import sha256
from typing import NamedTuple

from irforge.models import CompileOptions, Priority
from irforge_farm.database.names import key
from irforge_farm.store.data import Blob

Inputs = Mapping[str, Blob]

OPTIONS = "options"
"""The input that holds an order's options, so that no text of a user's is in a record."""

# The toolchain enters through its code, so naming the default one changes nothing.
_OPTION_FIELDS = set(CompileOptions.model_fields) - {"toolchain"}


class Order(NamedTuple):
    """A request, apart from its inputs."""

    kind: str
    """Names the Celery task, and so the file in `irforge_workers.kinds`."""
    options: str
    """JSON, with defaults filled in and synonyms resolved."""
    toolchain: str | None = None
    cache: bool = True
    priority: Priority = "interactive"


def normalize(options: CompileOptions) -> str:
    return options.model_dump_json(include=_OPTION_FIELDS)


def to_compile(options: CompileOptions) -> Order:
    kind = "shrink" if options.shrink else "split" if options.split else "compile"
    return Order(kind, normalize(options), options.needed_toolchain)


def result_key(tenant: str, code: str, order: Order, digests: Mapping[str, str]) -> str:
    """`code` is from `CodeDigests.scope`. `digests` are the inputs', by name."""
    inputs = [f"{name}={digests[name]}" for name in sorted(digests)]
    # No part can hold a NUL: JSON escapes it.
    covered = "\0".join([code, order.kind, order.options, *inputs])
    return key("result", tenant, sha256(covered.encode()).hexdigest())
