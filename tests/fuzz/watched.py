"""A farm with short limits, and the means to see what bad input has left in it."""

import os
import tempfile
import time
from collections import Counter
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil
import redis

from irforge_farm.database import names
from tests.support import farm

MIB = 1 << 20
MODULE_BYTES = 4 * MIB
OUTPUT_BYTES = 8 * MIB
API_MEMORY_BYTES = 1024 * MIB
_SETTINGS = {
    "IRFORGE_MAX_MODULE_BYTES": MODULE_BYTES,
    "IRFORGE_MAX_OUTPUT_BYTES": OUTPUT_BYTES,
    "IRFORGE_JOB_MEMORY_BYTES": 512 * MIB,
    "IRFORGE_JOB_TIMEOUT_SECONDS": 5,
}
_WORK = ("work:*", "holder:*", "leases")
_SECONDS_TO_SETTLE = 60
_SLOTS = 2
_POOL = _SLOTS + 2 + 1
"""The express slots, and the main process, run work too."""


@dataclass
class Watched:
    api: farm.Running
    worker: farm.Running
    redis: redis.Redis
    scratch: Path

    @property
    def http(self):
        return self.api.http

    @property
    def api_peak_bytes(self):
        status = Path(f"/proc/{self.api.process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024

    def leftovers(self):
        """An idle farm has only fork servers, each with a spare process for each of the pool."""
        found = [key for kind in _WORK for key in self.redis.keys(names.key(kind))]
        found += self.scratch.glob("irforge-tool-*")
        worker = psutil.Process(self.worker.process.pid)
        children = Counter()
        for process in worker.children(recursive=True):
            with suppress(psutil.NoSuchProcess, FileNotFoundError, ProcessLookupError):
                held = [str(fd.readlink()) for fd in Path(f"/proc/{process.pid}/fd").iterdir()]
                found += [path for path in held if "irforge-tool-" in path]
                is_fork_server = os.getsid(process.pid) == process.pid
                children[parent := process.ppid()] += not is_fork_server
                if process.status() != psutil.STATUS_SLEEPING or children[parent] > _POOL:
                    found.append(process)
        return found

    def assert_settles(self):
        deadline = time.monotonic() + _SECONDS_TO_SETTLE
        while leftovers := self.leftovers():
            assert time.monotonic() < deadline, leftovers
            time.sleep(0.05)
        assert self.http.get("/readyz").is_success
        for log in (self.api.log, self.worker.log):
            assert [line for line in log.splitlines() if '"level":"error"' in line] == []


@contextmanager
def watched_farm():
    with (
        tempfile.TemporaryDirectory() as scratch,
        farm.redis_server() as store,
        farm.worker(store.url, _SETTINGS | {"TMPDIR": scratch}, concurrency=_SLOTS) as worker,
        farm.api(store.url, _SETTINGS) as api,
        redis.Redis.from_url(store.url) as connection,
    ):
        api.wait_for("/readyz")
        psutil.Process(api.process.pid).rlimit(psutil.RLIMIT_DATA, (API_MEMORY_BYTES,) * 2)
        api.http.timeout = 120
        yield Watched(api, worker, connection, Path(scratch))
