"""The methods that both clients have."""

from collections.abc import Callable, Coroutine
from functools import wraps
from typing import TYPE_CHECKING, Any, Concatenate, Generic, ParamSpec, Protocol, overload

from irforge.client import (
    batches,
    comparisons,
    compiles,
    farm,
    jobs,
    modules,
    runs,
    shares,
    shrinks,
    whole,
)
from irforge.client.session import Session, Steps, T

P = ParamSpec("P")


class _Awaiting(Protocol):
    async def aclose(self) -> None: ...


class _Operation(Generic[P, T]):
    """Each client class replaces it by a real method, whose type `__get__` describes."""

    def __init__(self, steps: Callable[Concatenate[Session, P], Steps[T]]) -> None:
        self.steps = steps

    if TYPE_CHECKING:

        @overload
        def __get__(self, client: _Awaiting, _: type) -> Callable[P, Coroutine[Any, Any, T]]: ...
        @overload
        def __get__(self, client: "Operations", _: type) -> Callable[P, T]: ...
        @overload
        def __get__(self, client: None, _: type) -> Callable[..., Any]: ...
        def __get__(self, client: Any, _: type) -> Any: ...


class Operations:
    compile = _Operation(compiles.compile_json)
    compile_to = _Operation(compiles.compile_raw)
    compile_whole = _Operation(whole.compile_whole)
    shrink = _Operation(shrinks.shrink)
    listing = _Operation(compiles.listing)
    compare = _Operation(comparisons.compare)
    trace_step = _Operation(compiles.trace_step)
    run = _Operation(runs.run)
    prototype = _Operation(runs.prototype)
    bisect = _Operation(runs.bisect)
    upload = _Operation(modules.upload)
    submit = _Operation(jobs.submit)
    job = _Operation(jobs.job)
    wait = _Operation(jobs.wait)
    result = _Operation(jobs.result)
    artifact = _Operation(jobs.artifact)
    cancel = _Operation(jobs.cancel)
    compile_batch = _Operation(batches.compile_batch)
    submit_batch = _Operation(batches.submit_batch)
    wait_batch = _Operation(batches.wait_batch)
    cancel_batch = _Operation(batches.cancel_batch)
    share = _Operation(shares.share)
    shared = _Operation(shares.shared)
    unshare = _Operation(shares.unshare)
    toolchains = _Operation(farm.toolchains)
    passes = _Operation(farm.passes)
    targets = _Operation(farm.targets)
    status = _Operation(farm.status)
    purge = _Operation(farm.purge)

    _method: Callable[[Callable[..., Steps[Any]]], Callable[..., Any]]
    """Makes the method that carries out an operation's steps."""

    def __init_subclass__(cls) -> None:
        for name, member in vars(Operations).items():
            # A client's own subclasses inherit its methods, and may override them.
            if isinstance(member, _Operation) and getattr(cls, name) is member:
                setattr(cls, name, wraps(member.steps)(cls._method(member.steps)))
