"""Parents and parts in a real Redis. The tests take the worker's steps, and so choose their order.

Real workers run the same steps in tests/faults/test_split_jobs.py.
"""

import random
import secrets
from hashlib import sha256

import pytest
import redis
from irforge_workers.farm import admission, jobs, keys, registry, results, work
from irforge_workers.farm.fan_out import fan_out, finished_parts
from irforge_workers.farm.runner import connect
from irforge_workers.farm.sweep import sweep

from irforge.errors import problem
from irforge.models import ToolchainInfo
from irforge_engine.compiled import Compiled
from irforge_engine.split import Plan
from irforge_farm.settings import Settings
from tests.support import farm

TENANT, WHOLE, PART = "tenant", '{"split":true}', '{"split":false}'
TOOLCHAIN = ToolchainInfo.model_construct(name="llvm", llvm_version="22")


def compiled(module):
    return Compiled({"object": b"object of " + module}, b'{"timings":{}}', b"[]")


class Bench:
    """One API process and one worker."""

    def __init__(self, url, client):
        self.redis, self._send, self.sent_bytes = client, connect(url, retries=0), 0
        self.settings = Settings(max_queued_bytes=50_000)
        self.tokens = {}
        self.staff("old")

    def send(self, command):
        self.sent_bytes += sum(len(each) for each in command if isinstance(each, bytes))
        return self._send(command)

    def staff(self, build):
        self.build = build
        self.send(registry.advertise(build, 1, {build: TOOLCHAIN}, {}))

    def request(self, module, options=WHOLE, priority="batch", cache=True):
        build = registry.Build(self.build, TOOLCHAIN, 0, 1, 0, 0)
        content = jobs.Module(sha256(module).hexdigest(), module)
        return admission.Request(secrets.token_hex(16), build, options, content, cache, priority)

    def submit(self, module, **how):
        request = self.request(module, **how)
        assert self.send(admission.accept(TENANT, [request], None, self.settings)) == b"accepted"
        return request.id

    def state(self, job):
        return jobs.parse(job, *self.send(jobs.read(TENANT, [job])))

    def cancel(self, job):
        self.send(jobs.cancel(TENANT, [job]))

    def claim(self):
        self.staff(self.build)
        token = secrets.token_hex(8)
        if claimed := self.send(work.claim(self.build, token)):
            self.tokens[claimed[0]] = token
            return work.Claim(*claimed)
        return None

    def held(self, claim):
        return claim.key.decode(), self.build, self.tokens[claim.key]

    def renew(self, claim):
        return self.send(work.renew(claim.key.decode(), self.tokens[claim.key]))

    def plan(self, claim, parts):
        fan_out(
            self.send,
            claim,
            *self.held(claim)[1:],
            Plan(PART, parts, b"manifest"),
            claim.build.decode(),
        )

    def split(self, module, parts, **how):
        job = self.submit(module, **how)
        claim = self.claim()
        assert (claim.module, claim.manifest) == (module, None)
        self.plan(claim, parts)
        return job

    def finish(self, claim, error=None):
        packed = results.pack(claim.id.decode(), error or compiled(claim.module))
        ttl = 0 if error else 60
        self.send(work.finish(*self.held(claim), packed, failed=bool(error), ttl_seconds=ttl))

    def lose(self, claim):
        self.redis.zadd(keys.LEASES, {claim.key: 0})
        self.sweep()

    def sweep(self):
        self.redis.set("irforge:swept", self.redis.time()[0] * 1000 - 1000)
        self.send(sweep(self.settings))

    def drain(self):
        """Finishes all that is queued, and answers the claims."""
        claims = []
        while claim := self.claim():
            claims.append(claim)
            self.finish(claim)
        return claims

    def leftovers(self):
        kinds = ("work:", "held:", "maker:", "queue", "turns:", "busy:", "leases")
        found = [key for kind in kinds for key in self.redis.keys(f"irforge:{kind}*")]
        return found + [key for key in self.redis.hkeys("irforge:holders") if b":held:" in key]


@pytest.fixture(scope="module")
def store():
    with farm.redis_server() as server:
        yield server


@pytest.fixture
def bench(store):
    with redis.Redis.from_url(store.url) as client:
        client.flushall()
        bench = Bench(store.url, client)
        yield bench
        assert bench.leftovers() == []


def modules(claims):
    return [claim.module for claim in claims]


def reused(join):
    return [part.reused for part in finished_parts(join)]


