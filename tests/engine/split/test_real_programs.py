"""Lua, GoogleTest and SQLite, each as one module, through a real service."""

from collections import Counter
from itertools import islice

import pytest

from irforge.client import output_bytes
from irforge.models import CompileOptions
from irforge_engine.split import compile_here
from tests.support import programs
from tests.support.edits import random_edits
from tests.support.programs import Clang, run

CLANG = Clang.newest()
SPLIT = CompileOptions(emit=("object",), split=True)


def compile_and_run(client, program, options, folder):
    """It must pass its workload, and be hardly larger than clang's."""
    big, *others = program.bitcode(CLANG).values()
    rest = [CLANG.reference_object(module).read_bytes() for module in others]
    result = client.compile(big.read_bytes(), options)
    assert result.split.parts > 10
    sizes = []
    for code in (output_bytes(result, "object"), CLANG.reference_object(big).read_bytes()):
        assert program.link_and_run(CLANG, [code, *rest], folder) == program.output
        sizes.append((folder / "program").stat().st_size)
    assert sizes[0] <= 1.1 * sizes[1]
    return result


@pytest.mark.parametrize("fetch", [programs.googletest_as_one_file, programs.sqlite])
def test_a_split_program_passes_its_workload_and_is_hardly_larger(client, fetch, tmp_path):
    compile_and_run(client, fetch(), SPLIT, tmp_path)


def test_the_answer_has_the_remarks_of_every_function_once(client, tmp_path):
    remarks = {"passes": ["prologepilog", "inline"]}
    options = CompileOptions(emit=("object",), split=True, remarks=remarks)
    result = compile_and_run(client, programs.lua_as_one_file(), options, tmp_path)
    frames = Counter(each.function for each in result.remarks if each.name == "StackSize")
    assert set(frames.values()) == {1}
    assert {"main", "luaV_execute", "llex"} <= frames.keys()
    assert len(frames) > 0.9 * result.stats.after.functions
    assert any("'index2value' inlined into 'lua_type'" in each.message for each in result.remarks)


@pytest.mark.parametrize(("flags", "edits"), [((), 3), (("-g",), 1)], ids=["plain", "-g"])
def test_an_incremental_result_equals_a_cold_one(client, compiler, tmp_path, flags, edits):
    lua = programs.lua_as_one_file()
    source = tmp_path / "lua.c"
    source.write_bytes(run(CLANG.command, "-E", "-P", *lua.flags, *lua.sources))

    def bitcode():
        return run(CLANG.command, *programs.UNOPTIMIZED, "-w", *flags, source, "-o-")

    first = client.compile(bitcode(), SPLIT)
    compiled = []
    for edit in islice(random_edits(CLANG, source, ["-w"], seed=7, shift_lines=True), edits):
        source.write_text(edit.text)
        module = bitcode()
        result = client.compile(module, SPLIT)
        code = output_bytes(result, "object")
        assert code != output_bytes(first, "object")
        compiled.append(result.split.compiled)
    assert code == compile_here(compiler, module, SPLIT).outputs["object"]
    assert lua.link_and_run(CLANG, [code], tmp_path) == lua.output
    assert sorted(compiled)[edits // 2] <= 2 + bool(flags)  # The anchor describes literals.
