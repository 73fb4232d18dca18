"""Jobs, work and rounds in a real Redis. The tests take the worker's steps, and choose their order.

Real workers run the same steps in tests/faults/test_split_jobs.py.
"""

import asyncio
import random

import pytest
import redis

from irforge.errors import IrforgeError, problem
from irforge_farm.database import names
from irforge_farm.database.names import key
from irforge_farm.farm import Farm
from irforge_farm.jobs import admission, upkeep
from irforge_farm.jobs.admission import NewJob
from irforge_farm.jobs.broker import LANES
from irforge_farm.jobs.dispatcher import Dispatcher
from irforge_farm.jobs.orders import Order
from irforge_farm.jobs.purge import purge
from irforge_farm.jobs.work import Work
from irforge_farm.settings import Settings
from irforge_farm.store import results
from irforge_farm.store.data import Blob
from tests.support import farm, records

TENANT, WHOLE, PART = "tenant", '{"split":true}', '{"split":false}'
OLD, NEW = "llvm.old", "llvm.new"


def object_of(module):
    return b"object of " + module


def request(module, options=WHOLE, priority="batch", cache=True):
    return Order("compile", options, None, cache, priority), {"module": Blob.of(module)}


class Bench:
    """One API process and one worker, whose tasks pass through Celery's real queues."""

    def __init__(self, url, client, run, offer):
        self.url, self.redis, self.run, self._offer = url, client, run, offer
        self.farm = Farm(Settings(redis_url=url, max_queued_bytes=500_000))
        self.api = Dispatcher(self.farm)
        self.staff(OLD)

    def staff(self, build, slots=100):
        self.build_id, self.slots = build, slots
        self.beat()

    def beat(self):
        offered = {self.build_id: self._offer(self.build_id)}
        self.run(self.farm.roster.advertise(self.build_id, self.slots, offered))
        self.run(self.farm.refresh())
        self.build = self.farm.roster.builds[self.build_id]

    def submit(self, module, tenant=TENANT, **how):
        self.beat()
        return self.run(self.api.submit(tenant, [request(module, **how)])).jobs[0].id

    def state(self, job):
        return self.run(self.api.states(TENANT, [job]))[0]

    def cancel(self, job):
        self.run(self.api.cancel(TENANT, [job]))

    def lists(self, *lanes):
        self.run(self.farm.broker.length("none"))  # Its one thread has then sent all tasks.
        queues = {f"irforge.{self.build_id}.{lane}": LANES[lane] for lane in lanes or LANES}
        return [f"{name}:{rank}" if rank else name for name, rank in queues.items()]

    def claim(self, *lanes):
        for name in self.lists(*lanes):
            while message := self.redis.rpop(name):
                work_id = message.partition(b'"argsrepr": "[\'')[2][:32].decode()
                if work := self.run(Work.claim(self.farm, work_id, "worker", [self.build_id])):
                    (work.module,) = self.run(work.read([work.inputs["module"]]))
                    work.ended = self.run(work.ended_round())
                    return work
        return None

    def is_wanted(self, work):
        return self.redis.hexists(key("work", work.id), "token")

    def plan(self, work, parts, notes=b"notes"):
        self.run(work.start_round(self.build, [request(part, PART) for part in parts], notes))

    def split(self, module, parts, **how):
        job, work = self.submit(module, **how), self.claim()
        assert (work.module, work.ended) == (module, None)
        self.plan(work, parts)
        return job

    def finish(self, work, error=None):
        if error:
            packed = results.pack_failure(work.id, error)
        else:
            packed = results.pack(work.id, {"object": object_of(work.module)}, b"{}", b"[]")
        options = WHOLE if work.inputs["options"] == Blob.of(WHOLE.encode()).digest else PART
        name = admission.cache_key(work.tenant, self.build, *request(work.module, options))
        cached = work.cache and not error
        self.run(work.finish(packed, failed=bool(error), cache_key=name if cached else None))

    def lapse(self, record):
        self.redis.zadd(key("leases"), {record: 0}, xx=True)
        self.sweep()

    def lose(self, work):
        self.lapse(key("work", work.id))

    def sweep(self):
        """Only the leases that a test has chosen lapse, however slowly it runs."""
        for name in self.redis.zrangebyscore(key("leases"), 1, "+inf"):
            self.redis.zadd(key("leases"), {name: 1 << 50})
        seconds, _ = self.redis.time()  # A last turn in the future: one is due, with no outage.
        self.redis.hset(key("sweep"), mapping={"last": (seconds + 600) * 1000, "resumed": 0})
        self.run(upkeep.tend_jobs(self.farm))

    def drain(self):
        """Finishes all that is queued, and answers the work."""
        done = []
        while work := self.claim():
            done.append(work)
            self.finish(work)
        return done

    def purge(self, tenant=TENANT):
        self.run(purge(self.farm, tenant))

    def cached(self):
        return set(self.redis.keys(key("result", "*")))


