"""What a recipe does to one compile."""

import re
from pathlib import Path

import pytest

from irforge.errors import IrforgeError
from irforge_engine.toolchains.choices import FOR_FUNCTIONS, FOR_MODULES
from tests.engine.shrink.shrinking import measure, module_of, random_recipe, replay
from tests.support import programs
from tests.support.platforms import PLATFORMS
from tests.support.programs import Clang, run

CALLS = """
void sink(int);
int step(int x) { sink(x); sink(x * 7); sink(x ^ 9); sink(x - 3); return x + 1; }
static int tiny(int x) { return x * 3; }
__attribute__((noinline)) int pinned(int x) { return x - 1; }
int thrice(int x) { return step(step(step(x))); }
int other(int x) { return tiny(x) + pinned(x) + step(x); }
"""


@pytest.fixture(scope="module")
def collector():
    source = programs.lua().sources[0].with_name("lgc.c")
    return Clang.newest().bitcode(source, "-Oz").read_bytes()


def calls_in(ir, function):
    body = re.search(rf"^define .*@{function}\(.*?^}}", ir.decode(), re.M | re.S)
    start = body[0].rindex("define ")
    return re.findall(r"call .*?@(\w+)\(", body[0][start:])


def test_an_empty_recipe_gives_clangs_object(compiler, collector):
    theirs = run(Clang.newest().command, "-Oz", "-c", "-xir", "-", "-o-", stdin=collector)
    assert replay(compiler, collector, {}) == theirs


@pytest.mark.parametrize(
    "choice", ["frame-pointer", "no-machine-cse", "layout-for-size", "no-jump-tables"]
)
def test_a_choice_changes_only_the_function_that_takes_it(compiler, collector, choice):
    plain = measure(compiler, collector).functions
    everywhere = measure(compiler, collector, functions=dict.fromkeys(plain, (choice,))).functions
    changed = [name for name in plain if everywhere[name] != plain[name]]
    assert len(changed) > 1
    one = measure(compiler, collector, functions={changed[0]: (choice,)}).functions
    padded = "sweepgen"  # The last entry of the unwind table is filled up to eight bytes.
    assert one == plain | {changed[0]: everywhere[changed[0]], padded: one[padded]}


def test_every_choice_names_a_real_pass_or_option(compiler):
    listing = f"{Clang.newest().command} -Oz -mllvm -opt-bisect-limit=-1 -S -xc - -o /dev/null 2>&1"
    log = run("sh", "-c", listing, stdin=b"void f(int *p) { while (*p) *p++ = 1; }").decode()
    log = log.replace("Loop Strength Reduction", "loop-reduce")  # It lists this one's long name.
    steps = set(re.findall(r"running pass \(\d+\) (\S+) on", log))
    known = run(Path(compiler.installation.llvm.bin_dir, "llc"), "--help-hidden").decode()
    for choice in (FOR_FUNCTIONS | FOR_MODULES).values():
        assert set(choice.skips) <= steps
        assert all(re.search(rf"^ +--{name}\b", known, re.M) for name in choice.options)


def test_each_call_can_be_inlined_or_kept(compiler):
    module = module_of(CALLS)
    plain = replay(compiler, module, {}, "ir")
    assert (calls_in(plain, "thrice"), calls_in(plain, "other")) == (
        ["step"] * 3,
        ["pinned", "step"],
    )
    inlining = {"thrice": {"step": "nyn"}, "other": {"tiny": "n", "pinned": "y"}}
    steered = replay(compiler, module, {"inlining": inlining}, "ir")
    assert calls_in(steered, "thrice") == ["step", *["sink"] * 4, "step"]
    assert calls_in(steered, "other") == ["tiny", "pinned", "step"]


def test_entries_for_functions_that_are_gone_have_no_effect(compiler):
    module = module_of(CALLS)
    recipe = {"functions": {"gone": ["frame-pointer"]}, "inlining": {"gone": {"step": "y"}}}
    assert replay(compiler, module, recipe) == replay(compiler, module, {})


def test_an_unknown_choice_is_refused(compiler):
    with pytest.raises(IrforgeError, match=r"no such choice as 'no-lcim'.*no-licm"):
        replay(compiler, module_of(CALLS), {"functions": {"step": ["no-lcim"]}})


def test_merged_functions_keep_their_own_addresses(compiler, tmp_path):
    twin = "(int x) { for (int i = 0; i < x; i++) x = x * 31 / 37 + (x % 5) - (x >> 3); return x; }"
    source = f"""
        int printf(const char *, ...);
        int a{twin} int b{twin} static int c{twin} static int d{twin}
        int (*volatile all[])(int) = {{a, b, c, d}};
        int main(void) {{
          int equal = 0;
          for (int i = 0; i < 16; i++) equal += all[i / 4] == all[i % 4];
          printf("%d %d", equal, all[0](9) == all[3](9));
        }}"""
    module, platform = module_of(source), PLATFORMS["x86-64"]
    merged = measure(compiler, module, module=["merge-functions"])
    assert merged.total < measure(compiler, module).total
    code = replay(compiler, module, {"module": ["merge-functions"]})
    assert platform.run(platform.link([code], tmp_path)) == "4 1"


def test_assembly_keeps_the_frame_pointers_register(compiler):
    module = module_of('void f(long x) { __asm__ volatile("mov %0, %%rbp" :: "r"(x) : "rbp"); }')
    recipe = {"functions": {"f": ["frame-pointer"]}}
    assert replay(compiler, module, recipe) == replay(compiler, module, {})


def test_lua_runs_under_random_recipes_on_the_oldest_llvm(oldest_compiler, tmp_path):
    lua, clang = programs.lua(), Clang(oldest_compiler.installation.llvm.major)
    objects = []
    for seed, source in enumerate(lua.sources):
        if source.name in ("lgc.c", "ltable.c", "ldo.c", "lstrlib.c"):
            module = clang.bitcode(source, *lua.flags, "-Oz").read_bytes()
            recipe = random_recipe(oldest_compiler, module, seed)
            objects.append(replay(oldest_compiler, module, recipe))
        else:
            newest = Clang.newest()
            objects.append(newest.reference_object(newest.bitcode(source, *lua.flags)).read_bytes())
    assert lua.link_and_run(clang, objects, tmp_path) == lua.output
