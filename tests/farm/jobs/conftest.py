import asyncio

import pytest
import redis

from irforge.formats.code_digests import CodeDigests
from irforge_farm.database.names import key
from tests.farm.jobs.bench import Bench
from tests.support import farm, records


@pytest.fixture(scope="session")
def offer(compiler):
    """What a worker advertises of a made-up build."""

    def describe(build, version="22"):
        named = {"name": build.rpartition(".")[0], "llvm_version": version}
        toolchain = compiler.catalog.toolchain.model_copy(update=named)
        catalog = compiler.catalog.model_copy(update={"toolchain": toolchain})
        return catalog, CodeDigests(build, "", {})

    return describe


@pytest.fixture(scope="module")
def bench_redis():
    with farm.redis_server() as server:
        yield server


@pytest.fixture
def bench(bench_redis, offer):
    with redis.Redis.from_url(bench_redis.url) as client, asyncio.Runner() as loop:
        client.flushall()
        bench = Bench(bench_redis.url, client, loop.run, offer)
        yield bench
        assert records.unfinished(client) == []
        bench.purge(), bench.purge("other")
        loop.run(bench.farm.close())
        assert records.of_jobs(client) == []
        assert client.keys(key("blob*")) + client.hkeys(key("totals")) == []