@pytest.fixture(scope="module")
def store():
    with farm.redis_server() as server:
        yield server


@pytest.fixture
def bench(store, offer):
    with redis.Redis.from_url(store.url) as client, asyncio.Runner() as loop:
        client.flushall()
        bench = Bench(store.url, client, loop.run, offer)
        yield bench
        assert records.unfinished(client) == []
        bench.purge(), bench.purge("other")
        loop.run(bench.farm.close())
        assert records.of_jobs(client) == []
        assert client.keys(key("blob*")) + client.hkeys(key("totals")) == []


def modules(works):
    return [work.module for work in works]


def children(work):
    return [(bytes(child.outcome.outputs["object"]), child.reused) for child in work.ended.children]


def compiled(parts, reused=False):
    return [(object_of(part), reused) for part in parts]


def test_children_come_back_in_order_and_the_parent_stays_one_running_job(bench):
    parts = [b"ccc", b"bb", b"a"]
    job = bench.submit(b"whole")
    parent = bench.claim()
    began = bench.state(job)
    bench.plan(parent, parts)
    running = [bench.claim() for _ in parts]
    assert modules(running) == parts
    for child in reversed(running):
        bench.finish(child)
        assert bench.state(job) == began
    (join,) = bench.drain()
    assert (join.module, join.ended.notes, children(join)) == (b"whole", b"notes", compiled(parts))
    ended = bench.state(job)
    assert (began.status, ended.status) == ("running", "succeeded")
    assert (ended.attempts, ended.started) == (1, began.started)


def test_children_take_their_parents_place_ahead_of_the_backlog(bench):
    bench.staff(OLD, slots=1)
    bench.submit(b"whole")
    later = [b"%d" % n for n in range(70)]
    bench.run(bench.api.submit(TENANT, [request(module) for module in later]))
    bench.plan(bench.claim(), [b"a", b"b"])
    order = modules(bench.drain())
    assert order[:33] == [*later[:31], b"a", b"b"]
    assert order.index(b"whole") < order.index(later[-1])


def test_a_parent_with_two_rounds(bench):
    job = bench.split(b"whole", [b"a", b"b"])
    bench.finish(bench.claim()), bench.finish(bench.claim())
    second = bench.claim()
    assert children(second) == compiled([b"a", b"b"])
    bench.plan(second, [b"c", b"a"], b"later notes")
    assert len(bench.redis.keys(key("batch", "*"))) == 1
    child, third = bench.drain()
    assert (child.module, third.ended.notes) == (b"c", b"later notes")
    assert children(third) == compiled([b"c"]) + compiled([b"a"], reused=True)
    assert bench.state(job)[1:3] == ("succeeded", 1)


def test_a_round_without_children_ends_at_once(bench):
    bench.split(b"whole", [])
    (join,) = bench.drain()
    assert join.ended == (b"notes", [])


def test_an_edit_sends_only_its_new_part_whatever_the_cap_and_survives_a_purge(bench):
    parts = [random.Random(n).randbytes(600_000) for n in range(6)]
    bench.split(b"before", parts[:5])
    bench.drain()
    before = bench.redis.info("stats")["total_net_input_bytes"]
    bench.split(b"after", parts[1:])
    assert 600_000 < bench.redis.info("stats")["total_net_input_bytes"] - before < 800_000
    assert records.usage(bench.redis, TENANT, "queued") > 1_500_000
    bench.purge()
    _, join = bench.drain()
    assert children(join) == compiled(parts[1:5], reused=True) + compiled(parts[5:])


def test_a_part_that_is_evicted_while_the_round_starts_is_compiled(bench, monkeypatch):
    part = random.Random(0).randbytes(10_000)
    bench.split(b"before", [part])
    bench.drain()
    bench.submit(b"after")
    parent, find = bench.claim(), bench.farm.cache.find

    async def find_and_evict(*wanted):
        found = await find(*wanted)
        await purge(bench.farm, TENANT)
        return found

    monkeypatch.setattr(bench.farm.cache, "find", find_and_evict)
    bench.plan(parent, [part, b"b"])
    assert modules(bench.drain()) == [part, b"b", b"after"]


def test_a_plan_whose_parts_are_all_cached_goes_straight_to_the_join(bench):
    parts = [b"%d" % n for n in range(300)]
    bench.split(b"before", parts)
    assert len(bench.drain()) == 301
    bench.split(b"after", parts)
    (join,) = bench.drain()
    assert children(join) == compiled(parts, reused=True)


