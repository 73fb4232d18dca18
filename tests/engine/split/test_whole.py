"""What cannot be split gets the unsplit request's answer, and the reason."""

from dataclasses import replace

import orjson
import pytest

from irforge.errors import IrforgeError
from irforge.models import CompileOptions
from irforge_engine.compiler import Compiler
from irforge_engine.installations import select_installations
from irforge_engine.split import Plan, Splitter, compile_here
from irforge_farm.settings import Settings


def function(name, weight):
    """Arguments weigh as instructions do, and take no time to compile if they are never reached."""
    call = f"call void (...) undef({', '.join(['i8 0'] * weight)})"
    return f"define i32 @{name}(i32 %v) {{ ret i32 %v never: {call} unreachable }}\n"


BIG = "".join(function(f"f{number}", 200) for number in range(60))
BALLAST = "".join(function(f"f{number}", 2100) for number in range(3))
"""Just enough to be split."""
CONSTRUCTORS = """
@x = internal global i32 0
@llvm.used = appending global [1 x ptr] [ptr @x], section "llvm.metadata"
%entry = type { i32, ptr, ptr }
@llvm.global_ctors = appending global [2 x %entry]
  [%entry { i32 1, ptr @first, ptr null }, %entry { i32 1, ptr @second, ptr null }]
define internal void @first() { %v = call i32 @f7(i32 1) store i32 %v, ptr @x ret void }
define internal void @second() { store i32 2, ptr @x ret void }
"""
BOUND_EXPORT = """
define dso_local void @a() noinline { ret void }
define void @z() { call void @a() ret void }
!llvm.module.flags = !{!0}
!0 = !{i32 8, !"PIC Level", i32 2}
"""
FORTIFIED = """
@buffer = global [8 x i8] zeroinitializer
@table = global [1 x ptr] [ptr @buffer]
module asm ".quad buffer"
define i64 @a() {
  %n = call i64 @llvm.objectsize.i64.p0(ptr @table, i1 0, i1 1, i1 0)
  ret i64 %n
}
define i64 @z() {
  %n = call i64 @llvm.objectsize.i64.p0(ptr @table, i1 0, i1 1, i1 0)
  ret i64 %n
}
"""
OWN_FLOOR = """
define internal double @floor(double %x) { ret double %x }
declare double @llvm.floor.f64(double)
"""
DEAD_CODE_WITH_A_LABEL = """
define void @a(ptr %p) { indirectbr ptr %p, [label %end] end: ret void }
define internal ptr @dead() { ret ptr blockaddress(@a, %end) }
"""
IFUNC = """
@pick = ifunc i32 (i32), ptr @resolve
define internal ptr @resolve() { ret ptr @f1 }
define i32 @a() { %v = call i32 @pick(i32 1) ret i32 %v }
"""


def split(compiler, ir, **fields):
    options = CompileOptions(**{"emit": ["object"], "split": True} | fields)
    compiled = compile_here(compiler, ir.encode(), options)
    return compiled, orjson.loads(compiled.report)


