"""Jobs end rightly when a step, a task, a blob or a worker is lost."""

import random

import pytest

from irforge.errors import IrforgeError
from irforge_farm.database import names
from irforge_farm.database.names import key
from irforge_farm.jobs import admission
from irforge_farm.jobs.admission import NewJob
from tests.farm.jobs.bench import (
    NEW,
    OLD,
    TENANT,
    children,
    compiled,
    modules,
    object_of,
    request,
)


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