def test_without_cache_no_part_is_reused_shared_or_stored(bench):
    bench.split(b"cached", [b"a"])
    bench.drain()
    stored = bench.cached()
    for module in (b"one", b"two"):
        bench.submit(module, cache=False)
    for work in [bench.claim(), bench.claim()]:
        bench.plan(work, [b"a", b"b"])
    done = bench.drain()
    assert modules(done) == [b"a", b"b", b"a", b"b", b"one", b"two"]
    assert children(done[-1]) == compiled([b"a", b"b"])
    assert bench.cached() == stored


def test_the_join_gets_failures_too(bench):
    bench.split(b"whole", [b"slow", b"lost"])
    bench.finish(bench.claim(), problem("timeout", "Too slow."))
    for _ in range(3):
        bench.lose(bench.claim())
    (join,) = bench.drain()
    assert [child.outcome.code for child in join.ended.children] == ["timeout", "unavailable"]


def test_a_parent_whose_childs_outcome_is_lost_starts_over(bench):
    job = bench.split(b"whole", [b"a"])
    work, before = bench.claim(), set(bench.redis.keys(key("blob", "*")))
    bench.finish(work)
    bench.redis.delete(*set(bench.redis.keys(key("blob", "*"))) - before)
    with pytest.raises(IrforgeError, match="lost a part"):
        bench.claim()
    bench.lapse(key("work", job))
    (again,) = bench.drain()
    assert (again.ended, bench.state(job).attempts) == (None, 2)


def test_cancelling_spares_only_the_parts_that_others_want(bench):
    first = bench.split(b"first", [b"running", b"shared", b"asked", b"own"])
    running = bench.claim()
    bench.split(b"second", [b"shared"], priority="interactive")
    bench.submit(b"asked", options=PART)
    bench.cancel(first)
    bench.run(asyncio.wait_for(running.keep_lease(), 60))
    shared, join, asked = bench.drain()
    assert modules([shared, join, asked]) == [b"shared", b"second", b"asked"]
    assert (shared.background, asked.background) == (False, True)
    assert children(join) == compiled([b"shared"], reused=True)


def test_parts_go_when_the_callers_api_process_does(bench):
    job = NewJob.of(TENANT, bench.build, *request(b"whole"))
    bench.run(admission.admit(bench.farm, TENANT, [job], {"waits": 1}))
    bench.plan(bench.claim(), [b"a", b"b", b"c"])
    running = bench.claim()
    bench.lapse(names.job(TENANT, job.id))
    assert not bench.is_wanted(running) and not bench.claim()


@pytest.mark.parametrize("moment", ["planning", "waiting"])
def test_an_interactive_request_promotes_the_parts_and_not_the_waiting_parent(bench, moment):
    bench.submit(b"whole")
    work = bench.claim()
    if moment == "planning":
        bench.submit(b"whole", priority="interactive")
    bench.plan(work, [b"a", b"b"])
    if moment == "waiting":
        bench.submit(b"whole", priority="interactive")
    assert bench.redis.llen(*bench.lists("interactive")) == 2
    done = bench.drain()
    assert modules(done) == [b"a", b"b", b"whole"]
    assert not any(work.background for work in done)


def test_each_lost_step_is_retried_and_its_late_answer_ignored(bench):
    job = bench.submit(b"whole")
    late = bench.claim()
    bench.lose(late)
    bench.plan(late, [b"late"])
    bench.plan(bench.claim(), [b"a"])
    bench.lose(bench.claim())
    bench.finish(bench.claim())
    bench.lose(bench.claim())
    (join,) = bench.drain()
    assert children(join) == compiled([b"a"])
    assert bench.state(job)[1:3] == ("succeeded", 3)


def test_a_lost_task_is_sent_again_though_later_ones_keep_the_queue_full(bench):
    bench.submit(b"lost")
    bench.redis.delete(*bench.lists())
    (lost,) = bench.redis.zrange(waiting := key("in-celery", f"{OLD}.batch"), 0, -1)
    bench.redis.zadd(waiting, {lost: 1})
    bench.submit(b"later")
    bench.sweep()
    assert modules(bench.drain()) == [b"later", b"lost"]


@pytest.mark.parametrize("step", ["admit", "finish"])
def test_a_step_whose_blobs_a_failover_has_lost_writes_them_again(bench, monkeypatch, step):
    module, hold = random.Random(0).randbytes(10_000), bench.farm.store.hold

    async def hold_and_lose(tenant, holder, *blobs, **how):
        monkeypatch.undo()
        missing = await hold(tenant, holder, *blobs, **how)
        await bench.farm.store.release(holder)
        return missing

    if step == "admit":
        monkeypatch.setattr(bench.farm.store, "hold", hold_and_lose)
    job, work = bench.submit(module), bench.claim()
    if step == "finish":
        monkeypatch.setattr(bench.farm.store, "hold", hold_and_lose)
    bench.finish(work)
    answer = bench.run(bench.api.result(TENANT, job))
    assert bytes(answer.result.outputs["object"]) == object_of(module)


