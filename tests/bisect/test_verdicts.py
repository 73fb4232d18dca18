"""Each verdict, from the real LLVM in this process's sandboxes."""

from contextlib import closing

import pytest

from irforge.bisections import BisectOrder
from irforge.errors import IrforgeError
from irforge.models import CompileOptions
from irforge.runs import Call
from irforge_engine.bisect import here
from irforge_engine.bisect.stages import Stage
from irforge_engine.compiler import Compiler
from irforge_engine.execute.executor import Executor
from irforge_engine.installations import find_installations
from irforge_farm.settings import Settings
from tests.bisect.modules import CALLS_TRIPLE, TRIPLE

MAIN = Call()
BROKEN_PROMISE = """
define i32 @main() {
  %cell = alloca i32
  store i32 0, ptr %cell
  call void @count(ptr %cell, ptr %cell)
  %n = load i32, ptr %cell
  ret i32 %n
}
define void @count(ptr noalias %to, ptr noalias %from) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %old = load i32, ptr %from
  %new = add i32 %old, 1
  store i32 %new, ptr %to
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 5
  br i1 %more, label %loop, label %done
done:
  ret void
}
"""
WIDENED = """
define i64 @f(i64 %base, i32 %i) {
  %next = add nsw i32 %i, 1
  br label %use
use:
  %wide = sext i32 %next to i64
  %sum = add i64 %base, %wide
  ret i64 %sum
}
"""
NEEDS_SSE42 = """
target triple = "x86_64-unknown-linux-gnu"
define i32 @plain(i32 %x) { ret i32 %x }
define i32 @crc(i32 %x) {
  %y = call i32 @llvm.x86.sse42.crc32.32.32(i32 %x, i32 1)
  ret i32 %y
}
declare i32 @llvm.x86.sse42.crc32.32.32(i32, i32)
"""
CLOCK = """
declare i64 @llvm.readcyclecounter()
define i64 @f(i64 %mask) {
  %now = call i64 @llvm.readcyclecounter()
  %kept = mul i64 %mask, %now
  ret i64 %kept
}
"""


@pytest.fixture(scope="module")
def bisect(site):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(site), prepend=":")
        compiler = Compiler(find_installations()[0], Settings())
    with compiler, closing(Executor(Settings())) as executor:

        def search(module, pipeline, call=None, **options):
            wanted = BisectOrder(run=call, options=CompileOptions(pipeline=pipeline, **options))
            return here.bisect_here(compiler, lambda: executor, module.encode(), wanted)

        yield search


def blamed(found):
    step = found.step
    return found.verdict, found.symptom, step.number, step.pass_name, step.function


def test_one_of_our_passes_is_named_with_the_one_function_that_it_broke(bisect):
    found = bisect(BROKEN_PROMISE, "swift-licm", MAIN)
    assert blamed(found)[:2] + blamed(found)[3:] == ("pass", "differs", "swift-licm", "count")
    assert (found.before, found.after) == ("It exits with status 5.", "It exits with status 1.")
    assert [change.function for change in found.step.changes] == ["count"]
    assert "undefined behaviour" in found.advice


def test_a_step_that_admits_no_change_is_still_found(bisect, monkeypatch):
    parse = Stage.of
    monkeypatch.setattr(
        Stage, "of", lambda *answer: parse(*answer).model_copy(update={"changing": [1, 6]})
    )
    found = bisect(CALLS_TRIPLE, "harmless,miscompile,harmless", MAIN)
    assert blamed(found) == ("pass", "differs", 4, "miscompile", "triple")


