"""Accepted jobs and their scheduling, with a real Redis and worker but without the routes."""

import asyncio
import functools
import os
import random
import shutil
import uuid
from contextlib import ExitStack, aclosing, asynccontextmanager
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
import redis

import irforge_passes
from irforge.errors import IrforgeError, problem
from irforge.models import CompileOptions
from irforge_engine.installations import find_installations
from irforge_farm.database.names import key
from irforge_farm.farm import Farm
from irforge_farm.jobs.dispatcher import Dispatcher
from irforge_farm.jobs.orders import to_compile
from irforge_farm.jobs.purge import purge
from irforge_farm.settings import Settings
from irforge_farm.status import read_status
from irforge_farm.store.data import Blob
from tests.service.samples import fresh, many_loops
from tests.support import farm, records
from tests.support.farm import paused

TOOLCHAIN = find_installations()[0].name


def start_worker(url, env=None):
    return farm.worker(url, {"IRFORGE_TOOLCHAINS": TOOLCHAIN} | (env or {}))


@pytest.fixture(scope="module")
def parts():
    with (
        farm.redis_server() as store,
        start_worker(store.url) as worker,
        redis.Redis.from_url(store.url) as client,
    ):
        worker.wait_until(lambda: client.exists(key("workers")))
        yield SimpleNamespace(url=store.url, redis=client, worker=worker)


@pytest.fixture
def tenant():
    return uuid.uuid4().hex


def in_a_loop(test):
    @functools.wraps(test)
    def run(**fixtures):
        asyncio.run(asyncio.wait_for(test(**fixtures), farm.START_SECONDS))

    return run


@asynccontextmanager
async def dispatching(url, **settings):
    dispatcher = Dispatcher(Farm(Settings(redis_url=url, **settings)))
    try:
        async with dispatcher.running():
            yield dispatcher
    finally:
        await dispatcher.farm.close()


def request(ir=None, priority="batch", **options):
    order = to_compile(CompileOptions(**options))._replace(priority=priority)
    return order, {"module": Blob.of((ir or fresh()).encode())}


def slow(priority="batch", loops=3000):
    return request(many_loops(loops), priority, emit=["object"])


async def submit(dispatcher, tenant, *requests, batch=False):
    return [job.id for job in (await dispatcher.submit(tenant, requests, batch=batch)).jobs]


async def ended(dispatcher, tenant, ids):
    async with asyncio.timeout(120):
        async for _ in dispatcher.watch(tenant, ids):
            pass
    states = await dispatcher.states(tenant, ids)
    assert [state.id for state in states] == list(ids)
    return states


async def until(condition):
    while not condition():
        await asyncio.sleep(0.01)


async def until_running(dispatcher, tenant, job):
    async with aclosing(dispatcher.watch(tenant, [job])) as changes:
        async for states in changes:
            if states and states[0].status == "running":
                return
    pytest.fail("it never ran")


async def refusal(awaitable):
    with pytest.raises(IrforgeError) as caught:
        await awaitable
    return caught.value.code


async def unreachable(*_, **__):
    raise problem("unavailable", "Redis cannot be reached.")


def busy_job_processes(worker):
    found = []
    for process in psutil.Process(worker.process.pid).children(recursive=True):
        try:
            is_job = "irforge_engine.sandbox.server" in process.parent().cmdline()
            if is_job and process.cpu_times().user > 0.05:
                found.append(process)
        except psutil.NoSuchProcess:
            pass
    return found


@in_a_loop
async def test_identical_requests_share_one_compile_and_cancel_apart(parts, tenant):
    same = request()
    async with dispatching(parts.url) as dispatcher:
        with paused(parts.worker):
            first, *others = await submit(dispatcher, tenant, *[same] * 20)
            callers = [asyncio.create_task(dispatcher.compile(tenant, *same)) for _ in range(20)]
            await until(lambda: len(parts.redis.keys(key("job", tenant, 32 * "?"))) == 40)
            callers.pop().cancel()
            assert (await dispatcher.cancel(tenant, [first]))[0].status == "cancelled"
            assert await refusal(dispatcher.result(tenant, others[0])) == "not_finished"
        answers = await asyncio.gather(*callers)
        await ended(dispatcher, tenant, others)
        answers += [await dispatcher.result(tenant, each) for each in others]
        assert await refusal(dispatcher.result(tenant, first)) == "cancelled"
        assert await refusal(dispatcher.result("another", others[0])) == "not_found"
    assert len(set(others)) == 19
    assert {answer.result.id for answer in answers} == {first}
    assert b"ret i32 42" in bytes(answers[-1].result.outputs["ir"])


