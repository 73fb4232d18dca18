"""A farm of separate processes that share only Redis, any of which can be killed and replaced."""

import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress

import httpx
import psutil

from tests.support import farm

FINAL = ("succeeded", "failed", "cancelled")


class Cluster:
    def __init__(self, stack, memory):
        self._stack, self._memory = stack, memory
        self._data_dir = stack.enter_context(tempfile.TemporaryDirectory())
        self.workers, self.apis = [], []
        self._redis_stack = stack.enter_context(ExitStack())
        self.start_redis()

    def start_redis(self):
        self._redis_stack.close()
        self.redis = self._redis_stack.enter_context(
            farm.redis_server(self._data_dir, self._memory)
        )

    def add_worker(self, toolchain, concurrency=1):
        started = farm.worker(self.redis.url, {"IRFORGE_TOOLCHAINS": toolchain}, concurrency)
        self.workers.append(self._stack.enter_context(started))
        return self.workers[-1]

    def add_api(self):
        self.apis.append(self._stack.enter_context(farm.api(self.redis.url)))
        return self.apis[-1]

    @property
    def http(self):
        """Of the newest API process."""
        return self.apis[-1].http

    def wait_for_workers(self, count):
        def joined():
            listing = self.http.get("/v1/toolchains")
            return listing.is_success and sum(each["workers"] for each in listing.json()) >= count

        self.apis[-1].wait_until(joined)


@contextmanager
def cluster(memory="2gb"):
    with ExitStack() as stack:
        yield Cluster(stack, memory)


def family(running):
    root = psutil.Process(running.process.pid)
    return [root, *root.children(recursive=True)]


def kill(running):
    """As when its machine is lost."""
    for process in family(running):
        with suppress(psutil.NoSuchProcess):
            process.kill()
    running.process.wait()


def celery_workers(running):
    return _forks(psutil.Process(running.process.pid))


def pool_processes(running):
    return [process for celery in celery_workers(running) for process in _forks(celery)]


def _forks(parent):
    found = []
    for child in parent.children():
        with suppress(psutil.Error):
            if child.cmdline() == parent.cmdline():
                found.append(child)
    return found


def job_processes(running):
    """The children of its fork servers: jobs, and spares that wait for one."""
    found = []
    for process in family(running):
        with suppress(psutil.Error):
            if all(
                "irforge_engine.sandbox.server" in each.cmdline()
                for each in (process, process.parent() or psutil.Process())
            ):
                found.append(process)
    return found


def compiling(running):
    """The job processes that are at work."""
    busy = []
    for process in job_processes(running):
        with suppress(psutil.Error):
            if process.status() == psutil.STATUS_RUNNING and process.cpu_times().user >= 0.02:
                busy.append(process)
    return busy


def until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.005)
    return found


def outcome(http, job_id, headers=None):
    """The job once it has ended. Only the service being away is waited out."""

    def ended():
        with suppress(httpx.TransportError):
            answer = http.get(f"/v1/jobs/{job_id}", params={"wait": 5}, headers=headers)
            if answer.status_code != 503:
                assert answer.status_code == 200, answer.text
                return answer.json() if answer.json()["status"] in FINAL else None
        return None

    return until(ended)
