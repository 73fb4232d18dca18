"""The llvmlite toolchain, confined as in a worker, is right or refuses."""

import json
import platform
import re
import shutil

import pytest

from irforge.errors import IrforgeError
from irforge.models import CompileOptions
from irforge_engine.compiler import Compiler
from irforge_engine.installations import select_installations
from irforge_engine.toolchains.llvmlite_toolchain.producer import producer_of
from irforge_farm.settings import Settings
from tests.support.emulation import SCALE, SCALE_OUTPUT, link_and_emulate, main_bitcode
from tests.support.programs import Clang, lua, run

needs_llvm_22 = pytest.mark.skipif(not shutil.which("opt-22"), reason="needs llvm-22")
needs_x86 = pytest.mark.skipif(platform.machine() != "x86_64", reason="needs an x86-64 host")

NOTHING = "define void @f() { ret void }\n"
HASWELL = 'define void @f() "target-cpu"="haswell" "target-features"="+avx2" { ret void }'
OPTNONE = "define void @f() noinline optnone { ret void }"
CONSTRUCTOR = """
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }]
  [{ i32, ptr, ptr } { i32 65535, ptr @set_up, ptr null }]
declare void @register()
define internal void @set_up() {
  call void @register()
  ret void
}
"""
DEBUG_VERSION = '!llvm.module.flags = !{!0}\n!0 = !{i32 2, !"Debug Info Version", i32 3}\n'

# Something for every listed pass to do.
BUSY = """
target triple = "x86_64-unknown-linux-gnu"
@one = private unnamed_addr constant i32 7
@other = private unnamed_addr constant i32 7
@never_read = internal global i32 0
declare void @use(ptr)
declare void @unused()
declare i32 @personality(...)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)

define internal i32 @load(ptr %from, i32 %ignored) alwaysinline {
  %value = load i32, ptr %from
  ret i32 %value
}

define internal i32 @twin(ptr %from, i32 %ignored) alwaysinline {
  %value = load i32, ptr %from
  ret i32 %value
}

define i32 @memory(ptr noalias %to, ptr noalias %from, i1 %which) norecurse {
  %a = alloca i32
  %b = alloca i32
  %copy = alloca [64 x i8]
  store i32 1, ptr %a
  store i32 2, ptr %a
  store i32 3, ptr %b
  store i32 4, ptr @never_read
  call void @llvm.memcpy.p0.p0.i64(ptr %copy, ptr %from, i64 64, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr %to, ptr %copy, i64 64, i1 false)
  %either = select i1 %which, ptr %a, ptr %b
  %x = load i32, ptr %either
  %y = call i32 @load(ptr @one, i32 5)
  %z = call i32 @twin(ptr @other, i32 %y)
  %old = atomicrmw add ptr %to, i32 %z seq_cst
  %sum = add i32 %x, %old
  ret i32 %sum
}

define i16 @branches(i16 %n, i1 %which) personality ptr @personality {
  %dead = mul i16 %n, 3
  %five = add i16 2, 3
  %wide = zext i16 %n to i32
  %bumped = add i32 1, %wide
  %narrow = trunc i32 %bumped to i16
  br i1 %which, label %side, label %join
side:
  invoke void @use(ptr null) to label %join unwind label %failed
join:
  %flag = phi i1 [ true, %0 ], [ false, %side ]
  br i1 %flag, label %choose, label %early
choose:
  switch i16 %n, label %early [ i16 1, label %late
                                i16 9, label %late ]
early:
  ret i16 %five
late:
  ret i16 %narrow
failed:
  %thrown = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %thrown
}

define i64 @loops(ptr %values, i64 %count, i1 %skip) mustprogress {
entry:
  br i1 %skip, label %idle, label %test
test:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %more = icmp slt i64 %i, %count
  br i1 %more, label %body, label %idle
body:
  %at = getelementptr [3 x i64], ptr %values, i64 %i
  store i64 %i, ptr %at
  %next = add nsw i64 %i, 1
  br label %test
idle:
  %last = phi i64 [ 0, %entry ], [ %i, %test ], [ %last, %idle ]
  %j = phi i64 [ 0, %entry ], [ 0, %test ], [ %j.next, %idle ]
  %j.next = add i64 %j, 1
  %again = icmp ult i64 %j.next, 4
  br i1 %again, label %idle, label %done
done:
  ret i64 %last
}
"""


