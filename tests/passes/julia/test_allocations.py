"""Objects made in a loop give the same results wherever their storage ends up."""

import ctypes
from pathlib import Path

import pytest

from irforge.models import CompileOptions
from tests.support import filecheck
from tests.support.programs import Clang, run

CASES = Path(__file__).parents[1] / "cases"
MODULE = """
declare ptr addrspace(10) @julia.gc_alloc_obj(ptr, i64, ptr addrspace(10))
declare ptr @julia.pointer_from_objref(ptr addrspace(10))
declare token @llvm.julia.gc_preserve_begin(...)
declare void @llvm.julia.gc_preserve_end(token)

define i64 @squares(i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 1, %entry ], [ %next, %loop ]
  %sum = phi i64 [ 0, %entry ], [ %total, %loop ]
  %new = call ptr addrspace(10) @julia.gc_alloc_obj(ptr null, i64 8, ptr addrspace(10) null)
  store i64 %i, ptr addrspace(10) %new
  %v = load i64, ptr addrspace(10) %new, !invariant.load !{}
  %square = mul i64 %v, %v
  %total = add i64 %sum, %square
  %next = add i64 %i, 1
  %again = icmp ult i64 %i, %n
  br i1 %again, label %loop, label %done
done:
  ret i64 %total
}

define i64 @last_but_one(i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 1, %entry ], [ %next, %loop ]
  %previous = phi ptr [ null, %entry ], [ %raw, %loop ]
  %new = call ptr addrspace(10) @julia.gc_alloc_obj(ptr null, i64 8, ptr addrspace(10) null)
  %token = call token (...) @llvm.julia.gc_preserve_begin(ptr addrspace(10) %new)
  %raw = call ptr @julia.pointer_from_objref(ptr addrspace(10) %new)
  store i64 %i, ptr %raw
  call void @llvm.julia.gc_preserve_end(token %token)
  %next = add i64 %i, 1
  %again = icmp ult i64 %i, %n
  br i1 %again, label %loop, label %done
done:
  %v = load i64, ptr %previous
  ret i64 %v
}
"""
LOWERING = "julia-lower-gc-frame,julia-late-cleanup,julia-remove-addrspaces"


@pytest.mark.parametrize("name", ["julia-alloc-opt", "julia-licm"])
def test_reused_storage_gives_the_same_results(compiler, tmp_path, name):
    options = CompileOptions(pipeline=f"{name},function(loop-mssa(licm),gvn),{LOWERING}")
    source, library = tmp_path / "loops.ll", tmp_path / "loops.so"
    source.write_bytes(compiler.compile(MODULE.encode(), options).outputs["ir"])
    run(Clang.newest().command, "-O1", "-shared", "-fPIC", source, "-o", library)
    loaded = ctypes.CDLL(str(library))
    assert loaded.squares(ctypes.c_int64(9)) == sum(i * i for i in range(1, 10))
    assert loaded.last_but_one(ctypes.c_int64(9)) == 8


@pytest.mark.parametrize("name", ["julia-alloc-opt", "julia-licm", "julia-propagate-addrspaces"])
def test_the_oldest_llvm_agrees(oldest_compiler, name):
    for path in (CASES / name).glob("*.ll"):
        for pipeline, prefixes in filecheck.runs_of(path):
            filecheck.check(oldest_compiler, path, pipeline, prefixes)


def test_lifetime_markers_on_an_object_go_with_it(oldest_compiler):
    if oldest_compiler.catalog.toolchain.llvm_version.startswith("22."):
        pytest.skip("LLVM 22 takes lifetime markers on allocas only")
    store = "store i64 %i, ptr addrspace(10) %new"
    marker = "call void @llvm.lifetime.start.p10(i64 8, ptr addrspace(10) %new)"
    module = MODULE.replace(store, f"{marker}\n{store}").encode()
    text = filecheck.transcript(oldest_compiler, module, "julia-alloc-opt")
    assert b"@squares: 8 bytes moved to the stack" in text
    assert b"call void @llvm.lifetime" not in text


HANDED_TO_C = """
declare ptr addrspace(10) @julia.gc_alloc_obj(ptr, i64, ptr addrspace(10))
declare ptr @julia.pointer_from_objref(ptr addrspace(10))
declare i64 @tag_plus_field(ptr)

define i64 @julia_ask_1(ptr addrspace(10) %type, i64 %field) {
  %new = call ptr addrspace(10) @julia.gc_alloc_obj(ptr null, i64 8, ptr addrspace(10) %type)
  store i64 %field, ptr addrspace(10) %new
  %raw = call ptr @julia.pointer_from_objref(ptr addrspace(10) %new)
  %answer = call i64 @tag_plus_field(ptr %raw) [ "jl_roots"(ptr addrspace(10) %new) ]
  ret i64 %answer
}
"""


@pytest.mark.parametrize("level", ["O0", "O2"])
def test_c_finds_the_type_tag_on_the_heap_and_on_the_stack(compiler, tmp_path, level):
    options = CompileOptions(pipeline=f"julia-gpu<{level}>")
    ir = compiler.compile(HANDED_TO_C.encode(), options).outputs["ir"]
    assert (b"@malloc" in ir) == (level == "O0")
    module, reader, library = (tmp_path / name for name in ("ask.ll", "reader.c", "ask.so"))
    module.write_bytes(ir)
    reader.write_text("long tag_plus_field(long *object) { return object[-1] + object[0]; }")
    run(Clang.newest().command, "-O1", "-shared", "-fPIC", module, reader, "-o", library)
    assert (
        ctypes.CDLL(str(library)).julia_ask_1(ctypes.c_void_p(0x1230), ctypes.c_int64(4)) == 0x1234
    )