@pytest.mark.parametrize("ending", ["job", "caller", "api"])
@in_a_loop
async def test_a_compile_that_nobody_wants_stops(parts, tenant, ending):
    async with dispatching(parts.url) as dispatcher:
        if ending == "job":
            ids = await submit(dispatcher, tenant, slow())
        else:
            caller = asyncio.create_task(dispatcher.compile(tenant, *slow("interactive")))
        await until(lambda: busy_job_processes(parts.worker))
        (process,) = busy_job_processes(parts.worker)
        assert os.sched_getscheduler(process.pid) == (os.SCHED_IDLE if ending == "job" else 0)
        process.suspend()  # So it cannot end by itself.
        if ending == "job":
            await dispatcher.cancel(tenant, ids)
        else:
            if ending == "api":  # It dies, and so can tell Redis nothing more.
                dispatcher.farm.steps.take = unreachable
            caller.cancel()
        await until(lambda: not process.is_running())
    await until(lambda: not records.unfinished(parts.redis))
    assert not parts.redis.keys(key("result", tenant, "*"))
    assert records.usage(parts.redis, tenant, "queued") == 0


@in_a_loop
async def test_interactive_work_has_a_slot_of_its_own_and_promotes_what_it_joins(parts, tenant):
    async with dispatching(parts.url) as dispatcher:
        order, inputs = request()
        blocker, behind, joined = await submit(
            dispatcher, tenant, slow(), request(), (order, inputs)
        )
        await until_running(dispatcher, tenant, blocker)
        answer = await dispatcher.compile(tenant, order._replace(priority="interactive"), inputs)
        assert answer.result.id == joined
        await ended(dispatcher, tenant, [joined])
        states = await dispatcher.states(tenant, [blocker, behind, joined])
        assert [state.status for state in states] == ["running", "queued", "succeeded"]

        seen = await read_status(dispatcher.farm)
        assert [(w.slots, w.running, w.toolchains) for w in seen.workers] == [(1, 1, [TOOLCHAIN])]
        assert {each.priority: each.depth for each in seen.queues} == {"interactive": 0, "batch": 1}
        assert seen.running == 1 and seen.used_memory > seen.queued_bytes > 2 * 4096
        await dispatcher.cancel(tenant, [blocker, behind])


@pytest.mark.parametrize("flood", ["batch", "interactive"])
@pytest.mark.parametrize("priority", ["batch", "interactive"])
@in_a_loop
async def test_a_flood_does_not_starve_another_tenant(parts, tenant, flood, priority):
    async with dispatching(parts.url) as dispatcher:
        ids = await submit(dispatcher, "flood", *[request(priority=flood) for _ in range(600)])
        (ours,) = await submit(dispatcher, tenant, request(priority=priority))
        assert (await ended(dispatcher, tenant, [ours]))[0].status == "succeeded"
        assert (await dispatcher.cancel("flood", ids))[300].status == "cancelled"


@pytest.mark.parametrize("theirs", ["batch", "interactive"])
@in_a_loop
async def test_long_compiles_do_not_hold_up_another_tenant(parts, tenant, theirs):
    async with dispatching(parts.url) as dispatcher:
        ids = await submit(dispatcher, "hog", *[slow(theirs) for _ in range(3)])
        await until(lambda: busy_job_processes(parts.worker))
        (process,) = busy_job_processes(parts.worker)
        process.suspend()  # So it cannot end by itself.
        for ours in ("batch", "interactive"):
            answer = await dispatcher.compile(tenant, *request(priority=ours))
            assert b"ret i32 42" in bytes(answer.result.outputs["ir"])
        states = await dispatcher.states("hog", ids)
        assert [state.status for state in states] == ["running", "queued", "queued"]
        await dispatcher.cancel("hog", ids)
        await until(lambda: not process.is_running())