def test_parts_take_the_parents_place_largest_first_and_join_in_link_order(bench):
    parts = [b"bb", b"a", b"ccc", b"a"]
    job = bench.submit(b"whole")
    bench.submit(b"later")
    claim = bench.claim()
    began = bench.state(job)
    bench.plan(claim, parts)
    for expected in (b"ccc", b"bb", b"a"):
        claim = bench.claim()
        assert (claim.module, claim.options.decode()) == (expected, PART)
        bench.finish(claim)
        assert bench.state(job) == began
    join, later = bench.drain()
    assert (join.module, join.manifest, later.module) == (b"whole", b"manifest", b"later")
    assert finished_parts(join) == [(compiled(part), False) for part in parts]
    ended = bench.state(job)
    assert (began.status, ended.status) == ("running", "succeeded")
    assert (ended.attempts, ended.started) == (1, began.started)
    assert bench.redis.exists(keys.result(TENANT, "old", PART, sha256(b"bb").hexdigest()))


def test_an_edit_sends_only_its_new_part_whatever_the_cap_and_survives_a_purge(bench):
    parts = [random.Random(n).randbytes(100_000) for n in range(11)]
    bench.split(b"before", parts[:10])
    bench.drain()
    bench.sent_bytes = 0
    bench.split(b"after", parts[1:])
    assert 100_000 < bench.sent_bytes < 120_000
    assert int(bench.redis.hget(keys.QUEUED_BYTES, TENANT)) > 1_000_000
    bench.redis.delete(*bench.redis.keys(keys.RESULT_PREFIX + "*"))
    _, join = bench.drain()
    assert finished_parts(join) == [(compiled(part), part != parts[10]) for part in parts[1:]]


def test_a_part_that_is_evicted_while_the_bitcode_is_fetched_is_compiled(bench):
    bench.split(b"before", [b"a"])
    bench.drain()
    bench.submit(b"after")
    claim = bench.claim()

    def send_and_evict(command):
        answer = bench.send(command)
        bench.redis.unlink("none", *bench.redis.keys(keys.RESULT_PREFIX + "*"))
        return answer

    fan_out(
        send_and_evict,
        claim,
        *bench.held(claim)[1:],
        Plan(PART, [b"a", b"b"], b""),
        claim.build.decode(),
    )
    assert modules(bench.drain()) == [b"a", b"b", b"after"]


def test_a_plan_whose_parts_are_all_cached_goes_straight_to_the_join(bench):
    parts = [b"%d" % n for n in range(2000)]
    bench.split(b"before", parts)
    assert len(bench.drain()) == 2001
    bench.split(b"after", parts)
    (join,) = bench.drain()
    assert finished_parts(join) == [(compiled(part), True) for part in parts]


def test_without_cache_no_part_is_reused_shared_or_stored(bench):
    bench.split(b"cached", [b"a"])
    bench.drain()
    stored = set(bench.redis.keys(keys.RESULT_PREFIX + "*"))
    for module in (b"one", b"two"):
        bench.submit(module, cache=False, priority="interactive")
    for claim in [bench.claim(), bench.claim()]:
        bench.plan(claim, [b"a", b"b"])
    claims = bench.drain()
    assert modules(claims) == [b"a", b"b", b"one", b"a", b"b", b"two"]
    assert reused(claims[-1]) == [False, False]
    assert set(bench.redis.keys(keys.RESULT_PREFIX + "*")) == stored


def test_the_join_gets_failures_too(bench):
    bench.split(b"whole", [b"slow", b"lost"])
    bench.finish(bench.claim(), problem("timeout", "Too slow."))
    for _ in range(3):
        bench.lose(bench.claim())
    (join,) = bench.drain()
    assert [part.outcome.code for part in finished_parts(join)] == ["timeout", "unavailable"]


def test_cancelling_spares_only_the_parts_that_others_want(bench):
    first = bench.split(b"first", [b"running", b"shared", b"asked", b"own"])
    running = bench.claim()
    bench.split(b"second", [b"shared"], priority="interactive")
    bench.submit(b"asked", options=PART)
    bench.cancel(first)
    assert not bench.renew(running)
    shared, join, asked = bench.drain()
    assert modules([shared, join, asked]) == [b"shared", b"second", b"asked"]
    assert (shared.background, asked.background) == (0, 1)
    assert finished_parts(join) == [(compiled(b"shared"), True)]


