"""A real project with its own makefile, every compile on the farm."""

from tests.support import builds
from tests.support.builds import counts, launcher_settings, objects, shell
from tests.support.launcher import LAUNCHER
from tests.support.programs import lua, run


def test_lua_with_make(service, tmp_path):
    plain, folder = tmp_path / "plain", tmp_path / "lua"
    env = launcher_settings(service.base_url, tmp_path / "cache")
    shell(builds.prepare_lua(plain), plain)
    shell(builds.prepare_lua(folder, LAUNCHER), folder, env)
    assert objects(folder) == objects(plain)
    assert run(folder / "lua", *lua().arguments).decode() == lua().output
    assert counts(env)["remote compiles"] + counts(env)["hits"] == len(objects(plain))