@pytest.mark.parametrize(
    ("ir", "fields", "reason"),
    [
        (function("f", 10), {}, "too small"),
        (function("f", 7000) + function("g", 10), {}, "nearly all of the module is one function"),
        (BIG, {"emit": ["asm", "object"]}, "an object and nothing else"),
        (BIG, {"pipeline": "default<O2>,mergefunc"}, "'mergefunc' may need the whole module"),
        (BIG, {"target": {"triple": "arm64-apple-macosx"}}, "only ELF"),
        (BIG + 'define void @g() gc "erlang" { ret void }', {}, "'g' uses a garbage collector"),
        (BIG + "@a.__part = global i8 0", {}, "'a.__part' is a name that parts cannot share"),
        (BIG + "$c = comdat nodeduplicate\n@c = global i8 0, comdat", {}, "'c' is in a comdat"),
        (BIG + CONSTRUCTORS, {}, "'x' may depend on the order of constructors"),
        (BIG + BOUND_EXPORT, {}, "'a' is exported, but bound within the module"),
        (BIG + FORTIFIED, {}, "would not see the size of 'table'"),
        (BIG + OWN_FLOOR, {}, "'floor' is local"),
        (BIG + "@__stack_chk_guard = internal global i64 1", {}, "'__stack_chk_guard' is local"),
        (BIG + "@puts = global i8 0", {}, "'puts' is defined here"),
        (BIG + 'declare i32 @"\\01f1"(i32)', {}, "a second spelling"),
        (BIG + "declare void @llvm.init.trampoline(ptr, ptr, ptr)", {}, "an executable stack"),
        (BIG + 'module asm ".section .note.GNU-stack,\\22x\\22"', {}, "an executable stack"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 60 else "",
)
def test_reasons(compiler, ir, fields, reason):
    compiled, report = split(compiler, ir, **fields)
    assert report["split"]["parts"] == 1
    assert reason in report["split"]["reason"]
    unsplit = CompileOptions(**{"emit": ["object"]} | fields)
    assert compiled.outputs == compiler.compile(ir.encode(), unsplit).outputs


@pytest.mark.parametrize(
    "ir",
    [CONSTRUCTORS.replace("store i32 2, ptr @x", ""), BOUND_EXPORT.replace("dso_local", "hidden")],
    ids=["one constructor uses it", "hidden"],
)
def test_near_misses_are_split(compiler, ir):
    assert split(compiler, BIG + ir)[1]["split"]["reason"] is None


@pytest.mark.parametrize(
    ("ir", "reason"),
    [
        (IFUNC + "@saved = global ptr @pick", "'pick' is an ifunc whose address is taken"),
        (IFUNC + "define ptr @z() { ret ptr @pick }", "'pick' is an ifunc whose address is taken"),
        ("define internal i32 @puts(ptr %s) { ret i32 0 }", "'puts' is local"),
        ("define internal void @sincos() { ret void }", "'sincos' is local"),
        ("define linkonce void @malloc() { ret void }", "'malloc' is defined here"),
        ("declare extern_weak ptr @memcpy(ptr, ptr, i64)", "'memcpy' is weak or hidden"),
        ("declare hidden ptr @memset(ptr, i32, i64)", "'memset' is weak or hidden"),
        ("@calloc = external global i8", "'calloc' is a variable"),
        ('define internal void @up() "probe-stack"="up" { ret void }', "'up' is local"),
        ('@"a@@V1" = global i8 0', "'a@@V1' is a name that parts cannot share"),
        ('@a = global i8 0, section ".ctors"', "the section '.ctors' in 'a'"),
        ('@a = global i8 0, partition "p"', "the property 'partition' in 'a'"),
        ("@a = addrspace(256) global i8 0", "the address space '256' in 'a'"),
        ('@a = global i8 0 "bss-section"="b"', "the attribute 'bss-section' in 'a'"),
        ("@a = global i8 0, !associated !{ptr @f1}", "the metadata 'associated' in 'a'"),
        ("@a = global ptr no_cfi @f1", "the constant 'no_cfi' in 'a'"),
        ("define void @a() prologue i8 144 { ret void }", "the property 'prologue' in 'a'"),
        ('define void @a() "split-stack" { ret void }', "the attribute 'split-stack' in 'a'"),
        ('define void @a() { call void @a() "new" ret void }', "the attribute 'new' in 'a'"),
        ('define void @a() { call void @a() ["kcfi"(i32 1)] ret void }', "operand bundle 'kcfi'"),
        ("define ghccc void @a() { ret void }", "the calling convention '10' in 'a'"),
        ("declare void @llvm.experimental.stackmap(i64, i32, ...)", "stackmap' is not known"),
        ('!llvm.module.flags = !{!0} !0 = !{i32 1, !"new", i32 1}', "the module flag 'new'"),
        ('!llvm.dependent-libraries = !{!0} !0 = !{!"m"}', "metadata 'llvm.dependent-libraries'"),
        ('define void @a() { call void asm "memset = f1", ""() ret void }', "'memset = f1'"),
        ('define void @a() { call void asm "jmp f${0:c}", "i"(i8 1) ret void }', "'jmp f${0:c}'"),
    ],
)
def test_what_is_not_known_to_be_safe_is_named(compiler, ir, reason):
    assert reason in reason_for(compiler, ir)


@pytest.mark.parametrize(
    "statement",
    [
        "memcpy = f1",
        "__udivti3=f1",
        ".set floor, f1",
        ".equ __tls_get_addr, f1",
        ".weak bcmp",
        ".hidden __stack_chk_fail",
        ".symver memcpy, memcpy@GLIBC_2.2.5",
        ".weakref memmove, f1",
        "first: memset : ret",
        '"memset": ret',
        "memset/**/: ret",
        ".SET memcpy, f1",
        ".type own, @gnu_indirect_function",
        ".irp name, memcpy",
        ".section .ctors",
        ".cfi_sections .debug_frame",
    ],
)
def test_assembly_that_may_reach_other_parts_is_named(compiler, statement):
    text = f"nop; {statement}" + "; .endr" * statement.startswith(".irp")
    reason = reason_for(compiler, 'module asm "{}"'.format(text.replace('"', r"\22")))
    assert reason == f"the assembly '{statement}' is not known to be safe to split"


def test_a_macro_may_not_define_a_name_that_it_is_given(compiler):
    macro = r'module asm ".macro send name; \5Cname = f1; .endm; send memcpy"'
    assert r"'\name = f1'" in reason_for(compiler, macro)


@pytest.mark.parametrize(
    "ir",
    [
        IFUNC,
        'module asm ".globl _ZSt21ios_base_library_initv"',
        'module asm "own: jmp memcpy@PLT # A call changes no name."',
        'define void @a() { call void asm "xchg$(q$|$) %rbx, %rax; fabs", ""() ret void }',
        "define internal void @read() { ret void }",
    ],
    ids=["a called ifunc", "libstdc++", "a call", "dialects", "a routine that LLVM never calls"],
)
def test_what_is_known_to_be_safe_is_split(compiler, ir):
    assert reason_for(compiler, ir) is None


def reason_for(compiler, ir):
    options = CompileOptions(pipeline="O0", emit=("object",), split=True)
    outcome = Splitter(compiler, f"{BALLAST}{ir}".encode, options).begin()
    if isinstance(outcome, Plan):
        return None
    return orjson.loads(outcome.report)["split"]["reason"]


def test_a_label_that_only_dead_code_uses_spoils_no_part(compiler):
    compiled, report = split(compiler, BALLAST + DEAD_CODE_WITH_A_LABEL)
    assert compiled.outputs["object"]
    assert report["split"]["parts"] > 1 or "uses one of its labels" in report["split"]["reason"]


def test_invalid_ir_in_one_part_gets_the_verifiers_message(compiler):
    with pytest.raises(IrforgeError, match="does not dominate all uses") as caught:
        split(compiler, BIG + "define i8 @g() { %a = add i8 %b, 1 %b = add i8 1, 1 ret i8 %a }")
    assert caught.value.code == "invalid_ir"


def test_optnone_is_counted_once_for_the_module(compiler):
    _, report = split(compiler, BIG.replace(") {", ") noinline optnone {"))
    assert report["split"]["parts"] > 1
    [warning] = report["diagnostics"]
    assert warning["message"].startswith("60 functions are marked optnone")


def reason_with(installation):
    with Compiler(installation, Settings(), many_jobs=False) as compiler:
        return split(compiler, BIG)[1]["split"]["reason"]


def test_an_llvm_without_its_linker_is_another_build(compiler, tmp_path):
    usual = compiler.installation
    bare = replace(usual, llvm=replace(usual.llvm, bin_dir=tmp_path))
    assert bare.identity != usual.identity
    assert f"from the package lld-{usual.llvm.major}" in reason_with(bare)


def test_llvmlite():
    assert reason_with(select_installations(["llvmlite"])[0]) == "llvmlite cannot split a module"