@in_a_loop
async def test_the_cap_counts_a_module_once_and_refuses_whole_batches(parts, tenant):
    ir = fresh().ljust(50_000)
    async with dispatching(parts.url, max_queued_bytes=80_000) as dispatcher:
        with paused(parts.worker):
            across = [request(ir, pipeline=level) for level in ("O0", "O1", "O2", "O3")]
            ids = await submit(dispatcher, tenant, *across, batch=True)
            small = [request() for _ in range(5)]
            assert await refusal(dispatcher.submit(tenant, small)) == "queue_full"
            assert await refusal(dispatcher.submit(tenant, 5 * small)) == "too_large"
            large = request(fresh().ljust(20_000))
            assert await refusal(dispatcher.compile(tenant, *large)) == "queue_full"
            assert len(parts.redis.keys(key("job", tenant, "*"))) == 4
            await submit(dispatcher, "another", *small)
        await ended(dispatcher, tenant, ids)
        await ended(dispatcher, tenant, await submit(dispatcher, tenant, *small))


@in_a_loop
async def test_retained_results_hold_up_only_their_own_tenant(parts, tenant):
    limits = {"max_retained_bytes": 2000, "job_retention_seconds": 2}
    async with dispatching(parts.url, **limits) as dispatcher:
        await ended(dispatcher, tenant, await submit(dispatcher, tenant, request(), request()))
        assert await refusal(dispatcher.submit(tenant, [request()])) == "queue_full"
        await dispatcher.compile(tenant, *request())
        await ended(dispatcher, "unhindered", await submit(dispatcher, "unhindered", request()))
        await until(lambda: not records.usage(parts.redis, tenant, "retained"))
        await ended(dispatcher, tenant, await submit(dispatcher, tenant, request()))


@in_a_loop
async def test_a_batch_cannot_retain_more_than_the_cap_and_a_purge_frees_it(parts, tenant):
    size, count, cap = 40_000, 24, 400_000
    text = random.Random(0).randbytes(size).hex()
    ir = f'@text = constant [{len(text)} x i8] c"{text}"'
    variants = [request(ir, pipeline=",".join(n * ["verify"])) for n in range(count)]
    async with dispatching(parts.url, max_retained_bytes=cap) as dispatcher:
        ids = await submit(dispatcher, tenant, *variants, batch=True)
        states = await ended(dispatcher, tenant, ids)
        assert {state.error and state.error["code"] for state in states} == {None, "queue_full"}
        assert cap - 2 * size < records.usage(parts.redis, tenant, "retained") < cap + count * 1024
        await dispatcher.check_ready()
        others = await ended(dispatcher, "other", await submit(dispatcher, "other", variants[0]))
        assert others[0].status == "succeeded"
        assert (await dispatcher.compile(tenant, *variants[-1])).cached

        await purge(dispatcher.farm, tenant)
        assert not parts.redis.keys(f"*{tenant}*")
        again = await ended(dispatcher, tenant, await submit(dispatcher, tenant, variants[-1]))
        assert again[0].status == "succeeded"


@in_a_loop
async def test_results_outlive_the_cache_but_not_their_retention(parts, tenant):
    good, bad = request(), request(fresh("define " + 5000 * "x"))
    async with dispatching(parts.url, job_retention_seconds=2) as dispatcher:
        await ended(dispatcher, tenant, await submit(dispatcher, tenant, good, bad))
        hits = await dispatcher.submit(tenant, [good, bad], batch=True)
        assert [(job.status, job.cached) for job in hits.jobs] == [
            ("succeeded", True),
            ("failed", True),
        ]
        assert hits.jobs[1].error["code"] == "syntax_error"
        parts.redis.config_set("maxmemory", 1)
        try:
            assert await refusal(dispatcher.submit(tenant, [request()])) == "unavailable"
            await until(lambda: not parts.redis.keys(key("result", "*")))
            first, _ = await dispatcher.batch(tenant, hits.batch)
            answer = await dispatcher.result(tenant, first)
            assert b"ret i32 42" in bytes(answer.result.outputs["ir"])
            await until(lambda: not parts.redis.keys(f"*{tenant}*"))
        finally:
            parts.redis.config_set("maxmemory", "2gb")
        assert await dispatcher.states(tenant, [first]) == []
        assert await refusal(dispatcher.result(tenant, first)) == "not_found"


