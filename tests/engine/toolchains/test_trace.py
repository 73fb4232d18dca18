"""Traces on each LLVM, beside `opt -print-changed`, and through each interface."""

import re
import subprocess
from pathlib import Path

import pytest

from irforge import Client
from irforge.errors import IrforgeError
from irforge.formats import snapshots
from irforge.models import CompileOptions
from irforge_engine.compiled import Report
from irforge_engine.compiler import Compiler
from irforge_engine.installations import find_installations
from irforge_farm.settings import Settings
from tests.support import farm
from tests.support.programs import Clang, lua

SUM = Path(__file__).parents[3] / "examples/sum.ll"
NUMBERED = b"""
define i32 @f(i32 %0) {
  %2 = add i32 %0, 0
  %3 = mul i32 %2, %2
  %4 = xor i32 %3, 5
  ret i32 %4
}
"""


@pytest.fixture(
    scope="module",
    params=[each for each in find_installations() if each.llvm and not each.julia],
    ids=lambda i: i.name,
)
def compiler(request):
    with Compiler(request.param, Settings()) as started:
        yield started


def traced(compiler, module, **fields):
    """The outputs, and each step with its two texts."""
    compiled = compiler.compile(module, CompileOptions(trace=True, **fields))
    packed = compiled.outputs.pop(snapshots.KIND)
    steps = Report.model_validate_json(compiled.report).trace.steps
    return compiled.outputs, [(step, *snapshots.read(packed, n)) for n, step in enumerate(steps)]


def lstring(compiler, *flags):
    program = lua()
    [source] = (path for path in program.sources if path.name == "lstring.c")
    return Clang(compiler.installation.llvm.major).bitcode(source, *program.flags, *flags)


@pytest.mark.parametrize(
    ("flags", "fields"),
    [
        ((), {"emit": ["ir", "asm", "object"]}),
        (("-g",), {"emit": ["object"]}),
        (("-g",), {"emit": ["asm"], "source_lines": True}),
        ((), {"pipeline": "default<O3>,swift-licm,merge-load-store", "emit": ["ir", "asm"]}),
    ],
)
def test_steps_form_a_chain_and_leave_the_result_alone(compiler, flags, fields):
    module = lstring(compiler, *flags).read_bytes()
    outputs, steps = traced(compiler, module, **fields)
    assert outputs == compiler.compile(module, CompileOptions(**fields)).outputs
    latest = {}
    for step, before, after in steps:
        assert before != after
        assert "<badref>" not in after
        assert not (fields.get("source_lines") and re.search("[!#]dbg|debug-loc|DBG_", after))
        now = (before, step.instructions - step.delta)
        assert latest.get(step.function, now) == now
        latest[step.function] = (after, step.instructions)
    assert "RET" in latest["luaS_hash"][0]
    assert {"sroa", "inline", "x86-isel", "greedy"} <= {step.pass_name for step, *_ in steps}


def test_it_finds_the_changes_that_opt_finds(compiler):
    module = lstring(compiler)
    pipeline = "function(sroa,early-cse,simplifycfg,instcombine,gvn,dse,infer-alignment,adce)"
    opt = [f"opt-{compiler.installation.llvm.major}", f"-passes={pipeline}", "-disable-output"]
    log = subprocess.run([*opt, "-print-changed=quiet", module], capture_output=True, text=True)
    expected = re.findall(r"^\*\*\* IR Dump After (\w+Pass) on (\w+) ", log.stderr, re.M)
    _, steps = traced(compiler, module.read_bytes(), pipeline=pipeline)
    found = [(s.long_name, s.function) for s, *_ in steps if s.function]
    assert len(expected) > 40
    assert found == expected
    assert all(
        f"{s.pass_name.replace('-', '')}pass" == s.long_name.lower()
        for s, *_ in steps
        if s.long_name
    )


def test_unnamed_values_keep_their_numbers(compiler):
    outputs, [(step, before, after)] = traced(compiler, NUMBERED, pipeline="instsimplify")
    assert (step.pass_name, step.function, step.instructions, step.delta) == (
        "instsimplify",
        "f",
        3,
        -1,
    )
    assert set(before.split("\n")) ^ set(after.split("\n")) == {
        "  %2 = add i32 %0, 0",
        "  %3 = mul i32 %2, %2",
        "  %3 = mul i32 %0, %0",
    }
    assert b"%2 = mul i32 %0, %0" in outputs["ir"]


def test_our_passes_deleted_loops_and_deleted_functions(compiler):
    module = b"""
    define internal double @helper(double %a, double %b) {
      %m = fmul double %a, %b
      %s = fadd contract double %m, %a
      ret double %s
    }
    define double @f(double %a, double %b) mustprogress {
    entry:
      br label %loop
    loop:
      %i = phi i32 [0, %entry], [%next, %loop]
      %next = add i32 %i, 1
      %more = icmp ult i32 %next, 10
      br i1 %more, label %loop, label %done
    done:
      %r = call double @helper(double %a, double %b)
      ret double %r
    }
    """
    _, steps = traced(
        compiler, module, pipeline="combine-muladd,function(loop(loop-deletion)),cgscc(inline)"
    )
    names = [(step.pass_name, step.function) for step, *_ in steps]
    assert names[:2] == [("combine-muladd", "helper"), ("loop-deletion", "f")]
    assert ("inline", "f") in names
    *_, (last, _, after) = (each for each in steps if each[0].function == "helper")
    assert (last.instructions, after) == (0, "")