@pytest.mark.parametrize("noticed_by", ["renewal", "claim"])
def test_parts_go_when_the_callers_api_process_does(bench, noticed_by):
    with bench.redis.pubsub() as listener:
        listener.subscribe("inbox")
        listener.get_message(timeout=60)
        bench.send(admission.wait(TENANT, bench.request(b"whole"), "inbox id", bench.settings))
        bench.plan(bench.claim(), [b"a", b"b", b"c"])
        running = bench.claim() if noticed_by == "renewal" else None
        listener.unsubscribe()
        listener.get_message(timeout=60)
    assert not (bench.renew(running) if running else bench.claim())


@pytest.mark.parametrize("moment", ["planning", "waiting"])
def test_an_interactive_request_promotes_the_parts_and_not_the_waiting_parent(bench, moment):
    bench.submit(b"whole")
    claim = bench.claim()
    if moment == "planning":
        bench.submit(b"whole", priority="interactive")
    bench.plan(claim, [b"a", b"b"])
    if moment == "waiting":
        bench.submit(b"whole", priority="interactive")
    assert bench.redis.zcard(f"irforge:queue:old:interactive:{TENANT}") == 2
    claims = bench.drain()
    assert modules(claims) == [b"a", b"b", b"whole"]
    assert not any(claim.background for claim in claims)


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
    assert finished_parts(join) == [(compiled(b"a"), False)]
    assert bench.state(job)[1:3] == ("succeeded", 3)


@pytest.mark.parametrize("ended_parts", [1, 3])
def test_a_parent_that_moves_to_another_build_plans_again(bench, ended_parts):
    job = bench.submit(b"whole")
    charged = bench.redis.hget(keys.QUEUED_BYTES, TENANT)
    bench.plan(bench.claim(), [b"a", b"b", b"c"])
    for _ in range(ended_parts):
        bench.finish(bench.claim())
    bench.send(registry.withdraw("old"))
    bench.staff("new")
    bench.sweep()
    assert bench.redis.hget(keys.QUEUED_BYTES, TENANT) == charged
    claim = bench.claim()
    assert (claim.module, claim.manifest, claim.parts) == (b"whole", None, [])
    bench.plan(claim, [b"a"])
    assert [reused(claim) for claim in bench.drain()] == [[], [False]]
    assert bench.state(job)[1:3] == ("succeeded", 1)


def test_a_parent_fails_when_its_toolchain_has_lost_all_workers(bench):
    job = bench.split(b"whole", [b"a", b"b"])
    bench.send(registry.withdraw("old"))
    bench.redis.hset(keys.HISTORY_PREFIX + "old", "missed", 0)
    bench.sweep()
    assert bench.state(job).error["code"] == "no_worker"


@pytest.mark.parametrize("seed", range(10))
def test_any_order_of_steps_ends_every_job_and_leaves_nothing(bench, seed):
    choose = random.Random(seed)
    plans = {b"whole %d" % n: choose.choices([b"%d" % p for p in range(12)], k=5) for n in range(8)}
    bench.settings = Settings()
    ids, running = [], []

    def advance(claim):
        if claim.module in plans and claim.manifest is None:
            return bench.plan(claim, plans[claim.module])
        expected = [compiled(part) for part in plans.get(claim.module, [])]
        assert [part.outcome for part in finished_parts(claim)] == expected
        return bench.finish(claim)

    for _ in range(200):
        step = choose.choice(["submit", "cancel", "purge", "lose", *3 * ["claim", "advance"]])
        if step == "submit":
            how = {"priority": choose.choice(["batch", "interactive"]), "cache": len(ids) % 4 > 0}
            ids.append(bench.submit(choose.choice(list(plans)), **how))
        elif step == "cancel" and ids:
            bench.cancel(choose.choice(ids))
        elif step == "purge":
            bench.redis.unlink("none", *bench.redis.keys(keys.RESULT_PREFIX + "*"))
        elif step == "claim" and (claim := bench.claim()):
            running.append(claim)
        elif step in ("lose", "advance") and running:
            claim = running.pop(choose.randrange(len(running)))
            if step == "lose" and bench.redis.hget(claim.key, "attempts") == b"1":
                bench.lose(claim)
            advance(claim)  # Too late, if it was lost.
    while claim := running.pop() if running else bench.claim():
        advance(claim)
    assert {bench.state(job).status for job in ids} == {"succeeded", "cancelled"}