@pytest.fixture(scope="module")
def compiler():
    [installation] = select_installations(["llvmlite"])
    with Compiler(installation, Settings()) as confined:
        yield confined


@pytest.fixture(scope="module")
def build(compiler):
    def build(module, emit="ir", **options):
        content = module.encode() if isinstance(module, str) else module
        return compiler.compile(content, CompileOptions(emit=[emit], **options)).outputs[emit]

    return build


@pytest.fixture(scope="module")
def refuse(build):
    def refuse(*arguments, **options):
        with pytest.raises(IrforgeError) as caught:
            build(*arguments, **options)
        return caught.value

    return refuse


@pytest.fixture(scope="module")
def clang():
    return Clang.newest()


def opt(module, pipeline):
    return run("opt-22", "-S", f"-passes={pipeline}", stdin=module.encode())


@needs_llvm_22
def test_each_listed_pass_does_what_opt_does(compiler, build):
    spellings = [
        f"{entry.name}<{parameter}>" if parameter else entry.name
        for entry in compiler.catalog.passes
        for parameter in entry.parameters.split(";")
    ]
    expected = {spelling: opt(BUSY, spelling) for spelling in spellings}
    assert len(set(expected.values())) > 30
    assert [name for name in spellings if build(BUSY, pipeline=name) != expected[name]] == []


@needs_llvm_22
@pytest.mark.parametrize(
    "pipeline",
    [
        "function(sroa<preserve-cfg>,instcombine,loop(loop-rotate),verify),globaldce",
        "always-inline,dce,cgscc(function-attrs),default<O1>,module(strip)",
        "sccp,loop-rotate,loop-deletion,simplifycfg",
    ],
)
def test_sequences_do_what_opt_does(build, pipeline):
    assert build(BUSY, pipeline=pipeline) == opt(BUSY, pipeline)


@needs_llvm_22
def test_llvm_regression_tests_are_right_or_refused(build, shared):
    corpus = shared / "corpus/llvm-tests"
    compared = 0
    for case in json.loads((corpus / "manifest.json").read_text())[::4]:
        module = (corpus / case["file"]).read_text()
        try:
            actual = build(module, pipeline=case["pipeline"])
        except IrforgeError as error:
            assert error.code == "unsupported", case
        else:
            assert actual == opt(module, case["pipeline"]), case
            compared += 1
    assert compared > 30


def test_lua_runs(build, clang, tmp_path):
    program = lua()
    objects = [build(module.read_bytes(), "object") for module in program.bitcode(clang).values()]
    assert program.link_and_run(clang, objects, tmp_path) == program.output


@pytest.mark.parametrize("triple", ["aarch64-linux-gnu", "riscv64-linux-gnu"])
def test_other_architectures_get_clangs_abi(build, clang, triple, tmp_path):
    main = clang.reference_object(main_bitcode(clang, triple), f"--target={triple}").read_bytes()
    scale = build(SCALE, "object", target={"triple": triple})
    assert link_and_emulate(clang, triple, [main, scale], tmp_path) == SCALE_OUTPUT


@needs_x86
def test_inline_assembly_for_the_host_runs(build, clang, tmp_path):
    module = """
    declare i32 @putchar(i32)
    define i32 @main() {
      %letter = call i32 asm "leal 1($1), $0", "=r,r"(i32 64)
      call i32 @putchar(i32 %letter)
      ret i32 0
    }"""
    (tmp_path / "a.o").write_bytes(build(module, "object"))
    assert run(clang.link([tmp_path / "a.o"], tmp_path / "a")) == b"A"


@needs_llvm_22
@pytest.mark.parametrize("relocation", ["pic", "static"])
def test_code_is_the_same_as_with_an_installed_llvm(compiler, build, relocation):
    """Addressing a global shows the code model, and passing floats shows the ABI."""
    module = SCALE + b"@g = global i32 0\ndefine i32 @get() {\n%v = load i32, ptr @g\nret i32 %v\n}"
    # Debian's LLVM is patched to choose other instructions for MIPS. The rest do not run Linux.
    left_out = ("mips", "amdgcn", "r600", "spirv", "bpf")
    names = [target.name for target in compiler.catalog.targets]
    triples = [f"{name}-linux-gnu" for name in names if not name.startswith(left_out)]
    triples += ["armv6-linux-gnueabihf", "arm64-apple-macos14", "x86_64-pc-windows-msvc"]

    def code(assembly):
        return re.sub(rb"\.addrsig.*", b"", assembly).split()

    different = []
    with Compiler(select_installations(["llvm-22"])[0], Settings()) as reference:
        for triple in triples:
            options = {"target": {"triple": triple, "relocation": relocation}}
            expected = reference.compile(module, CompileOptions(emit=["asm"], **options))
            if code(build(module, "asm", **options)) != code(expected.outputs["asm"]):
                different.append(triple)
    assert different == []


