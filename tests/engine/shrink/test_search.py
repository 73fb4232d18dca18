"""What a search promises, on a real file and on those that tempt it."""

import pytest

from irforge.errors import IrforgeError, problem
from irforge.models import CompileOptions
from irforge_engine.compiled import Compiled, Report
from irforge_engine.shrink import Shrinker
from tests.engine.shrink.shrinking import module_of, replay, shrink
from tests.support import programs
from tests.support.platforms import PLATFORMS
from tests.support.programs import Clang, run

SMALL = """
void sink(int *, int);
static int mix(int *p, int x) { int a[4] = {x, *p}; sink(a, x); return a[1] + a[2]; }
int sum(int *p, int n) { int s = 0; while (n--) s += mix(p + n, s); return s + mix(p, 1); }
"""


def size_of(compiler, code):
    """By LLVM's own tool."""
    table = run(compiler.installation.llvm.bin_dir / "llvm-size", "-", stdin=code).split()
    return int(table[6]) + int(table[7])


@pytest.fixture(scope="module")
def tables():
    """Lua's source, with where its headers are."""
    source = programs.lua().sources[0].with_name("ltable.c")
    return source.read_text(), f"-I{source.parent}"


@pytest.fixture(scope="module")
def searched(compiler, tables):
    return shrink(compiler, module_of(*tables), trials=24)


def test_the_sizes_are_those_of_clangs_object_and_of_ours(compiler, tables, searched):
    code, found = searched
    theirs = run(Clang.newest().command, "-Oz", "-c", "-xir", "-", "-o-", stdin=module_of(*tables))
    assert (found.before, found.after) == (size_of(compiler, theirs), size_of(compiler, code))
    assert found.after < 0.95 * found.before


def test_the_report_accounts_for_the_saving(searched):
    _, found = searched
    saved = found.before - found.after
    assert sum(each.before - each.after for each in found.functions) == pytest.approx(saved, 0.2)
    assert sum(each.saved for each in found.choices) == pytest.approx(saved, 0.2)
    sizes = [point.bytes for point in found.history]
    assert sizes == sorted(sizes, reverse=True)
    assert (found.history[-1].trials, sizes[-1]) == (24, found.after)


def test_the_recipe_gives_the_same_object_and_outlasts_an_edit(compiler, tables, searched):
    (code, found), (source, headers) = searched, tables
    assert replay(compiler, module_of(source, headers), found.recipe) == code
    edited = source.replace('"table index is nil"', '"nil in %d", 3') + "int added(){return 1;}"
    assert edited.count("nil in") == 1
    module = module_of(edited, headers)
    plain, steered = (size_of(compiler, replay(compiler, module, r)) for r in ({}, found.recipe))
    assert plain - steered > 0.9 * (found.before - found.after)


@pytest.mark.parametrize("trials", [1, 2, 4, 6, 7, 9, 13])
def test_any_budget_is_kept_and_never_gives_more_than_oz(compiler, trials):
    code, found = shrink(compiler, module_of(SMALL), trials)
    assert found.trials <= trials
    assert size_of(compiler, code) == found.after <= found.before


def test_a_module_without_code_ends_early(compiler):
    _, found = shrink(compiler, module_of("int x = 1;"), None)
    assert (found.before, found.after, found.functions) == (4, 4, [])
    assert found.trials < 12


def test_it_never_needs_a_symbol_that_oz_does_without(compiler, tmp_path):
    """Keeping the calls would be smaller, but no file has a definition of `put`."""
    source = """
        volatile long a;
        inline void put(void) { a = 0x1122334455; }
        void one(void) { put(); } void two(void) { put(); } void three(void) { put(); }
        int main(void) { put(); }"""
    module, platform = module_of(source), PLATFORMS["x86-64"]
    code, found = shrink(compiler, module, trials=16)
    tempting = replay(compiler, module, {"inlining": {"one": {"put": "n"}}})
    assert size_of(compiler, tempting) < found.before
    assert platform.run(platform.link([code], tmp_path)) == ""


def test_names_that_are_not_text_are_left_alone(compiler):
    ir = replay(compiler, module_of(SMALL), {}, "ir").replace(b"@sum(", b'@"\\FFsum"(')
    code, found = shrink(compiler, ir, trials=12)
    assert found.failed == 0
    assert b"\xffsum" in code


def test_bad_input_gets_its_own_error(compiler):
    with pytest.raises(IrforgeError) as caught:
        shrink(compiler, b"define void @f() { ret i32 0 }", trials=8)
    assert caught.value.code == "syntax_error"


def with_a_failure_in_each_round(compiler, error):
    shrinker = Shrinker(compiler, module_of(SMALL), CompileOptions(shrink=True, trials=20))
    step = shrinker.begin()
    while not isinstance(step, Compiled):
        outcomes = [trial.run(compiler, step.module) for trial in step.trials]
        if len(outcomes) > 2:
            outcomes[2] = error
        step = shrinker.advance(step.notes, outcomes)
    return Report.model_validate_json(step.report).shrink


def test_a_trial_that_crashes_is_dropped(compiler):
    found = with_a_failure_in_each_round(compiler, problem("llvm_crash", "It crashed."))
    assert found.failed >= 2
    assert found.after < found.before


def test_a_failure_of_the_service_is_not_taken_for_an_answer(compiler):
    with pytest.raises(IrforgeError, match="Redis is away"):
        with_a_failure_in_each_round(compiler, problem("unavailable", "Redis is away."))
