"""Synchronous compiles. Identical requests to one API process wait together, as one flight."""

import asyncio
import contextlib
import secrets
from dataclasses import dataclass, field

from irforge.errors import IrforgeError, ServiceError, problem
from irforge_workers.farm import admission, keys, records
from irforge_workers.farm.admission import Request
from irforge_workers.farm.link import Link
from irforge_workers.farm.notices import Notices, Switchboard, next_notice
from irforge_workers.farm.registry import Registry
from irforge_workers.farm.tenants import ANONYMOUS
from irforge_workers.settings import Settings

_CHECK_SECONDS = 1.0
_OUTAGE_CHECKS = 5
"""How many checks in a row may find Redis down before a waiting request gives up."""
_SUBMISSIONS = 3

_CHECK = records.script(
    """
local work, outcome, result = unpack(KEYS)
local build, worker = unpack(call('HMGET', work, 'build', 'worker'))
if not build then
  local stored = call('GETDEL', outcome) or call('GET', result)
  return stored and {'stored', stored} or {'missing', ''}
end
if ARGV[2] == 'stay' and (worker or staffed(build)) then return {'waiting', ''} end
call('SREM', work .. ':waiters', ARGV[1])
discard_unwanted(work)
return {'no_worker', ''}
""",
    even_when_full=True,
)


@dataclass
class _Flight:
    id: str
    callers: int = 0
    task: asyncio.Task[tuple[bytes, bool]] = field(init=False)


class Flights:
    def __init__(
        self, settings: Settings, link: Link, registry: Registry, switchboard: Switchboard
    ) -> None:
        self._settings = settings
        self._anonymous_settings = settings.for_anonymous()
        self._link = link
        self._registry = registry
        self._switchboard = switchboard
        self._flights: dict[tuple[str, str], _Flight] = {}
        self._tasks: set[asyncio.Task[tuple[bytes, bool]]] = set()

    async def join(self, tenant: str, request: Request, result_key: str) -> tuple[bytes, bool]:
        """The packed outcome, and whether it was compiled for someone else."""
        key = (result_key, request.priority)
        while True:
            flight = self._flights.get(key)
            if not flight or flight.task.done():
                request = request._replace(id=secrets.token_hex(16))
                flight = self._flights[key] = _Flight(request.id)
                flight.task = asyncio.create_task(self._fly(tenant, request, flight))
                self._tasks.add(flight.task)
                flight.task.add_done_callback(self._land)
            ours = flight.id == request.id
            flight.callers += 1
            try:
                packed, shared = await asyncio.shield(flight.task)
                return packed, shared or not ours
            except IrforgeError as error:
                # The first request may have named a module by digest that this one carries.
                if ours or error.code != "module_not_found":
                    raise
            finally:
                flight.callers -= 1
                if not flight.callers:
                    if self._flights.get(key) is flight:
                        del self._flights[key]
                    # Not by cancelling its task: its leaving must not overtake its submission.
                    self._switchboard.deliver(flight.id.encode())

    def _land(self, task: asyncio.Task[tuple[bytes, bool]]) -> None:
        self._tasks.remove(task)
        if not task.cancelled():
            task.exception()  # There may be nobody left to receive it.

    async def _fly(self, tenant: str, request: Request, flight: _Flight) -> tuple[bytes, bool]:
        waiter = f"{self._switchboard.inbox} {flight.id}"
        with self._switchboard.subscribe([flight.id]) as notices:
            for _ in range(_SUBMISSIONS):
                await self._await_listener()
                limits = self._anonymous_settings if tenant == ANONYMOUS else self._settings
                command = admission.wait(tenant, request, waiter, limits)
                state, value = await self._link.send(command)
                shared = True
                if state == b"waiting":
                    work = value.decode()
                    shared = work != keys.work(tenant, request.id)
                    names = [
                        work,
                        keys.outcome(tenant, flight.id),
                        keys.result_of(tenant, request.scope, request.digest),
                    ]
                    state, value = await self._wait(flight, names, waiter, notices)
                if state == b"stored":
                    return value, shared
                if state not in (b"missing", b"no_worker"):
                    raise admission.refusal(state, limits)
                await self._registry.refresh()  # Another build may have taken over.
                build = await self._registry.resolve(request.build.toolchain.name)
                request = request._replace(build=build)
        raise problem("unavailable", "The job was lost. Send the request again.")

    async def _await_listener(self) -> None:
        """Workers discard the work of a waiter whose process does not listen."""
        if not self._switchboard.listening.is_set():
            await self._link.send(("PING",))  # Fails at once in an outage.
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._switchboard.listening.wait(), _CHECK_SECONDS)

    async def _wait(
        self, flight: _Flight, names: list[str], waiter: str, notices: Notices
    ) -> tuple[bytes, bytes]:
        outages, state = 0, b"waiting"
        while flight.callers:
            notice = await next_notice(notices, _CHECK_SECONDS)
            if notice and notice[1]:
                return b"stored", notice[1]
            if state == b"missing":
                return state, b""
            try:
                state, stored = await self._link.send(_CHECK(names, waiter, "stay"))
            except ServiceError:
                outages += 1
                if outages == _OUTAGE_CHECKS:
                    raise
                continue
            # Work that has only just gone missing may have ended, with its outcome on the way.
            if state not in (b"waiting", b"missing"):
                return state, stored
            outages = 0
        await self._link.send(_CHECK(names, waiter, "leave"))
        raise problem("cancelled", "The job was cancelled.")
