"""How a module reaches the service: by its digest, and uploaded only if the service lacks it."""

import base64
import hashlib
from collections.abc import Callable
from typing import Any

from irforge.client.session import Session, Steps, T
from irforge.errors import IrforgeError
from irforge.models import CompileOptions, Priority, StoredModule

_UPLOAD_ROUNDS = 3
"""A full cache may evict an upload before the request that needs it arrives."""


def digest_of(module: bytes) -> str:
    return hashlib.sha256(module).hexdigest()


def request_for(
    module: bytes, options: CompileOptions | None, cache: bool, priority: Priority | None
) -> dict[str, Any]:
    request = options.model_dump(mode="json", exclude_defaults=True) if options else {}
    if priority:
        request["priority"] = priority
    if cache:
        return request | {"module": digest_of(module)}
    return inlined(request, module) | {"cache": False}  # An upload would stay in the cache.


def inlined(request: dict[str, Any], module: bytes) -> dict[str, Any]:
    rest = {name: value for name, value in request.items() if name != "module"}
    return rest | {"bitcode": base64.b64encode(module).decode()}


def upload(session: Session, module: bytes) -> Steps[str]:
    """Store the module unless the service has it, and return its SHA-256."""
    digest = digest_of(module)
    try:
        found = (yield from session.call("HEAD", f"/v1/modules/{digest}")).is_success
    except IrforgeError as error:
        if error.__cause__:
            raise
        found = False  # A refused HEAD has no body. The PUT's refusal will say why.
    if not found:
        yield from store(session, module)
    return digest


def store(session: Session, module: bytes) -> Steps[None]:
    yield from session.fetch(
        StoredModule, "PUT", f"/v1/modules/{digest_of(module)}", content=module
    )


def post(
    session: Session,
    shape: type[T],
    path: str,
    module: bytes,
    request: dict[str, Any],
    *,
    once: bool = False,
) -> Steps[T]:
    """Send a request about one module."""
    return supplying(
        lambda: store(session, module),
        lambda: session.fetch(shape, "POST", path, once=once, json=request),
        lambda: session.fetch(shape, "POST", path, once=once, json=inlined(request, module)),
    )


def supplying(
    supply: Callable[[], Steps[None]],
    ask: Callable[[], Steps[T]],
    ask_inline: Callable[[], Steps[T]] | None = None,
) -> Steps[T]:
    """Ask first, so that a module which is there, or a cached result, costs one request.

    `ask_inline` carries the module itself, for a key that may not upload.
    """
    for _ in range(_UPLOAD_ROUNDS):
        try:
            return (yield from ask())
        except IrforgeError as error:
            if error.code != "module_not_found":
                raise
            if ask_inline and error.members.get("read_only"):
                ask = ask_inline
                break
        yield from supply()
    return (yield from ask())
