"""Modules as people really save them, and what is not a module at all."""

import shutil
import subprocess

import pytest

from irforge_engine.toolchains import source

ADD = "define i32 @f(i32 %x) {\n  %a = add i32 %x, 1\n  %b = add i32 %a, 2\n  ret i32 %b\n}\n"
C_SOURCE = "int square(int x) { return x * x; }\n"


@pytest.mark.parametrize(
    "saved",
    [
        ADD.replace("\n", "\r\n").encode(),
        ADD.encode("utf-8-sig"),
        f"; caf\xe9\n{ADD}".encode("latin-1"),
        ADD.rstrip().encode(),
    ],
    ids=["crlf", "bom", "latin-1", "no-final-newline"],
)
def test_a_saved_file_gives_the_clean_result(each_forge, saved):
    result = each_forge.output("ir", saved)
    assert "add i32 %x, 3" in result
    assert result == each_forge.output("ir", ADD)


def test_typed_pointers(each_forge):
    module = "define i32 @f(i32* %p) {\n  %v = load i32, i32* %p\n  ret i32 %v\n}"
    assert "load i32, ptr %p" in each_forge.output("ir", module)


def test_older_bitcode(forge):
    if not shutil.which("llvm-as-19"):
        pytest.skip("needs LLVM 19")
    old = subprocess.run(["llvm-as-19"], input=ADD.encode(), capture_output=True, check=True)
    assert "add i32 %x, 3" in forge.output("ir", old.stdout)


def test_newer_bitcode_is_refused(forge, each_forge):
    if each_forge.major == forge.major:
        assert source.too_new_error("LLVM99.0.0", f"{forge.major}.1.0").code == "invalid_bitcode"
    else:
        detail = each_forge.refusal(forge.bitcode(C_SOURCE), "invalid_bitcode")["detail"]
        assert f"too new: LLVM{forge.major}" in detail


def test_bitcode_comes_back_readable(each_forge):
    bitcode = each_forge.output("bitcode", ADD)
    assert "add i32 %x, 3" in each_forge.output("ir", bitcode, pipeline="")


@pytest.mark.parametrize("keep", [4, 40, 1000, 1001])
def test_truncated_bitcode(each_forge, keep):
    error = each_forge.refusal(each_forge.bitcode(C_SOURCE)[:keep], "invalid_bitcode")
    assert "truncated" in error["detail"]


def test_syntax_error_has_its_place(each_forge):
    error = each_forge.refusal(ADD.replace("%b = add", '%"é" = addd'), "syntax_error")
    assert (error["line"], error["column"]) == (3, 10)
    assert error["source_line"] == '  %"é" = addd i32 %a, 2'


DEBUG_VERSION = '!llvm.module.flags = !{!0}\n!0 = !{i32 2, !"Debug Info Version", i32 3}\n'


@pytest.mark.parametrize("suffix", ["", DEBUG_VERSION], ids=["plain", "with-debug-info"])
def test_verifier_failure(each_forge, suffix):
    module = ADD.replace("add i32 %x, 1", "add i32 %b, 1") + suffix
    assert "does not dominate" in each_forge.refusal(module, "invalid_ir")["detail"]


@pytest.mark.parametrize(
    ("module", "cause"),
    [
        (C_SOURCE.encode(), "C or C++ source"),
        (b"#include <stdio.h>\nFILE *f;\n", "C or C++ source"),
        (ADD.encode("utf-16"), "UTF-16"),
        (b"\x7fELF\x02\x01", "machine code"),
        (b" \n", "empty"),
    ],
)
def test_other_files_are_named(forge, module, cause):
    assert cause in forge.refusal(module, "not_ir")["detail"]


def test_incbin_reads_no_file(each_forge, tmp_path):
    secret = tmp_path / "secret"
    secret.write_text("hunter2")
    module = f'module asm ".incbin \\22{secret}\\22"\n'
    error = each_forge.refusal(module, "compile_error", emit=["object"])
    assert "cannot read files" in error["detail"]


def test_optnone_is_explained_and_can_be_stripped(each_forge):
    module = each_forge.clang(C_SOURCE, "-O0", "-emit-llvm")
    untouched = each_forge.compile(module)
    assert "alloca" in untouched["outputs"]["ir"]
    assert [note["code"] for note in untouched["diagnostics"]] == ["optnone"]
    stripped = each_forge.compile(module, strip_optnone=True)
    assert "alloca" not in stripped["outputs"]["ir"]
    assert "noinline" not in stripped["outputs"]["ir"]
    assert stripped["diagnostics"] == []


def test_a_sanitizer_is_not_silently_lost(each_forge):
    module = each_forge.bitcode("int get(int *p) { return *p; }", "-fsanitize=address")
    assert "`asan`" in each_forge.refusal(module, "unsupported", emit=["asm"])["detail"]
    assert "__asan_report_load4" in each_forge.output("asm", module, pipeline="default<O2>,asan")


WITHOUT_TRIPLE = """define void @twice(ptr noalias %a, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [0, %entry], [%next, %loop]
  %at = getelementptr i32, ptr %a, i64 %i
  %old = load i32, ptr %at
  %new = shl i32 %old, 1
  store i32 %new, ptr %at
  %next = add nuw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %end
end:
  ret void
}"""


@pytest.mark.parametrize(("level", "vectorizes"), [("O1", False), ("O2", True), ("Oz", False)])
def test_ir_alone_can_be_that_which_machine_code_is_made_from(forge, level, vectorizes):
    beside_code = forge.compile(WITHOUT_TRIPLE, pipeline=level, emit=["ir", "asm"])["outputs"]["ir"]
    alone = forge.output("ir", WITHOUT_TRIPLE, pipeline=level, for_machine_code=True)
    assert alone == beside_code
    assert ("<4 x i32>" in alone) == vectorizes
    assert "target triple" not in forge.output("ir", WITHOUT_TRIPLE, pipeline=level)