@in_a_loop
async def test_a_job_that_is_killed_from_outside_is_retried_and_at_last_given_up(parts, tenant):
    async with dispatching(parts.url) as dispatcher:
        ids = await submit(dispatcher, tenant, slow())
        for _ in range(3):
            await until(lambda: busy_job_processes(parts.worker))
            (process,) = busy_job_processes(parts.worker)
            process.kill()
            await until(lambda gone=process: not gone.is_running())
        (state,) = await ended(dispatcher, tenant, ids)
    assert (state.status, state.attempts) == ("failed", 3)
    assert "killed from outside" in state.error["detail"]
    assert not parts.redis.keys(key("result", tenant, "*"))


@in_a_loop
async def test_changed_code_stops_a_worker_and_its_jobs_move_to_the_new_build(tmp_path, tenant):
    code = shutil.copytree(Path(irforge_passes.__file__).parent, tmp_path / "irforge_passes")
    with ExitStack() as stack:
        store = stack.enter_context(farm.redis_server())
        client = stack.enter_context(redis.Redis.from_url(store.url))
        env = {"PYTHONPATH": f"{tmp_path}:{os.environ.get('PYTHONPATH', '')}"}
        old = stack.enter_context(start_worker(store.url, env))
        old.wait_until(lambda: client.exists(key("workers")))
        (old_build,) = client.hkeys(key("builds"))
        with (code / "__init__.py").open("a") as source:
            source.write("# Upgraded.\n")
        for child in psutil.Process(old.process.pid).children():
            if "irforge_engine.sandbox.server" in child.cmdline():
                child.kill()
        async with dispatching(store.url) as dispatcher:
            ids = await submit(dispatcher, tenant, moved := request())
            await until(lambda: old.process.poll() is not None)
            assert "has changed on disk" in old.log
            assert (await dispatcher.states(tenant, ids))[0].status == "queued"
            stack.enter_context(start_worker(store.url, env))
            assert (await ended(dispatcher, tenant, ids))[0].status == "succeeded"
            await dispatcher.farm.refresh()
            assert (await dispatcher.farm.roster.resolve(None)).id != old_build.decode()
            assert (await dispatcher.compile(tenant, *moved)).cached


@in_a_loop
async def test_julias_toolchain_is_never_the_default(offer):
    with farm.redis_server() as store:
        async with dispatching(store.url) as dispatcher:
            roster = dispatcher.farm.roster
            await roster.advertise("a", 1, {"julia-1.12.build": offer("julia-1.12.build", "18")})
            assert await refusal(roster.resolve(None)) == "no_worker"
            assert (await roster.resolve("julia-1.12")).id == "julia-1.12.build"
            await roster.advertise("b", 1, {"llvmlite.build": offer("llvmlite.build", "15")})
            assert (await roster.resolve(None)).id == "llvmlite.build"


@in_a_loop
async def test_a_lost_toolchain_stays_the_default_and_its_jobs_fail_in_time(offer, tenant):
    with farm.redis_server() as store:
        async with dispatching(store.url, worker_grace_seconds=1) as dispatcher:
            roster = dispatcher.farm.roster

            async def advertise(version):
                build = f"llvm-{version}.build"
                await roster.advertise(version, 1, {build: offer(build, version)})

            await advertise("19")
            await advertise("22")
            ids = await submit(dispatcher, tenant, request())
            await roster.withdraw("22")
            assert await refusal(dispatcher.compile(tenant, *request())) == "no_worker"
            (state,) = await ended(dispatcher, tenant, ids)
            assert (state.toolchain, state.error["code"]) == ("llvm-22", "no_worker")

            await roster.withdraw("19")
            await advertise("19")
            await roster.refresh()
            assert (await roster.resolve(None)).toolchain.name == "llvm-19"