@pytest.mark.parametrize(
    ("pipeline", "expected", "cause"),
    [
        ("harmless,segfault", ("crash", 4, "segfault", "triple"), "SIGSEGV"),
        ("harmless,throw", ("crash", 4, "throw", "triple"), "ValueError: planted"),
        ("harmless,corrupt,harmless", ("invalid_ir", 4, "corrupt", "triple"), "own value"),
        ("sroa,trigger-crash-function", ("crash", 2, "trigger-crash-function", "main"), "SIG"),
        ("globalopt,trigger-crash-module", ("crash", 2, "trigger-crash-module", None), "SIG"),
        # The verifier is what crashes, and it is innocent.
        (
            "function(trigger-verifier-error,no-op-function),verify",
            ("invalid_ir", 1, "trigger-verifier-error", "main"),
            "Terminator",
        ),
    ],
)
def test_a_failing_compile(bisect, pipeline, expected, cause):
    found = bisect(CALLS_TRIPLE, pipeline)
    assert blamed(found) == ("pass", *expected)
    assert cause in found.after
    assert "\0" not in found.after and "Running pass" not in found.after
    if found.symptom == "crash":
        assert f"@{found.step.function or 'main'}(" in found.step.input


def test_a_pass_that_llvm_never_skips_is_named_too(bisect):
    module = TRIPLE + "@llvm.embedded.module = global i8 0\n"
    found = bisect(module, "function(sroa),embed-bitcode")
    assert blamed(found) == ("pass", "crash", 2, "EmbedBitcodePass", None)


def test_a_crash_is_found_when_a_run_was_asked_for(bisect):
    found = bisect(CALLS_TRIPLE, "miscompile,segfault,trigger-crash-module", MAIN)
    assert blamed(found) == ("pass", "crash", 5, "trigger-crash-module", None)


@pytest.mark.parametrize("emit", [["object"], ["asm", "object"]])
def test_a_crash_of_the_back_end_blames_no_pass_of_the_pipeline(bisect, emit):
    found = bisect(NEEDS_SSE42, "O1", emit=emit)
    assert (found.verdict, found.step.function) == ("codegen", "crc")
    assert "Instruction Selection" in found.step.pass_name
    assert found.after.startswith("Cannot select")


def test_a_difference_that_only_the_back_end_makes(bisect):
    found = bisect(WIDENED, "simplifycfg", Call(function="f", arguments=[0, 2**31 - 1]))
    assert blamed(found) == ("codegen", "differs", 1, "simplifycfg", "f")


@pytest.mark.parametrize("call", [MAIN, None])
def test_no_fault(bisect, call):
    found = bisect(CALLS_TRIPLE, "O2", call)
    assert (found.verdict, found.step, found.runs) == ("no_fault", None, 1)


def test_a_program_that_reads_the_clock_blames_nothing(bisect):
    found = bisect(CLOCK, "miscompile", Call(function="f", arguments=[1]))
    assert (found.verdict, found.step) == ("nondeterministic", None)
    assert found.before != found.after


def test_a_pass_that_makes_a_program_read_the_clock_is_blamed(bisect):
    found = bisect(CLOCK, "harmless,miscompile", Call(function="f", arguments=[0]))
    assert blamed(found) == ("pass", "differs", 2, "miscompile", "f")


@pytest.mark.parametrize("misled_to", [2, 6])
def test_a_wrong_turn_never_blames_an_innocent_step(bisect, monkeypatch, misled_to):
    def halve(search, *_):
        search.good, search.bad, search.suspects = misled_to - 1, misled_to, []

    monkeypatch.setattr(here.Search, "_halve", halve)
    found = bisect(CALLS_TRIPLE, "harmless,miscompile,harmless", MAIN)
    assert (found.verdict, found.step) == ("nondeterministic", None)


@pytest.mark.parametrize(
    ("module", "pipeline", "call", "code"),
    [
        (TRIPLE, "O2", MAIN, "invalid_request"),
        (TRIPLE, "no-such-pass", None, "unknown_pass"),
        ("define i32 @main() { store i8 0, ptr null  ret i32 0 }", "O2", MAIN, "run_failed"),
    ],
)
def test_a_fault_of_the_request_is_an_error(bisect, module, pipeline, call, code):
    with pytest.raises(IrforgeError) as raised:
        bisect(module, pipeline, call)
    assert raised.value.code == code
