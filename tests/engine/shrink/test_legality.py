"""Programs that a choice would break, were it not withheld from them."""

import re

import pytest

from irforge.models import Target
from tests.engine.shrink.shrinking import measure, module_of, replay
from tests.support.platforms import PLATFORMS
from tests.support.programs import run

OUTLINE = {"module": ["outline-from-1", "outline-again"]}
MERGE = {"module": ["merge-functions"]}
X86 = PLATFORMS["x86-64"]
PRINTF = "int printf(const char *, ...);\n"


def stores(start, count, value="x"):
    return "".join(f"p[{start + n}] = {value};" for n in range(count))


def repeats(attribute="", names="abcd"):
    """Functions that differ only in their first statement."""
    body = stores(0, 9, "7")
    return "#define p ((volatile int *)4096)\n" + "".join(
        f"{attribute} void {name}(void) {{ p[20] = {ord(name)}; {body} }}\n" for name in names
    )


def assembly_of(compiler, module, recipe, function):
    text = replay(compiler, module, recipe, "asm").decode()
    return re.search(rf"^{function}:.*?^\.Lfunc_end", text, re.M | re.S)[0]


def ir_of(compiler, module, recipe, function):
    text = replay(compiler, module, recipe, "ir").decode()
    return re.search(rf"^define [^\n]*@{function}\(.*?^}}", text, re.M | re.S)[0]


def output(compiler, module, recipe, folder, platform=X86):
    return platform.run(platform.link([replay(compiler, module, recipe)], folder))


