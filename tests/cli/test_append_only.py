"""What `irforge serve` and the operator's commands do with a damaged append-only file."""

import pytest
import redis

from irforge_cli.failure import CommandError
from irforge_cli.serve.append_only import repair_tail
from tests.farm.store.modules import compile_ir, unique
from tests.support import farm

LAST = b"*1\r\n$5\r\nMULTI\r\n*3\r\n$3\r\nSET\r\n$1\r\na\r\n$2\r\n\r\n\r\n*1\r\n$4\r\nEXEC\r\n"


@pytest.fixture
def file(tmp_path):
    with farm.redis_server(tmp_path) as server, redis.from_url(server.url) as connection:
        for name in ("first", "middle", "last"):
            connection.set(name, name[0] * 100)
    return next(tmp_path.glob("redis/appendonlydir/*.incr.aof"))


def copies(folder):
    return [copy.read_bytes() for copy in folder.glob("redis/*.torn-*")]


def test_a_tail_torn_anywhere_is_cut_back_to_the_last_whole_write(file, tmp_path):
    whole = file.read_bytes()
    for torn in (LAST[:cut] + zeros for cut in range(1, len(LAST)) for zeros in (b"", bytes(99))):
        file.write_bytes(whole + torn)
        assert repair_tail(tmp_path / "redis").read_bytes() == whole + torn
        assert file.read_bytes() == whole
    file.write_bytes(whole + LAST)
    assert repair_tail(tmp_path / "redis") is None


def test_damage_before_the_last_command_never_costs_what_follows(file, tmp_path):
    whole = file.read_bytes()
    for start in range(whole.rindex(b"*3\r\n") - 4):
        file.write_bytes(damaged := whole[:start] + bytes(4) + whole[start + 4 :])
        try:
            assert repair_tail(tmp_path / "redis") is None  # It fell within a value.
        except CommandError as error:
            assert "damaged in the middle" in str(error)
        assert file.read_bytes() == damaged


def test_serve_repairs_a_zero_filled_tail_and_keeps_its_cap(file, tmp_path):
    file.write_bytes(damaged := file.read_bytes() + bytes(4096))
    arguments = ["--concurrency=1", "--cache-size=1MiB"]
    with farm.serve({"IRFORGE_TOOLCHAINS": "llvm-22"}, tmp_path, arguments) as server:
        assert "Cut a torn end off" in server.log
        with redis.from_url(f"unix://{(tmp_path / 'redis/address').read_text()}") as connection:
            assert connection.get("last") == b"l" * 100
        modules = [unique(300_000) for _ in range(9)]
        for ir in modules:
            compile_ir(server.http, ir).raise_for_status()
        assert 500_000 < server.http.get("/v1/status").json()["stored_bytes"] <= 1 << 20
        hits = [compile_ir(server.http, modules[n]).json()["cached"] for n in (-1, 0)]
        assert hits == [True, False]
    assert copies(tmp_path) == [damaged]


def test_an_operators_command_repairs_a_torn_tail(irforge, file, tmp_path):
    file.write_bytes(damaged := file.read_bytes() + LAST[:30])
    done = irforge("keys", "list", "--data-dir=.")
    assert done.returncode == 0
    assert "Cut a torn end off" in done.stderr
    assert copies(tmp_path) == [damaged]


@pytest.mark.parametrize(
    ("command", "damage"),
    [(["serve", "--port=0"], b"middle\r\n\0\0\0\0"), (["keys", "list"], b"middle\r\n$900")],
    ids=["zeros", "a length that passes the end"],
)
def test_damage_in_the_middle_is_refused(irforge, file, tmp_path, command, damage):
    file.write_bytes(damaged := file.read_bytes().replace(b"middle\r\n$100", damage))
    done = irforge(*command, "--data-dir=.")
    assert done.returncode == 1
    assert f"{file} is damaged in the middle" in done.stderr
    assert (file.read_bytes(), copies(tmp_path)) == (damaged, [])
