"""Work that starts rounds of children."""

import asyncio
import random

import pytest

from irforge.errors import IrforgeError, problem
from irforge_farm.database import names
from irforge_farm.database.names import key
from irforge_farm.jobs import admission
from irforge_farm.jobs.admission import NewJob
from irforge_farm.jobs.purge import purge
from tests.farm.jobs.bench import (
    OLD,
    PART,
    TENANT,
    children,
    compiled,
    modules,
    request,
)
from tests.support import records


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
    assert len(records.batches(bench.redis)) == 1
    child, third = bench.drain()
    assert (child.module, third.ended.notes) == (b"c", b"later notes")
    assert children(third) == compiled([b"c"]) + compiled([b"a"], reused=True)
    assert bench.state(job)[1:3] == ("succeeded", 1)


def test_a_parent_with_many_rounds_outlasts_lost_workers_and_holds_only_its_latest_notes(bench):
    job, rounds = bench.submit(b"whole"), 250
    for number in range(rounds):
        bench.beat()
        if number % 50 == 49:
            bench.lose(bench.claim()), bench.lose(bench.claim())
        notes, progress = random.Random(number).randbytes(10_000), f'{{"round":{number}}}'
        bench.run(bench.claim().start_round(bench.build, [], notes, progress=progress))
    assert bench.state(job).progress == {"round": rounds - 1}
    assert int(bench.redis.hget(key("usage", TENANT), "queued:bytes")) < 20_000
    bench.drain()
    assert (bench.state(job)[1:3], bench.state(job).progress) == (("succeeded", 11), None)


def test_a_parent_that_gets_no_further_is_given_up(bench):
    job = bench.split(b"whole", [])
    bench.plan(bench.claim(), [])
    for _ in range(3):
        bench.lose(bench.claim())
    assert "lost its worker 3 times" in bench.state(job).error["detail"]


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