@pytest.mark.parametrize(
    "triple",
    [
        "aarch64-linux-gnu",
        "riscv64-linux-gnu",
        "nvptx64-nvidia-cuda",
        "amdgcn-amd-amdhsa",
        "wasm32",
    ],
)
def test_other_back_ends(compiler, triple):
    fields = {"emit": ["asm"], "target": {"triple": triple}}
    outputs, steps = traced(compiler, NUMBERED, **fields)
    assert outputs == compiler.compile(NUMBERED, CompileOptions(**fields)).outputs
    assert any(step.stage == "codegen" and "bb.0" in after for step, _, after in steps)


def test_a_trace_is_cut_to_fit_the_output_limit(compiler):
    module, fields = SUM.read_bytes(), {"emit": ["ir", "asm"], "remarks": True}
    options = CompileOptions(trace=True, **fields)
    outputs, steps = traced(compiler, module, **fields)
    whole = compiler.compile(module, options)
    assert not Report.model_validate_json(whole.report).trace.truncated
    limit = len(whole.remarks) + sum(map(len, whole.outputs.values()))  # But not the report.
    with Compiler(
        compiler.installation, Settings(max_output_bytes=limit), many_jobs=False
    ) as tight:
        assert Report.model_validate_json(tight.compile(module, options).report).trace.truncated
        same_outputs, first_steps = traced(tight, module, **fields)
    assert same_outputs == outputs
    assert len(steps) // 2 < len(first_steps) < len(steps)
    assert [texts for _, *texts in first_steps] == [t for _, *t in steps[: len(first_steps)]]


def test_steps_load_on_demand_even_after_a_purge(service):
    options = CompileOptions(pipeline="instsimplify", trace=True)
    with Client(str(service.base_url)) as client:
        result = client.compile(NUMBERED, options)
        assert (list(result.outputs), len(result.trace.steps)) == (["ir"], 1)
        first = client.trace_step(NUMBERED, options, 0)
        client.purge()
        assert client.trace_step(NUMBERED, options, 0) == first
        assert "add i32" in first.before
        assert "add i32" not in first.after
        for wanted, step, code in [
            (options, 1, "not_found"),
            (options, -1, "invalid_request"),
            (CompileOptions(), 0, "invalid_request"),
            (CompileOptions(trace=True, toolchain="llvmlite"), 0, "unsupported"),
        ]:
            with pytest.raises(IrforgeError) as caught:
                client.trace_step(NUMBERED, wanted, step)
            assert caught.value.code == code


def test_the_command_line_prints_one_trace_here_and_through_a_service(service):
    command = [farm.IRFORGE, "compile", SUM, "--trace-diff", "--trace-function=sum", "--emit=asm"]
    here, there = (
        subprocess.run(command, env=farm.environment(env), capture_output=True, text=True).stderr
        for env in ({}, {"IRFORGE_URL": service.base_url})
    )
    assert re.search(r"^ +\d+ +[\d.]+ +\d+ +\+\d+  loop-vectorize +sum\n@@ ", here, re.M)
    assert "\n+vector.body:" in here
    assert re.sub(r" +\d+\.\d{3} ", "", here) == re.sub(r" +\d+\.\d{3} ", "", there)


def test_each_instruction_is_marked_with_its_own_line(compiler):
    calls = "".join(f'  seen({line}, "a, !dbg !7");\n' for line in range(3, 9))
    source = f"void seen(int, const char *);\nvoid f(int n) {{ if (n) return;\n{calls}}}"
    options = CompileOptions(
        language="c", clang_options=["-g"], emit=["asm"], trace=True, source_lines=True
    )
    compiled = compiler.compile(source.encode(), options)
    reader = snapshots.Reader(compiled.outputs[snapshots.KIND])
    found = {"optimize": set(), "codegen": set()}
    for number, step in enumerate(Report.model_validate_json(compiled.report).trace.steps):
        pairs = re.findall(rb"(?:\(i32 noundef|MOV32ri) (\d)\b.*\0(\d+)", reader.texts(number)[1])
        found[step.stage] |= {(int(argument), int(line)) for argument, line in pairs}
    assert found["optimize"] == found["codegen"] == {(line, line) for line in range(3, 9)}


def test_in_a_large_module_a_pass_is_still_seen_to_edit_a_caller(compiler):
    module = """
    define internal i32 @load(ptr %p) { %v = load i32, ptr %p  ret i32 %v }
    define i32 @caller(ptr %p) { %v = call i32 @load(ptr %p)  ret i32 %v }
    """ + "".join(f"@g{n} = global i8 0\ndefine void @f{n}() {{ ret void }}\n" for n in range(400))
    fields = {"pipeline": "cgscc(argpromotion)", "emit": ["ir", "bitcode", "object"]}
    outputs, steps = traced(compiler, module.encode(), **fields)
    assert outputs == compiler.compile(module.encode(), CompileOptions(**fields)).outputs
    promoted = {
        step.function: after for step, _, after in steps if step.pass_name == "argpromotion"
    }
    assert set(promoted) == {"load", "caller"}
    assert "@load(i32 %p.val)" in promoted["caller"]


@pytest.mark.parametrize("names", [("%0", "%1", "@0"), ("%a", "%b", "@0"), ("%a", "%b", "@g")])
def test_types_and_globals_read_as_in_the_whole_module(compiler, names):
    first, second, variable = names
    module = f"""
    {first} = type {{ i8 }}
    {second} = type {{ i8, i32 }}
    {variable} = global {first} zeroinitializer
    define ptr @f(i64 %i) {{
      %unused = add i64 %i, 1
      %p = getelementptr {second}, ptr {variable}, i64 %i
      ret ptr %p
    }}"""
    outputs, [(_, _, after)] = traced(compiler, module.encode(), pipeline="dce")
    assert f"getelementptr {second}, ptr {variable}," in after
    assert after.replace("0:\n", "") in outputs["ir"].decode()
