"""Jobs, work and rounds in a real Redis. A test takes the worker's steps, and chooses their order.

Real workers run the same steps in tests/faults/test_split_jobs.py.
"""

from irforge_farm.database.names import key
from irforge_farm.farm import Farm
from irforge_farm.jobs import admission, upkeep
from irforge_farm.jobs.broker import LANES
from irforge_farm.jobs.dispatcher import Dispatcher
from irforge_farm.jobs.orders import Order
from irforge_farm.jobs.purge import purge
from irforge_farm.jobs.work import Work
from irforge_farm.settings import Settings
from irforge_farm.store import results
from irforge_farm.store.data import Blob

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
                work_id = message.partition(b'"argsrepr": "')[2][:32].decode()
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


def modules(works):
    return [work.module for work in works]


def children(work):
    return [(bytes(child.outcome.outputs["object"]), child.reused) for child in work.ended.children]


def compiled(parts, reused=False):
    return [(object_of(part), reused) for part in parts]