def test_a_requested_cpu_is_used(build):
    module = "define <8 x i32> @f(<8 x i32> %a) {\n%b = mul <8 x i32> %a, %a\nret <8 x i32> %b\n}"
    assert b"ymm" not in build(module, "asm")
    assert b"ymm" in build(module, "asm", target={"cpu": "haswell"})
    assert b"ymm" in build(module, "asm", target={"features": "+avx2"})


def test_ir_alone_stays_targetless(build):
    assert b"target" not in build(NOTHING)


def test_the_targets_layout_decides_alignments_that_text_leaves_out(build):
    module = "define double @f(ptr %p) {\n%v = load double, ptr %p\nret double %v\n}"
    assert b"align 4" in build(module, target={"triple": "i686-linux-gnu"})


def test_statistics_and_optnone_warning(compiler):
    options = CompileOptions(pipeline="globaldce")
    report = json.loads(compiler.compile((BUSY + OPTNONE).encode(), options).report)
    assert report["stats"]["before"] == {"functions": 6, "blocks": 16, "instructions": 49}
    assert [diagnostic["code"] for diagnostic in report["diagnostics"]] == ["optnone"]


def test_text_as_people_save_it(build):
    saved = b"\xef\xbb\xbf; caf\xe9\r\n" + BUSY.replace("\n", "\r\n").encode()
    assert build(saved) == build(BUSY)


def test_bitcode_round_trip(build):
    assert build(build(BUSY, "bitcode", pipeline=""), "object") == build(BUSY, "object")


def test_debug_info_without_a_version_is_dropped(build):
    module = """
    define void @f() !dbg !2 { ret void }
    !llvm.dbg.cu = !{!0}
    !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
    !1 = !DIFile(filename: "a.c", directory: "")
    !2 = distinct !DISubprogram(name: "f", unit: !0, spFlags: DISPFlagDefinition)
    """
    assert b"!dbg" not in build(module)


@pytest.mark.parametrize(
    ("module", "emit", "options", "ability"),
    [
        (NOTHING, "ir", {"remarks": True}, "remarks"),
        (NOTHING, "ir", {"llvm_options": ["-inline-threshold=5"]}, "llvm_options"),
        (NOTHING, "ir", {"pipeline": "Os"}, "default<Os>"),
        (NOTHING, "ir", {"pipeline": "licm"}, "licm"),
        (NOTHING, "ir", {"pipeline": "sroa"}, "sroa"),
        (NOTHING, "ir", {"pipeline": "combine-muladd"}, "combine-muladd"),
        (NOTHING, "ir", {"pipeline": "loop-unroll<O3>"}, "loop-unroll<O3>"),
        (NOTHING, "ir", {"pipeline": "loop-mssa(loop-rotate)"}, "loop-mssa"),
        (NOTHING, "ir", {"pipeline": "loop(loop-rotate,loop-deletion)"}, "interleave"),
        (NOTHING, "ir", {"pipeline": "cgscc(function(dce))"}, "interleave"),
        (OPTNONE, "ir", {"strip_optnone": True}, "optnone"),
        (NOTHING + "\0" + OPTNONE, "ir", {}, "NUL"),
        (HASWELL, "asm", {"target": {"cpu": "x86-64"}}, "target-cpu"),
        (HASWELL, "asm", {"target": {"features": "-avx2"}}, "target-features"),
        (NOTHING, "asm", {"target": {"function_sections": True}}, "sections"),
        (NOTHING, "asm", {"target": {"relocation": "ropi"}}, "ropi"),
        (NOTHING, "asm", {"target": {"code_model": "tiny"}}, "tiny"),
        (NOTHING, "asm", {"target": {"code_model": "medium"}}, "large data"),
        (NOTHING, "asm", {"target": {"abi": "lp64"}}, "ABI"),
        (NOTHING, "asm", {"target": {"triple": "riscv64-linux-gnu", "features": "-d"}}, "lp64d"),
        (NOTHING, "asm", {"target": {"triple": "x86_64-w64-mingw32"}}, "spelled out"),
        (CONSTRUCTOR, "object", {}, ".init_array"),
        (CONSTRUCTOR.replace("ctors", "dtors"), "asm", {}, ".init_array"),
        ('module asm "nop"', "object", {"target": {"triple": "s390x-linux"}}, "inline assembly"),
        (
            'define void @f() {\ncall void asm sideeffect "nop", ""()\nret void\n}',
            "asm",
            {"target": {"triple": "riscv64-linux-gnu"}},
            "inline assembly",
        ),
        (
            "@t = thread_local global i32 0",
            "object",
            {"target": {"triple": "aarch64-linux-android21"}},
            "thread-local",
        ),
    ],
)
def test_refusal_names_the_ability_and_the_package(refuse, module, emit, options, ability):
    error = refuse(module, emit, **options)
    assert (error.code, error.status) == ("unsupported", 422)
    assert ability in error.detail
    assert "llvm-22-dev" in error.detail


