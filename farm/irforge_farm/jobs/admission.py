"""How jobs enter the farm: answered from the cache, joined to work in flight, or queued."""

import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import orjson

from irforge.errors import ServiceError, problem
from irforge_farm.accounts.tenants import ANONYMOUS
from irforge_farm.database import names
from irforge_farm.farm import Farm
from irforge_farm.jobs.orders import OPTIONS, Inputs, Order, result_key
from irforge_farm.jobs.roster import Build, toolchain_of
from irforge_farm.store.blobs import new_holder
from irforge_farm.store.cache import Outcome
from irforge_farm.store.caps import Caps, refusal
from irforge_farm.store.data import Blob

_LOOKS = 3
"""How often the cache is searched, if results keep arriving in it meanwhile."""


class NewJob(NamedTuple):
    id: str
    build: str
    order: Order
    inputs: Inputs
    result: str
    """Its key in the cache. Without `cache`, it is this job's alone, so nothing is shared."""

    @classmethod
    def of(cls, tenant: str, build: Build, order: Order, inputs: Inputs) -> "NewJob":
        job_id = secrets.token_hex(16)
        result = cache_key(tenant, build, order, inputs) if order.cache else job_id
        return cls(job_id, build.id, order, inputs, result)

    def described(self, tenant: str, **record: object) -> dict[str, Any]:
        """For the step `admit`, as a job that has yet to get its `work` or its `ending`."""
        toolchain = toolchain_of(self.build)
        fields = {"toolchain": toolchain, "priority": self.order.priority, "attempts": 0}
        return {"name": names.job(tenant, self.id), "record": {**fields, "cached": 1, **record}}

    def blobs(self) -> dict[str, Blob]:
        return {**self.inputs, OPTIONS: Blob.of(self.order.options.encode())}

    def work(self, tenant: str, blobs: Inputs) -> dict[str, object]:
        return {
            "id": self.id,
            "tenant": tenant,
            "kind": self.order.kind,
            "build": self.build,
            "priority": self.order.priority,
            "inputs": orjson.dumps({name: blob.digest for name, blob in blobs.items()}).decode(),
            "result": self.result,
            "cache": int(self.order.cache),
            "attempts": 0,
        }


class Parent(NamedTuple):
    """Running work that starts a round."""

    work: str
    token: str
    notes: Blob
    """What it will need when the round has ended."""
    kept: Sequence[Blob]
    """What its later rounds will need."""
    private: bool
    number: int
    """Of the round, counted from 1 since the work last started over."""
    progress: str | None
    """JSON for its jobs' records, which holds no text of a user's."""

    @property
    def blobs(self) -> list[Blob]:
        return [self.notes, *self.kept]

    def described(self) -> dict[str, object]:
        digests = {"notes": self.notes.digest, "kept": [blob.digest for blob in self.kept]}
        return self._asdict() | digests


def cache_key(tenant: str, build: Build, order: Order, inputs: Inputs) -> str:
    digests = {name: blob.digest for name, blob in inputs.items()}
    return result_key(tenant, build.code.scope(order.options), order, digests)


def caps_of(farm: Farm, tenant: str) -> Caps:
    return farm.store.caps(farm.settings.for_anonymous() if tenant == ANONYMOUS else None)


async def admit(
    farm: Farm,
    tenant: str,
    jobs: Sequence[NewJob],
    record: Mapping[str, object],
    *,
    batch: str | None = None,
    parent: Parent | None = None,
    known_misses: bool = False,
) -> None:
    """Make all the jobs, or raise and make none. Each gets the fields of `record`.

    Children are never refused: a result must not depend on the load.
    """
    holder, caps = new_holder(), None if parent else caps_of(farm, tenant)
    blobs = {job.id: job.blobs() for job in jobs}
    private = {b.digest for job in jobs if not job.order.cache for b in blobs[job.id].values()}
    if parent and parent.private:
        private.update(blob.digest for blob in parent.blobs)
    try:
        for look in range(_LOOKS):
            skip = known_misses and not look
            hits = {} if skip else await _hold_hits(farm, tenant, holder, jobs, not parent)
            misses = [job for job in jobs if job.result not in hits]
            needed = [blob for job in misses for blob in blobs[job.id].values()]
            if parent:  # What it kept in an earlier round is held, but need not be cached.
                earlier = [blob for blob in parent.kept if blob.data is None]
                needed = [blob for blob in (*needed, *parent.blobs) if blob not in earlier]
            # Where a digest comes both with its data and without, the data must win.
            needed.sort(key=lambda blob: blob.data is not None)
            missing = await farm.store.hold(
                tenant,
                holder,
                needed,
                caps=caps,
                private=private,
                durably="retention" in record,
                new_work=not parent,
            )
            if missing:
                raise problem(
                    "module_not_found", "Upload the module with PUT /v1/modules/{sha256} first."
                )
            described = [job.described(tenant, **record) for job in jobs]
            for job, each in zip(jobs, described, strict=True):
                if hit := hits.get(job.result):
                    each["ending"] = ending(hit)
                else:
                    each["work"] = job.work(tenant, blobs[job.id])
                    each["unless_cached"] = job.order.cache and look < _LOOKS - 1
            answer = await farm.steps.take(
                "admit",
                tenant=tenant,
                holder=holder,
                jobs=described,
                batch=batch and names.batch(tenant, batch),
                parent=parent and parent.described(),
                caps=caps,
            )
            if not answer:
                return
            if caps and "refusal" in answer:
                raise refusal(answer["refusal"], caps)
        raise problem("unavailable", "Redis restarted and lost the request. Send it again.")
    except BaseException:
        with suppress(ServiceError):  # Or else its lease runs out.
            await farm.steps.take("remove", record=holder, tidy=True)
        raise


def ending(outcome: Outcome) -> dict[str, str]:
    return {"status": "failed" if outcome.failed else "succeeded", "outcome": outcome.blob.digest}


async def _hold_hits(
    farm: Farm, tenant: str, holder: str, jobs: Sequence[NewJob], new_work: bool
) -> dict[str, Outcome]:
    hits = await farm.cache.find(tenant, list({job.result for job in jobs if job.order.cache}))
    if not hits:
        return hits
    blobs = [hit.blob for hit in hits.values()]
    evicted = await farm.store.hold(tenant, holder, blobs, new_work=new_work)
    return {name: hit for name, hit in hits.items() if hit.blob.digest not in evicted}
