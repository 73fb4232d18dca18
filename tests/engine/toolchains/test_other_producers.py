"""Modules as llvmlite, CUDA, Triton and newer LLVMs write them."""

import subprocess

import pytest
from llvmlite import ir

from irforge.errors import IrforgeError
from irforge.models import CompileOptions

SHORT = "e-p3:32:32-p4:32:32-p5:32:32-i64:64-i128:128-v16:16-v32:32-n16:32:64"
KERNEL = """
target triple = "nvptx64-nvidia-cuda"
@tile = addrspace(3) global [8 x i32] undef
define ptx_kernel void @fill(i32 %i) {
  %cell = getelementptr i32, ptr addrspace(3) @tile, i32 %i
  store i32 %i, ptr addrspace(3) %cell
  ret void
}
"""
CUDA = """
__attribute__((shared)) float tile[8];
__attribute__((global)) void swap(float *out, int i) { tile[i] = *out; *out = tile[7 - i]; }
"""


@pytest.fixture(params=["compiler", "oldest_compiler", "llvmlite"])
def each_compiler(request):
    return request.getfixturevalue(request.param)


def output(compiler, module, kind, **fields):
    module = module.encode() if isinstance(module, str) else module
    return compiler.compile(module, CompileOptions(emit=[kind], **fields)).outputs[kind]


@pytest.mark.parametrize(
    ("kind", "target"),
    [("object", {}), ("asm", {"triple": "aarch64-linux-gnu"}), ("ir", {"cpu": "haswell"})],
)
def test_llvmlites_placeholder_is_no_triple(each_compiler, kind, target):
    module, word = ir.Module(), ir.IntType(64)
    function = ir.Function(module, ir.FunctionType(word, [word.as_pointer()]), "first")
    builder = ir.IRBuilder(function.append_basic_block())
    builder.ret(builder.load(function.args[0]))
    without = str(module).replace('target triple = "unknown-unknown-unknown"', "")
    assert without != str(module)
    ours, expected = (output(each_compiler, m, kind, target=target) for m in (str(module), without))
    assert ours == expected


def test_ptx_follows_the_modules_pointer_sizes(each_compiler):
    short = SHORT
    if not each_compiler.installation.llvm:  # llvmlite takes only its own LLVM's spelling.
        usual = output(each_compiler, KERNEL, "ir").decode().split('datalayout = "')[1]
        short = SHORT.partition("i64")[0] + usual.partition('"')[0].removeprefix("e-")
        short = short.replace("p6:32:32", "p6:32:32-p7:32:32")
    ptx = output(each_compiler, f'target datalayout = "{short}"{KERNEL}', "asm")
    assert b"32 \t[%r" in ptx and b"[%rd" not in ptx
    assert b"32 \t[%rd" in output(each_compiler, KERNEL, "asm")


def test_cuda_with_short_pointers_gives_clangs_ptx(compiler):
    def clang(*flags):
        command = [compiler.installation.program("clang"), "-O2", "-S", "-xcuda", "-", "-o-"]
        command += ["--cuda-device-only", "--offload-arch=sm_80", "-nogpuinc", "-nogpulib"]
        command += ["-fcuda-short-ptr", *flags]
        return subprocess.run(command, input=CUDA.encode(), capture_output=True, check=True).stdout

    module = clang("-emit-llvm", "-Xclang", "-disable-llvm-passes")
    assert output(compiler, module, "asm") == clang()


@pytest.mark.parametrize(
    ("module", "hinted"),
    [
        ("declare void @f(ptr yet_to_come(none))", True),
        ("declare void @f() #0\nattributes #0 = { nounwind yet_to_come }", True),
        ("define i8 @f(i8 %x) {\n %y = add future i8 %x, 1\n ret i8 %y\n}", True),
        ("!0 = !DILocation(line: 1, yetToCome: 1)", True),
        ('@x = global i8 ^\n!0 = !{!"clang version 99.0.0"}', True),
        ('@x = global i8 ^\n!0 = !{!"clang version 15.0.0"}', False),
        ("define i8 @f() {\n ret i8 %missing\n}", False),
        ("plain words", False),
    ],
)
def test_a_syntax_error_says_when_a_newer_llvm_may_be_the_cause(each_compiler, module, hinted):
    with pytest.raises(IrforgeError) as caught:
        output(each_compiler, module, "ir")
    assert caught.value.code == "syntax_error"
    assert ("newer LLVM" in caught.value.detail) == hinted
