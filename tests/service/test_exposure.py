"""The rule for addresses other than loopback, tested without binding one."""

from functools import partial

import pytest

from irforge.errors import IrforgeError
from irforge_cli.admin.farms import with_farm
from irforge_cli.failure import CommandError
from irforge_cli.main import main
from irforge_cli.serve import command, roles
from irforge_cli.serve.exposure import check_exposure
from irforge_farm.accounts import api_keys
from irforge_farm.settings import MIB, Settings
from irforge_service.access.addresses import is_exposed
from irforge_service.access.gate import Gate
from tests.support import farm


@pytest.fixture
def redis_url():
    with farm.redis_server() as server:
        yield server.url


def asking(url):
    return partial(with_farm, Settings(redis_url=url))


def new_key(url):
    key, record = api_keys.generate("team")
    asking(url)(lambda farm: api_keys.save(farm.database, record))
    return key


def test_which_addresses_count_as_exposed():
    assert not any(map(is_exposed, ["127.0.0.1", "127.8.8.8", "::1", "localhost"]))
    assert all(map(is_exposed, ["0.0.0.0", "::", "", "0", "192.0.2.1"]))


@pytest.mark.parametrize("role", ["api", "serve"])
def test_without_keys_it_refuses_before_binding(role, redis_url, tmp_path, monkeypatch, capsys):
    for module in (roles, command):
        monkeypatch.setattr(module, "usable_port", lambda *_: pytest.fail("it went on to bind"))
    monkeypatch.setenv("IRFORGE_REDIS_URL", redis_url)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert main([role, "--host", "0.0.0.0"]) == 1
    message = capsys.readouterr().err
    assert "irforge keys create" in message and "--public" in message


def test_keys_or_public_mode_allow_it(redis_url, tmp_path):
    absent = asking(f"unix://{tmp_path}/absent")
    check_exposure("0.0.0.0", True, absent)
    with pytest.raises(CommandError, match="without seeing API keys"):
        check_exposure("0.0.0.0", False, absent)
    new_key(redis_url)
    check_exposure("0.0.0.0", False, asking(redis_url))


def test_an_exposed_gate_never_opens_and_takes_a_key_under_any_name(redis_url):
    def admit(headers):
        async def run(farm):
            gate = Gate(farm.settings, "0.0.0.0", farm.database)
            scope = {"method": "GET", "path": "/v1/passes"}
            async with gate.running():
                await gate.admit(scope, headers)
            return scope["tenant"]

        return asking(redis_url)(run)

    with pytest.raises(IrforgeError, match="needs an API key"):
        admit({b"host": b"127.0.0.1"})
    key = new_key(redis_url)
    assert admit({b"host": b"farm.example", b"authorization": f"Bearer {key}".encode()}) == "team"


def test_anonymous_limits_are_the_tighter_of_the_two():
    limits = Settings(job_timeout_seconds=3, job_memory_bytes="64GiB").for_anonymous()
    assert (limits.job_timeout_seconds, limits.job_memory_bytes) == (3, 512 * MIB)
    assert Settings().for_anonymous().job_timeout_seconds == 10
