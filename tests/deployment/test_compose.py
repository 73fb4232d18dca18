"""docker-compose.yml, checked without a Docker engine: its commands run as plain processes."""

import os
import re
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import httpx
import redis
import yaml

from irforge_cli.arguments import build_parser
from irforge_cli.serve.private_redis import REDIS_SETTINGS
from tests.support import farm

ROOT = Path(__file__).parents[2]
SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
STORE = "/var/lib/irforge/store"


class OnLoopback:
    """The services, with each container's address replaced by a free one on loopback."""

    def __init__(self, store):
        self.api_port, self.redis_port = farm.free_port(), farm.free_port()
        self._addresses = {
            "0.0.0.0": "127.0.0.1",
            "//redis:": "//127.0.0.1:",
            STORE: str(store),
            "8000": str(self.api_port),
            "6379": str(self.redis_port),
        }

    def start(self, name, *extra, cwd):
        command = [*map(self._move, SERVICES[name]["command"]), *extra]
        return farm.running(command, self._env(name), cwd)

    def healthy(self, name):
        form, *check = map(self._move, SERVICES[name]["healthcheck"]["test"])
        assert form == "CMD"
        env = farm.environment(self._env(name))
        return subprocess.run(check, env=env, capture_output=True).returncode == 0

    def _env(self, name):
        env = {k: self._move(v) for k, v in SERVICES[name].get("environment", {}).items()}
        return env | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}

    def _move(self, text):
        pattern = "|".join(map(re.escape, self._addresses))
        return re.sub(pattern, lambda found: self._addresses[found[0]], text)


def test_the_commands_make_a_farm_and_the_health_checks_tell(tmp_path):
    compose = OnLoopback(tmp_path / "store")
    url = f"http://127.0.0.1:{compose.api_port}"
    with ExitStack() as stack:

        def start(name, *extra):
            return stack.enter_context(compose.start(name, *extra, cwd=tmp_path))

        assert not compose.healthy("redis")
        start("redis", "--bind", "127.0.0.1").wait_until(lambda: compose.healthy("redis"))
        with redis.Redis("127.0.0.1", compose.redis_port, decode_responses=True) as connection:
            assert connection.config_get(*REDIS_SETTINGS) == REDIS_SETTINGS

        api = start("api")
        api.http = stack.enter_context(httpx.Client(base_url=url, trust_env=False, timeout=60))
        api.wait_for("/healthz")
        assert not compose.healthy("api")
        assert not compose.healthy("worker")

        worker = start("worker")
        worker.wait_until(lambda: compose.healthy("api"))
        assert compose.healthy("worker")
        answer = api.http.post("/v1/compile/ir", content=(ROOT / "examples/sum.ll").read_bytes())
        assert "<4 x i32>" in answer.text
        module = f'@text = constant [9000 x i8] c"{"a" * 9000}"'
        assert "a" * 9000 in api.http.post("/v1/compile/ir", content=module).text
        assert list(tmp_path.glob("store/*"))

        worker.process.terminate()
        assert worker.process.wait() == 0
        assert not compose.healthy("worker")


def test_only_the_api_is_published_and_only_on_loopback():
    published = {name: each["ports"] for name, each in SERVICES.items() if "ports" in each}
    assert published == {"api": ["127.0.0.1:8000:8000"]}


def test_the_api_may_bind_its_containers_address_and_redis_is_internal():
    arguments = build_parser().parse_args(SERVICES["api"]["command"][1:])
    assert (arguments.host, arguments.public) == ("0.0.0.0", True)
    networks = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["networks"]
    assert [networks[name] for name in SERVICES["redis"]["networks"]] == [{"internal": True}]


def test_the_api_and_the_workers_share_a_store_that_their_user_owns():
    for name in ("api", "worker"):
        assert SERVICES[name]["volumes"] == [f"store:{STORE}"]
        assert SERVICES[name]["environment"]["IRFORGE_STORE_URL"] == f"file://{STORE}"
    assert f"install -d -o 10001 -m 700 {STORE}" in (ROOT / "Dockerfile").read_text()


def test_nothing_runs_as_root():
    assert re.findall(r"^USER (.*)", (ROOT / "Dockerfile").read_text(), re.M) == ["10001"]
    users = {name: each.get("user") for name, each in SERVICES.items()}
    assert users == {"api": None, "worker": None, "redis": "redis"}
