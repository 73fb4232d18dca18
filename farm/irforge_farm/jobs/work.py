"""A worker's steps with one piece of work: claim it, keep its lease, and end it."""

import asyncio
import secrets
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, Self

import orjson

from irforge.errors import IrforgeError, ServiceError, problem
from irforge_farm.database import names
from irforge_farm.farm import Farm
from irforge_farm.jobs import admission
from irforge_farm.jobs.admission import NewJob, Parent
from irforge_farm.jobs.broker import EXPRESS
from irforge_farm.jobs.news import CHANNEL
from irforge_farm.jobs.orders import Inputs, Order
from irforge_farm.jobs.roster import Build
from irforge_farm.jobs.states import Record, is_loss, read_records, results_of
from irforge_farm.store.blobs import SMALL_BYTES, new_holder
from irforge_farm.store.cache import Outcome
from irforge_farm.store.data import Blob
from irforge_farm.store.results import Result

_RENEW_SECONDS = 0.2
"""Far more often than the lease needs, since this is also how a cancellation arrives."""
_TOLD_BYTES = 64 * 1024


class Child(NamedTuple):
    outcome: Result | IrforgeError
    reused: bool


class EndedRound(NamedTuple):
    notes: bytes
    children: list[Child]
    """In the order that they were started in."""


class Work:
    def __init__(self, farm: Farm, record: Record, token: str) -> None:
        self._farm = farm
        self._record = record
        self._lease: dict[str, Any] = {"work": names.key("work", record["id"]), "token": token}
        self.id, self.tenant, self.build = record["id"], record["tenant"], record["build"]
        self.kind, self.cache = record["kind"], record["cache"] == "1"
        self.inputs: Mapping[str, str] = orjson.loads(record["inputs"])
        """Their digests, by name."""
        self.background = record["priority"] == "batch" and not record["queue"].endswith(EXPRESS)
        """Whether it should leave the CPU to all else."""
        self._rounds = 0
        """Those that it builds on."""
        self.lost = False
        """Nobody wants it any more, or it has passed to another worker."""

    @classmethod
    async def claim(
        cls, farm: Farm, work_id: str, worker: str, builds: Collection[str]
    ) -> Self | None:
        token = secrets.token_hex(8)
        record = await farm.steps.take(
            "claim",
            work=names.key("work", work_id),
            worker=worker,
            token=token,
            builds=dict.fromkeys(builds, True),
        )
        return cls(farm, record, token) if record else None

    async def keep_lease(self) -> None:
        """Run until cancelled."""
        while not self.lost:
            await asyncio.sleep(_RENEW_SECONDS)
            with suppress(ServiceError):
                self.lost = await self._farm.steps.take("renew", **self._lease) is False

    async def read(self, digests: Sequence[str]) -> list[bytes]:
        found = await self._farm.store.read_all(self.tenant, digests)
        if lost := [digest for digest, data in zip(digests, found, strict=True) if data is None]:
            detail = (
                "The worker's store lacks an input. Send it again; if that does not help, the API "
                "and the workers do not have the same IRFORGE_STORE_URL."
            )
            raise problem("module_not_found", detail, missing=lost)
        return [bytes(data) for data in found if data is not None]

    async def ended_round(self) -> EndedRound | None:
        """None if there has been none, if another build had a hand in it, or if some is lost."""
        if "round" not in self._record:
            return None
        fields = ("jobs", "notes", "build")
        found = await self._farm.database.send("HMGET", self._record["round"], *fields)
        jobs, notes, build = ((value or b"").decode() for value in found)
        records = await read_records(self._farm, self.tenant, list(map(names.id_in, jobs.split())))
        if {build, *(record.get("build", build) for record in records.values())} != {self.build}:
            return None
        outcomes = await results_of(self._farm, self.tenant, list(records.values()))
        children = [
            Child(outcome, reused=isinstance(outcome, Result) and record["cached"] == "1")
            for outcome, record in zip(outcomes, records.values(), strict=True)
        ]
        kept = await self._farm.store.read(self.tenant, notes)
        errors = [outcome for outcome, _ in children if isinstance(outcome, IrforgeError)]
        if kept is not None and not any(map(is_loss, errors)):
            self._rounds = int(self._record.get("rounds", 1))
            return EndedRound(bytes(kept), children)
        if "resumes" in self._record:  # Starting over costs an attempt, so there is an end.
            raise problem("unavailable", "The store has lost a part of the job.")
        return None

    async def start_round(
        self,
        build: Build,
        children: Sequence[tuple[Order, Inputs]],
        notes: bytes,
        kept: Sequence[Blob] = (),
        progress: str | None = None,
    ) -> None:
        """Give up the slot until the children have ended. They are queued in this order."""
        jobs = [
            NewJob.of(self.tenant, build, order._replace(cache=self.cache), inputs)
            for order, inputs in children
        ]
        parent = Parent(
            **self._lease,
            notes=Blob.of(notes),
            kept=kept,
            private=not self.cache,
            number=self._rounds + 1,
            progress=progress,
        )
        batch = secrets.token_hex(16)
        await admission.admit(self._farm, self.tenant, jobs, {}, batch=batch, parent=parent)

    async def finish(self, packed: bytes, *, failed: bool, cache_key: str | None) -> None:
        """Callers that wait are told a small outcome as soon as asking again would be a hit.

        Without `cache`, they are told once nothing of their request is left.
        """
        farm, holder = self._farm, new_holder()
        outcome = Outcome(await _as_blob(packed), failed)
        stored = bool(cache_key) and len(packed) > SMALL_BYTES
        told = len(packed) <= _TOLD_BYTES and not self.lost
        subject = self._record["result"].encode()
        tell = [("PUBLISH", CHANNEL, subject + b" " + packed)] if told else []

        async def end(stored: bool) -> Any:
            if stored:
                await farm.store.refresh()
            return await farm.steps.take(
                "finish",
                **self._lease,
                holder=holder,
                ending=admission.ending(outcome) if stored else {},
                told=told,
                caps=farm.store.caps(),
                tidy=not self.cache,
            )

        if cache_key and stored:
            await self._hold(holder, outcome.blob)
            await farm.cache.put_held(self.tenant, cache_key, outcome, *tell)
        elif cache_key:
            await farm.cache.put_small(cache_key, packed, *tell)
        while await end(stored):
            await self._hold(holder, outcome.blob)
            stored = True
        if not cache_key:
            await farm.database.send_all(tell)

    async def retry(self, packed_failure: bytes) -> None:
        """Queue it again, or fail if this was the last attempt."""
        failure, holder = Outcome(Blob.of(packed_failure), failed=True), new_holder()
        try:
            await self._hold(holder, failure.blob)
            ending = admission.ending(failure)
        except ServiceError:
            ending = {"status": "failed", "fault": "unstored"}
        await self._farm.steps.take("retry", **self._lease, ending=ending)
        await self._farm.store.release(holder)

    async def give_back(self) -> None:
        """Queue it again without counting the attempt."""
        await self._farm.steps.take("retry", **self._lease, untried=True)

    async def _hold(self, holder: str, blob: Blob) -> None:
        private = () if self.cache else [blob.digest]
        try:
            await self._farm.store.hold(
                self.tenant, holder, [blob], private=private, new_work=False
            )
        except ServiceError:
            await self._farm.store.release(holder)
            raise


async def _as_blob(packed: bytes) -> Blob:
    """Hashing much would hold up the lease."""
    return (
        Blob.of(packed) if len(packed) <= _TOLD_BYTES else await asyncio.to_thread(Blob.of, packed)
    )