@pytest.mark.parametrize("ended_parts", [1, 3])
def test_a_parent_that_moves_to_another_build_plans_again(bench, ended_parts):
    job = bench.split(b"whole", [b"a", b"b", b"c"])
    for _ in range(ended_parts):
        bench.finish(bench.claim())
    bench.run(bench.farm.roster.withdraw(OLD))
    bench.staff(NEW)
    bench.sweep()
    for _ in range(3 - ended_parts):
        bench.finish(bench.claim())
    bench.beat(), bench.sweep()
    work = bench.claim()
    assert work.ended is None
    bench.plan(work, [b"a"])
    assert children(bench.drain()[-1]) == compiled([b"a"])
    assert bench.state(job)[1:3] == ("succeeded", 1)


def test_a_parent_fails_when_its_toolchain_has_lost_all_workers(bench):
    job = bench.split(b"whole", [b"a", b"b"])
    bench.run(bench.farm.roster.withdraw(OLD))
    bench.redis.hset(key("history"), OLD, "[0, 0, 0]")
    bench.sweep(), bench.sweep()
    assert bench.state(job).error["code"] == "no_worker"


@pytest.mark.parametrize("seed", range(10))
def test_any_order_of_steps_ends_every_job_and_leaves_nothing(bench, seed):
    choose = random.Random(seed)
    parts = [choose.randbytes(choose.choice([10, 5000])) for _ in range(12)]
    plans = {b"whole %d" % n: [choose.choices(parts, k=3) for _ in range(n % 3)] for n in range(8)}
    bench.staff(OLD, slots=2)
    jobs, callers, running = {}, [], []

    def advance(work):
        rounds, done = plans.get(work.module, []), int(work.ended.notes) if work.ended else 0
        if done:
            assert [made for made, _ in children(work)] == list(map(object_of, rounds[done - 1]))
        if done < len(rounds):
            return bench.plan(work, rounds[done], b"%d" % (done + 1))
        return bench.finish(work)

    def submit(waits):
        module, tenant = choose.choice(list(plans)), choose.choice([TENANT, TENANT, "other"])
        how = {"priority": choose.choice(["batch", "interactive"]), "cache": choose.random() < 0.7}
        if waits:
            job = NewJob.of(tenant, bench.build, *request(module, **how))
            bench.run(admission.admit(bench.farm, tenant, [job], {"waits": 1}))
            callers.append(names.job(tenant, job.id))
        else:
            jobs[tenant, bench.submit(module, tenant, **how)] = module

    steps = ["submit", "wait", "leave", "cancel", "evict", "lose", *4 * ["claim", "advance"]]
    for _ in range(150):
        step = choose.choice(steps)
        if step in ("submit", "wait"):
            submit(step == "wait")
        elif step == "leave" and callers:
            bench.beat()
            bench.lapse(callers.pop(choose.randrange(len(callers))))
        elif step == "cancel" and jobs:
            tenant, job = choose.choice(list(jobs))
            bench.run(bench.api.cancel(tenant, [job]))
        elif step == "evict":
            cached = bench.redis.zrange(key("cached"), 0, -1)
            bench.run(bench.farm.store.uncache([name.decode() for name in cached]))
        elif step == "claim" and (work := bench.claim()):
            running.append(work)
        elif step in ("lose", "advance") and running:
            work = running.pop(choose.randrange(len(running)))
            if step == "lose" and bench.redis.hget(key("work", work.id), "attempts") == b"1":
                bench.beat()
                bench.lose(work)
            advance(work)  # Too late, if it was lost.
    while work := running.pop() if running else bench.claim():
        advance(work)
    for caller in callers:
        bench.lapse(caller)

    def ending(tenant, job):
        try:
            made = bench.run(bench.api.result(tenant, job)).result.outputs["object"]
        except IrforgeError as error:
            return error.code
        return bytes(made) == object_of(jobs[tenant, job])

    assert {True} <= {ending(*job) for job in jobs} <= {True, "cancelled"}


@pytest.mark.parametrize("theirs", ["batch", "interactive"])
@pytest.mark.parametrize("ours", ["batch", "interactive"])
def test_only_a_tenant_that_is_crowded_out_goes_by_express_and_one_at_a_time(bench, theirs, ours):
    bench.staff(OLD, slots=2)
    for module in (b"1", b"2", b"3"):
        bench.submit(module, "other", priority=theirs)
    hogs = [bench.claim(theirs), bench.claim(theirs)]
    assert not bench.claim("express")
    for module in (b"a", b"b"):
        bench.submit(module, priority=ours)
    for module in (b"a", b"b"):
        work = bench.claim("express")
        assert (work.module, work.background, bench.claim("express")) == (module, False, None)
        bench.finish(work)
    for hog in hogs:
        bench.finish(hog)
    assert modules(bench.drain()) == [b"3"]
