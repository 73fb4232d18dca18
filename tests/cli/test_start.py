"""A local compile starts its fork server early, and loads only the passes that it needs."""

import subprocess
import sys

import pytest

from irforge.models import CompileOptions
from irforge_engine.compiler import Compiler
from irforge_farm.settings import Settings
from tests.support import farm

WATCHED = """
import sys
def watch(event, arguments):
    if event == "subprocess.Popen" and "irforge_engine.sandbox.server" in arguments[1]:
        print("late" if "pydantic" in sys.modules else "early")
sys.addaudithook(watch)
from irforge_cli.main import main
sys.exit(main())
"""


@pytest.mark.parametrize(
    ("name", "text", "flags", "starts"),
    [
        ("a.ll", "@answer = global i32 42", [], ["early"]),
        ("a.c", "int answer = 42;", [], ["early", "early"]),
        ("a.ll", "@answer = global i32 42", ["--toolchain", "LLVMLITE"], ["late"]),
    ],
)
def test_fork_servers_start_before_pydantic_loads(tmp_path, name, text, flags, starts):
    (tmp_path / name).write_text(text)
    command = [sys.executable, "-c", WATCHED, "compile", name, "-o", "out.ll", *flags]
    said = subprocess.check_output(command, cwd=tmp_path, env=farm.environment(), text=True)
    assert said.split() == starts
    assert "global i32 42" in (tmp_path / "out.ll").read_text()


@pytest.mark.parametrize(
    ("pipeline", "loaded"),
    [("function(sroa,loop-mssa(licm))", False), ("function(sroa,combine-muladd)", True)],
)
def test_python_passes_load_only_if_the_only_pipeline_names_one(compiler, pipeline, loaded):
    with Compiler(
        compiler.installation, Settings(), many_jobs=False, only_pipeline=pipeline
    ) as once:
        assert once.compile(b"@a = global i32 1", CompileOptions(pipeline=pipeline)).outputs["ir"]
        assert any(each.origin == "irforge" for each in once.catalog.passes) == loaded


def test_a_mistake_is_reported_before_the_bridge_is_built(tmp_path):
    env = farm.environment({"XDG_CACHE_HOME": tmp_path})
    command = [farm.IRFORGE, "compile", "absent.ll"]
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert done.stderr == "irforge: error: absent.ll: No such file or directory\n"
