"""Input that makes a real LLVM misbehave, on every toolchain of this machine."""

import pytest

from irforge.errors import IrforgeError
from irforge.models import CompileOptions
from irforge_engine.compiler import Compiler
from irforge_engine.installations import find_installations
from irforge_farm.settings import Settings

OBJECT = CompileOptions(emit=("object",))
PLAIN = b"define i32 @f(i32 %x) {\n  %y = mul i32 %x, 3\n  ret i32 %y\n}\n"


@pytest.fixture(scope="module", params=find_installations(), ids=lambda found: found.name)
def installation(request):
    return request.param


@pytest.fixture(scope="module")
def compiler(installation):
    with Compiler(installation, Settings(job_memory_bytes="200MiB")) as shared:
        yield shared


def failure(compiler, module, options=OBJECT):
    expected = compiler.compile(PLAIN, OBJECT).outputs
    compiler.prepare()
    with pytest.raises(IrforgeError) as caught:
        compiler.compile(module.encode(), options)
    assert compiler.compile(PLAIN, OBJECT).outputs == expected
    return caught.value


def test_the_catalog_carries_the_identity(installation, compiler):
    assert compiler.catalog.toolchain.name == installation.name
    assert compiler.catalog.toolchain.identity == installation.identity


def test_warming_up_changes_no_output(installation, compiler):
    options = CompileOptions(emit=("ir", "bitcode", "asm", "object"))
    with Compiler(installation, Settings(), many_jobs=False) as cold:
        expected = cold.compile(PLAIN, options).outputs
    compiler.prepare()
    assert compiler.compile(PLAIN, options).outputs == expected
    assert expected["object"].startswith(b"\x7fELF")


def test_an_option_that_llvm_reads_once_holds_for_its_job_alone(installation, compiler):
    if not installation.llvm:
        pytest.skip("needs the bridge")
    module = b"""
        declare void @g()
        define double @f(double %x, i1 %c) {
          br i1 %c, label %call, label %done
        call:
          call void @g()
          br label %done
        done:
          ret double %x
        }"""
    default = CompileOptions(emit=("asm",))
    basic = CompileOptions(emit=("asm",), llvm_options=("-regalloc=basic",))
    with Compiler(installation, Settings(), many_jobs=False) as cold:
        expected = [cold.compile(module, options).outputs for options in (basic, default)]
    assert expected[0] != expected[1]
    assert [compiler.compile(module, options).outputs for options in (basic, default)] == expected


def test_incbin_cannot_read_a_file(compiler, tmp_path):
    secret = tmp_path / "secret"
    secret.write_text("hunter2")
    error = failure(compiler, f'module asm ".incbin \\22{secret}\\22"')
    assert error.status == 422
    assert "incbin" in error.detail


def test_an_instruction_that_cannot_be_selected(compiler):
    module = "define void @f() {\n  call void @llvm.aarch64.hint(i32 0)\n  ret void\n}\n"
    module += "declare void @llvm.aarch64.hint(i32)"
    error = failure(compiler, module)
    assert error.code == "compile_error"
    assert "Cannot select" in error.detail


def test_memory_limit(compiler):
    error = failure(compiler, '@big = global [1000000000 x i8] undef, section ".data"')
    assert error.code == "memory_limit"
