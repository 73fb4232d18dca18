"""Redis fails over, or is full when the farm starts."""

from contextlib import ExitStack

import httpx
import pytest
import redis

from irforge_engine.installations import find_installations
from tests.service.samples import fresh, problem
from tests.support import cluster, farm, records
from tests.support.cluster import until
from tests.support.switch import switch

ONE_TOOLCHAIN = {"IRFORGE_TOOLCHAINS": find_installations()[0].name}


def submit(http, count):
    batch = http.post("/v1/batches", json={"jobs": [{"ir": fresh()} for _ in range(count)]})
    return batch.raise_for_status().json()["jobs"]


def assert_right(http, ids):
    for job_id in ids:
        assert "ret i32 42" in cluster.outcome(http, job_id)["result"]["outputs"]["ir"]


@pytest.mark.parametrize("old_primary", ["follows", "vanishes"])
def test_the_farm_follows_a_failover_behind_one_address(old_primary):
    with ExitStack() as stack:
        servers = [stack.enter_context(farm.redis_server()) for _ in range(2)]
        old, new = (stack.enter_context(redis.Redis.from_url(each.url)) for each in servers)
        old_path, new_path = (each.url.removeprefix("unix://") for each in servers)
        address, replication = (stack.enter_context(switch(old_path)) for _ in range(2))
        port = replication.url.removesuffix("/0").rpartition(":")[2]
        for server in (old, new):
            server.config_set("repl-diskless-sync-delay", 0)
        new.replicaof("127.0.0.1", port)
        url = f"{address.url}?socket_timeout=3"
        worker = stack.enter_context(farm.worker(url, ONE_TOOLCHAIN))
        api = stack.enter_context(farm.api(url))
        api.wait_for("/readyz")
        assert_right(api.http, submit(api.http, 1))

        with farm.paused(worker):
            accepted = submit(api.http, 40)
            old.set("replicated", 1)
            until(lambda: new.exists("replicated"))
            new.replicaof("NO", "ONE")
            if old_primary == "follows":
                replication.target = new_path
                old.replicaof("127.0.0.1", port)
                assert "replica" in problem(api.http.get("/readyz"), 503, "unavailable")["detail"]
            else:
                address.vanished.add(old_path)
            address.target = new_path

        until(lambda: api.http.get("/readyz").is_success)
        assert_right(api.http, accepted)
        until(lambda: api.http.post("/v1/compile/ir", content=fresh()).is_success)
        assert worker.process.poll() is None
        until(lambda: not records.unfinished(new))


def test_serve_starts_on_a_full_redis_and_drains(tmp_path):
    with (
        farm.redis_server(tmp_path) as store,
        redis.Redis.from_url(url := store.url) as client,
        farm.worker(url, ONE_TOOLCHAIN) as worker,
        farm.api(url) as api,
    ):
        api.wait_for("/readyz")
        with farm.paused(worker):
            accepted = submit(api.http, 40)
            cluster.kill(worker)
        client.set("ballast", bytes(16 << 20))

    port = farm.free_port()
    command = [farm.IRFORGE, "serve", f"--data-dir={tmp_path}", f"--port={port}"]
    with (
        farm.running([*command, "--redis-memory=16mb", "--concurrency=1"], ONE_TOOLCHAIN) as server,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False) as http,
        redis.Redis.from_url(url) as client,
    ):
        server.http = http
        server.wait_for("/healthz")
        assert_right(http, accepted)
        assert "memory" in problem(http.get("/readyz"), 503, "unavailable")["detail"]
        client.delete("ballast")
        server.wait_until(lambda: "ready at" in server.log)
        assert_right(http, submit(http, 1))