@pytest.mark.parametrize("name", ["Thumb", "AArch64", "RISC-V", "x86-64"])
def test_outlining_again_keeps_the_callers_registers(compiler, tmp_path, name):
    source = PRINTF
    for k in range(6):
        own = stores(10 + k // 3 * 10, 10)
        source += f"""__attribute__((noinline)) int f{k}(volatile int *p, int x, int y, int z) {{
            {own} {stores(0, 8)} {own} return y * {11 + 2 * k} + z; }}"""
    calls = " + ".join(f"f{k}(p, 1, 2, 3)" for k in range(6))
    source += f'int main(void) {{ int p[30]; printf("%d", {calls}); }}'
    module = module_of(source, *PLATFORMS[name].flags)
    assert output(compiler, module, OUTLINE, tmp_path, PLATFORMS[name]) == "210"


@pytest.mark.parametrize(
    "flags",
    [
        "-fcf-protection=branch",
        "-fsanitize=kcfi",
        "-mfunction-return=thunk-extern",
        "-mretpoline",
        "-mlvi-cfi",
        "-mspeculative-load-hardening",
        "-fsplit-stack",
        "-mcmodel=large",
        "--target=x86_64-w64-mingw32",
        "--target=thumbv7-windows-msvc",
    ],
)
def test_nothing_is_outlined_under(compiler, flags):
    assert b"OUTLINED" not in replay(compiler, module_of(repeats(), flags), OUTLINE, "asm")


@pytest.mark.parametrize(
    ("target", "attribute"),
    [("x86_64-linux", 'section(".ram")'), ("x86_64-linux", "optnone"), ("riscv32", "interrupt")],
)
def test_special_functions_are_not_outlined_but_their_neighbours_are(compiler, target, attribute):
    source = repeats(f"__attribute__(({attribute}))") + repeats(names="efgh")
    module = module_of(source, f"--target={target}", "-mno-red-zone")
    assert "OUTLINED" not in assembly_of(compiler, module, OUTLINE, "a")
    assert "OUTLINED" in assembly_of(compiler, module, OUTLINE, "e")


def test_functions_that_use_their_own_address_are_not_merged(compiler, tmp_path):
    source = PRINTF + "void *volatile last; volatile int p[9];"
    for name in "ab":
        source += (
            f"__attribute__((noinline)) void {name}(void) {{ last = {name}; {stores(0, 9, 1)} }}"
        )
    source += 'int main(void) { a(); int x = last == a; b(); printf("%d %d", x, last == b); }'
    assert output(compiler, module_of(source), MERGE, tmp_path) == "1 1"


@pytest.mark.parametrize(
    ("flags", "attribute", "statement"),
    [
        ("--target=riscv32", "interrupt", ""),
        ("--target=armv7a-none-eabi", 'interrupt("IRQ")', ""),
        ("--target=avr -mmcu=atmega328p", "signal", ""),
        ("--target=thumbv8m.main-none-eabi -mcmse", "cmse_nonsecure_entry", ""),
        ("--target=x86_64 -fsanitize=kcfi", "", ""),
        ("--target=thumbv6m-none-eabi", "", "p[9] = (int)__builtin_return_address(0);"),
    ],
)
def test_special_functions_are_not_merged(compiler, flags, attribute, statement):
    twin = f"(void) {{ {stores(0, 9, 1)} {statement} }}"
    source = "volatile int p[10];" + "".join(
        f"__attribute__(({attribute})) void {name}{twin}" for name in "ab"
    )
    module = module_of(source, *flags.split())
    assert "store volatile" in ir_of(compiler, module, MERGE, "b")


def test_overriding_a_librarys_function_leaves_its_twin_alone(compiler, tmp_path):
    twin = f"(void) {{ {stores(0, 9, 1)} return 1; }}"
    library = module_of(f"volatile int p[9]; int a{twin} int b{twin}", "-fPIC")
    code = replay(compiler, library, MERGE, target=Target(relocation="pic"))
    shared = X86.link([code], tmp_path, "-shared").rename(tmp_path / "twins.so")
    main = PRINTF + 'int b(void); int a(void) { return 2; } int main(void) { printf("%d", b()); }'
    assert run(X86.link([replay(compiler, module_of(main), {})], tmp_path, shared)) == b"1"


def test_a_shared_body_keeps_no_promise_that_only_one_function_made(compiler):
    source = """
        void a(char **q, unsigned long i, long *p) { p[0] = p[2] = p[4] = 0; *q += i; }
        void b(char **q, long i, long long *p) { p[0] = p[2] = p[4] = 0; *q += i; }"""
    module = module_of(source)
    plain, merged = (ir_of(compiler, module, recipe, "a") for recipe in ({}, MERGE))
    assert "@a(" in ir_of(compiler, module, MERGE, "b")
    for promise in (r"nuw i8, ptr %\w+, i64 %", r"store i64 .*!tbaa"):
        assert re.search(promise, plain)
        assert not re.search(promise, merged)
    assert b"irforge" not in replay(compiler, module, MERGE, "ir")


def test_no_code_crosses_the_edge_of_a_named_section(compiler):
    module = module_of(f"""
        volatile int p[9];
        static void poke(int x) {{ p[0] = x; }}
        static void wait(int x) {{ poke(x); }}
        __attribute__((section(".ram"))) void erase(int x) {{ wait(x); {stores(1, 8)} }}
        void update(int x) {{ erase(x); }}""")
    inlining = {
        "update": {"erase": "y"},
        "erase": {"wait": "n", "poke": "n"},
        "wait": {"poke": "n"},
    }
    assert "call" not in ir_of(compiler, module, {"inlining": inlining}, "erase")
    assert "@erase(" in ir_of(compiler, module, {"inlining": inlining}, "update")


def test_a_function_that_asks_for_its_caller_is_not_forced_inline(compiler):
    module = module_of(f"""
        volatile int p[9];
        void *who(int x) {{ {stores(0, 9)} return __builtin_return_address(0); }}
        void *f(int x) {{ return who(x); }}""")
    assert "@who(" in ir_of(compiler, module, {"inlining": {"f": {"who": "y"}}}, "f")


def test_a_fortified_copy_keeps_its_check(compiler):
    source = """#include <string.h>
        void sink(char *);
        static void copy(char *to, char *from, long n) { memcpy(to, from, n); }
        void f(char *from, long n) { char to[8]; copy(to, from, n); sink(to); }"""
    module = module_of(source, "-D_FORTIFY_SOURCE=2")
    assert "__memcpy_chk" in measure(compiler, module, inlining={"f": {"copy": "n"}}).imports


LOOPS = (
    PRINTF
    + """
    #define APART __attribute__((noinline))
    volatile int p[9];
    APART void touch(volatile int *x) { *x = 1; }
    void scratch(void) { volatile int x[4]; touch(x); touch(x + 1); touch(x + 2); touch(x + 3); }
    APART long down(long n) { p[0] = 1; return n ? down(n - 1) : 1; }
    APART long odd(long n);
    APART long even(long n) { p[1] = 1; return n ? odd(n - 1) : 2; }
    APART long odd(long n) { p[2] = 1; return n ? even(n - 1) : 0; }
    long (*volatile next)(long);
    long step(long n) { scratch(); return n ? next(n - 1) : 3; }
    void once(void) { touch(p); }
    int main(void) {
      next = step;
      printf("%ld %ld %ld", down(p[8] + 9000000), even(p[8] + 9000000), next(9000000));
    }"""
)


def test_loops_of_tail_calls_still_need_no_stack(compiler, tmp_path):
    module = module_of(LOOPS)
    recipe = {
        "functions": {
            name: ["no-tailcallelim"] for name in ("down", "even", "odd", "step", "once")
        },
        "inlining": {"step": {"scratch": "y"}},
    }
    assert output(compiler, module, recipe, tmp_path) == "1 2 3"
    assert "tail call" not in ir_of(compiler, module, recipe, "once")


def test_risc_v_keeps_t1_where_the_linker_will_not_shorten_jumps(compiler, tmp_path):
    platform, source = PLATFORMS["RISC-V"], PRINTF
    for k in range(3):
        loads = "".join(f"int v{n} = q[{k + n}];" for n in range(11))
        source += f"""__attribute__((noinline)) void f{k}(volatile int *p, volatile int *q) {{
            {loads} {"".join(f"p[{n}] = v{n};" for n in range(11))} }}"""
    source += """int p[11], q[13]; int main(void) {
        int all = 0; f0(p, q); for (int i = 0; i < 11; i++) all |= p[i]; printf("%d", all); }"""
    module = module_of(source, *platform.flags, "-mno-relax")
    assert output(compiler, module, OUTLINE, tmp_path, platform) == "0"
