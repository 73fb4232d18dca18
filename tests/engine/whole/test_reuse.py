"""The back end is skipped only where it would have done the same."""

import pytest

from tests.support.whole import as_clang

from .support import observe, write

EVERY_KIND_OF_GLOBAL = """
asm(".globl marker\\nmarker:");
struct Base { virtual int f(); virtual ~Base(); };
int Base::f() { try { throw 1; } catch (int n) { return n; } }
inline int shared() { static int calls; return ++calls; }
thread_local int mine = shared();
extern "C" int real(Base *b) { return b->f(); }
extern "C" int other(Base *) __attribute__((alias("real")));
__attribute__((target_clones("avx2", "default"))) int cloned(int n) { return n * 3; }
__attribute__((used, annotate("note"))) static const char *kept = "text";
int jump(int n) { static void *to[] = {&&a, &&b}; goto *to[n]; a: return 1; b: return mine; }
"""
NOT_VECTORIZED = """
void g(void);
void f(int n) {
#pragma clang loop vectorize(enable)
  while (n--) g();
}
"""
WARNED = '__attribute__((warning("no"))) void g(void);\nvoid f(void) { g(); }\n'


@pytest.mark.parametrize(
    "flags",
    [
        "-O0 -g",
        "-O2 -g -fsanitize=memory -fsanitize-coverage=trace-pc-guard,pc-table",
        "-O2 -flto -fsanitize=cfi -fvisibility=hidden",
        "-O2 -g -flto=thin -fwhole-program-vtables -fsplit-lto-unit",
        "-O2 -flto -ffat-lto-objects",
        "-O0 -fprofile-generate -fsanitize=thread",
        "-O1 -fprofile-instr-generate -fcoverage-mapping -fxray-instrument",
        "-O2 -g -fsanitize=kcfi",
        "-O2 -S",
    ],
)
def test_an_emptied_module_neither_crashes_nor_prints(whole, tmp_path, flags):
    arguments, back_ends = [*flags.split(), "-fno-sanitize-ignorelist", "-w", "-c", "a.cc"], {}
    for comment in ("// one", "// two"):
        write(tmp_path, {"a.cc": f'{EVERY_KIND_OF_GLOBAL}#include "a.h"\n', "a.h": comment})
        observed = observe(whole, arguments, tmp_path, back_ends)
        assert observed.outputs == as_clang(arguments, tmp_path)
    assert observed.back_end_reused


def test_a_comment_in_the_source_itself_does_not_run_the_back_end(whole, tmp_path):
    back_ends = {}
    for comment in ("// one", "// two"):
        write(tmp_path, {"a.c": f"int a; {comment}"})
        observed = observe(whole, ["-O2", "-c", "a.c"], tmp_path, back_ends)
    assert observed.back_end_reused


@pytest.mark.parametrize("code", [NOT_VECTORIZED, WARNED])
def test_a_warning_that_a_pragma_hid_comes_back_without_it(whole, tmp_path, code):
    arguments, back_ends = ["-O2", "-c", "a.c"], {}
    for warning in ("pass-failed" if code == NOT_VECTORIZED else "attribute-warning", "comment"):
        pragma = f'#pragma clang diagnostic ignored "-W{warning}"'
        write(tmp_path, {"a.c": f"{pragma:80}\n{code}"})
        observed = observe(whole, arguments, tmp_path, back_ends)
        assert observed.outputs == as_clang(arguments, tmp_path)
    assert b"warning" in observed.outputs["stderr"]


@pytest.mark.parametrize(
    ("code", "flags"),
    [
        ('asm(".print \\"hello\\"");', "-O2"),
        (NOT_VECTORIZED, "-O2 -Rpass=.* -Rpass-missed=.* -Rpass-analysis=loop"),
    ],
)
def test_what_the_back_end_prints_is_printed_each_time(whole, tmp_path, code, flags):
    arguments, back_ends = [*flags.split(), "-c", "a.c"], {}
    write(tmp_path, {"a.c": code})
    for _ in range(2):
        observed = observe(whole, arguments, tmp_path, back_ends)
        assert observed.outputs == as_clang(arguments, tmp_path)


@pytest.mark.parametrize("level", ["-O0", "-O2"])
def test_a_changed_profile_is_used(whole, tmp_path, level):
    arguments, back_ends = [level, "-fprofile-sample-use=profile", "-g", "-c", "a.c"], {}
    for profile in ("f:90000:9000\n 1: 9000\n", "g:90000:9000\n 1: 9000\n"):
        write(tmp_path, {"a.c": "int f(int n) {\n return n; }\n", "profile": profile})
        observed = observe(whole, arguments, tmp_path, back_ends)
        assert observed.outputs == as_clang(arguments, tmp_path)
