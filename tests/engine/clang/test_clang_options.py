"""Every allowed option does what it does in clang, the back end's half included."""

import re
import subprocess

import orjson
import pytest

from irforge.errors import IrforgeError
from irforge.models import CompileOptions
from irforge_engine.clang import allowed
from irforge_engine.split import compile_here
from tests.engine.clang.option_cases import CASES, LOOPS, MATH, MATRIX, Case
from tests.engine.clang.test_front_end import build, by_clang, ir, refusal

ARM = "aarch64-linux-gnu"
TARGETS = [
    ({"triple": "x86_64-linux-gnu", "cpu": "haswell"}, ["-march=haswell"]),
    ({"triple": ARM}, []),
]


def ours(compiler, case, target, options):
    """The object and the number of warnings, or else the number of errors."""
    fields = {"pipeline": case.level, "target": target, "clang_options": options}
    try:
        compiled = build(compiler, case.source, "object", case.language, **fields)
    except IrforgeError as error:
        assert error.code in ("source_error", "invalid_request"), error.detail
        return error.detail.count("error: ")
    diagnostics = orjson.loads(compiled.report)["diagnostics"]
    warnings = [each for each in diagnostics if each["code"] in ("clang", "llvm")]
    return compiled.outputs["object"], sum(each["severity"] == "warning" for each in warnings)


def clangs(compiler, folder, case, flags):
    (folder / "<source>").write_text(case.source)
    command = [compiler.installation.program("clang"), f"-{case.level}", "-Qunused-arguments"]
    command += [*flags, "-ffile-compilation-dir=.", "-c", "-x", case.language, "<source>", "-o-"]
    done = subprocess.run(command, cwd=folder, capture_output=True, check=False)
    if done.returncode:
        return done.stderr.count(b"error: ")
    return done.stdout, done.stderr.count(b"warning: ")


def check(compiler, folder, case):
    results = []
    for rival in case.rivals.split("|"):
        options = [*case.beside.split(), *rival.split()]
        results.append(())
        for target, flags in TARGETS:
            expected = clangs(
                compiler, folder, case, [f"--target={target['triple']}", *flags, *options]
            )
            assert ours(compiler, case, target, options) == expected, (target, options)
            results[-1] += (expected,)
    assert len(set(results)) == len(results), "the option does not change this source"


def test_every_allowed_option_has_a_case():
    tested = {option for case in CASES for option in case.rivals.split("|")}
    assert allowed.FLAGS - tested == set()
    assert [p for p in allowed.PATTERNS if not any(re.fullmatch(p, each) for each in tested)] == []


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.level} {case.rivals}")
def test_an_option_acts_as_in_clang(compiler, tmp_path, case):
    check(compiler, tmp_path, case)


def test_an_older_back_end_is_told_of_fast_math(oldest_compiler, tmp_path):
    check(oldest_compiler, tmp_path, Case("-ffast-math|-ffp-contract=fast", MATH))


def test_unrolling_options_hold_for_ir_too(compiler):
    usual, rolled = (ir(compiler, LOOPS, clang_options=o) for o in ([], ["-fno-unroll-loops"]))
    assert rolled.count("fadd <4 x float>") == 1 < usual.count("fadd <4 x float>")


def test_parts_keep_the_back_end_flags(compiler):
    functions = (f"int f{n}(int x) {{ return {'x * 3 + ' * 60} {n}; }}\n" for n in range(400))
    options = CompileOptions(
        language="c", clang_options=["-fenable-matrix"], emit=["object"], split=True
    )
    compiled = compile_here(compiler, (MATRIX + "".join(functions)).encode(), options)
    assert orjson.loads(compiled.report)["split"]["parts"] > 1


def test_ir_takes_the_back_end_flags_by_name(compiler, llvmlite, tmp_path):
    flags = ("-O2", f"--target={ARM}", "-ffp-contract=fast")
    module = by_clang(
        compiler, tmp_path, MATH, "c", *flags, "-emit-llvm", "-Xclang", "-disable-llvm-passes"
    )
    target = {"back_end_flags": ["-ffp-contract=fast"]}
    given, bare = (build(compiler, module, "object", "llvm", target=t) for t in (target, {}))
    expected = by_clang(compiler, tmp_path, MATH, "c", *flags)
    assert given.outputs["object"] == expected != bare.outputs["object"]
    assert "clang_options" in refusal(compiler, MATH, "invalid_request", target=target).detail
    refusal(llvmlite, "@x = global i8 0", "unsupported", language="llvm", target=target)