def test_a_sanitizer_is_not_lost(build, refuse):
    marked = "define void @f() sanitize_address { ret void }\n"
    assert "not instrumented" in refuse(marked, "object").detail
    assert b"f:" in build(marked + "declare void @__asan_init()", "asm", pipeline="")


def test_constructors_are_fine_in_ir(build):
    assert b"llvm.global_ctors" in build(CONSTRUCTOR)


def test_syntax_error_has_its_place(refuse):
    error = refuse("define void @f() {\n  frob i32 1\n}")
    assert error.code == "syntax_error"
    assert error.members == {"line": 2, "column": 3, "source_line": "  frob i32 1"}


@pytest.mark.parametrize(
    ("module", "options", "code", "words"),
    [
        ("int main(void) { return 0; }", {}, "not_ir", "C or C++"),
        (b"BC\xc0\xde\x35\x14\0\0", {}, "invalid_bitcode", "truncated"),
        (
            "define i8 @f() {\n%x = add i8 %x, 1\nret i8 %x\n}\n" + DEBUG_VERSION,
            {},
            "invalid_ir",
            "own value",
        ),
        (NOTHING, {"pipeline": "function(dce"}, "invalid_pipeline", "never closed"),
        (NOTHING, {"pipeline": "dce,globaldce"}, "invalid_pipeline", "globaldce"),
        (NOTHING, {"target": {"triple": "arch64-linux"}}, "unknown_target", "aarch64"),
        (NOTHING, {"target": {"cpu": "haswel"}}, "unknown_cpu", "'haswell'"),
        (NOTHING, {"target": {"cpu": "native"}}, "unknown_cpu", "worker's CPU"),
        (HASWELL.replace("haswell", "future"), {}, "unknown_cpu", "future"),
        (NOTHING, {"target": {"features": "+avx22"}}, "unknown_feature", "'avx2'"),
        (BUSY, {"target": {"triple": "aarch64-linux-gnu"}}, "target_mismatch", "architecture"),
        ('target datalayout = "E-p:32:32"\n' + NOTHING, {}, "target_mismatch", "layout"),
    ],
)
def test_bad_input_has_the_usual_codes(refuse, module, options, code, words):
    error = refuse(module, "object", **options)
    assert error.code == code
    assert words in error.detail


@needs_x86
def test_bad_inline_assembly_is_the_requests_fault(refuse):
    error = refuse('module asm "frob"', "object")
    assert error.status == 422
    assert "invalid instruction mnemonic 'frob'" in error.detail


def test_newer_bitcode_is_refused(build, refuse):
    bitcode = build(NOTHING, "bitcode")
    assert producer_of(bitcode).startswith("LLVM22.")
    # The fifth six-bit character of the identification, which starts at bit 134: 2 becomes 3.
    newer = int.from_bytes(bitcode, "little") + (1 << (134 + 4 * 6))
    error = refuse(newer.to_bytes(len(bitcode), "little"))
    assert error.code == "invalid_bitcode"
    assert "too new: LLVM32." in error.detail


@pytest.mark.skipif(not shutil.which("rustc"), reason="needs rustc")
def test_rustcs_identification_is_read():
    """It holds dashes, so it is stored in another form."""
    bitcode = run("rustc", "--crate-type=lib", "--emit=llvm-bc", "-o-", "-")
    assert re.match(r"LLVM\d+\.\d+\.\d+-rust", producer_of(bitcode))
