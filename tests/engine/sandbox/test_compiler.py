"""How the end of a job becomes a result or an error."""

import json
from dataclasses import dataclass

import pytest

from irforge.errors import IrforgeError, RequestError
from irforge.models import CompileOptions
from irforge_engine import compiler as compiler_module
from irforge_engine.compiler import Compiler
from irforge_farm.settings import Settings


@dataclass
class ScriptedInstallation:
    identity: str = "scripted"
    clang_code = clang_files = ()
    faster = None

    def prepare(self):
        return ""


@pytest.fixture(scope="module")
def compiler(importable_programs):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(compiler_module, "LOADER", "programs:load_scripted")
        scripted = Compiler(ScriptedInstallation(), Settings(job_memory_bytes="256MiB"))
    with scripted:
        yield scripted


def run(compiler, script, **options):
    return compiler.compile(script.encode(), CompileOptions(**options))


def failure(compiler, script):
    with pytest.raises(IrforgeError) as caught:
        run(compiler, script)
    return caught.value


def test_outputs_keep_their_kinds(compiler):
    script = "outcome.outputs = {'object': b'\\0o', 'ir': b'i'}; outcome.remarks = [b'[1]']"
    compiled = run(compiler, script, emit=("object", "ir"))
    assert compiled.outputs == {"ir": b"i", "object": b"\0o"}
    assert json.loads(compiled.remarks) == [[1]]
    assert json.loads(compiled.report)["diagnostics"] == []


def test_what_a_job_prints_becomes_a_note(compiler):
    compiler.prepare()
    compiled = run(compiler, "print('one'); os.write(2, b'two\\n')")
    assert json.loads(compiled.report)["diagnostics"] == [
        {"severity": "note", "code": "llvm_output", "message": "one\ntwo"}
    ]


def test_an_error_comes_back_as_itself(compiler):
    error = failure(compiler, "raise problem('syntax_error', 'no', line=3, column=9)")
    assert isinstance(error, RequestError)
    assert (error.code, error.detail) == ("syntax_error", "no")
    assert error.members == {"line": 3, "column": 9}


def test_another_exception_is_our_fault(compiler):
    error = failure(compiler, "1 / 0")
    assert (error.code, error.status) == ("internal_error", 500)
    assert error.detail.startswith("ZeroDivisionError")


def test_lone_surrogates_are_replaced(compiler):
    compiled = run(compiler, "outcome.diagnose('note', 'c', 'é\\udcff')")
    assert json.loads(compiled.report)["diagnostics"][0]["message"] == "é?"
    assert failure(compiler, "raise problem('not_ir', '\\udcff')").detail == "?"


def test_codecs_work_without_files(compiler):
    script = "outcome.outputs['ir'] = b'\\xef\\xbb\\xbfa'.decode('utf-8-sig').encode('latin-1')"
    assert run(compiler, script).outputs == {"ir": b"a"}


@pytest.mark.parametrize("ending", ["os.abort()", "os._exit(1)"])
def test_a_fatal_error_is_reported_without_addresses(compiler, ending):
    message = "LLVM ERROR: Cannot select: 0x55d1c0a3f2b0: i64 = f 0xff\\nIn function: g"
    error = failure(compiler, f"print('{message}'); {ending}")
    assert error.code == "compile_error"
    assert error.detail == "Cannot select: 0x…: i64 = f 0xff\nIn function: g"


@pytest.mark.parametrize(
    "script",
    [
        "bytearray(1 << 30)",
        "print('LLVM ERROR: out of memory\\nAllocation failed'); os.abort()",
        "libc._Znwm(ctypes.c_size_t(1 << 30))",  # operator new
    ],
)
def test_running_out_of_memory(compiler, script):
    assert failure(compiler, script).code == "memory_limit"


def test_a_crash_names_its_signal(compiler):
    error = failure(compiler, "ctypes.string_at(0)")
    assert (error.code, error.detail) == ("llvm_crash", "LLVM ended with SIGSEGV.")


@pytest.mark.parametrize(
    "answer",
    [
        [],
        [b"ok"],
        [b"ok", b"{}", b"[]", b""],
        [b"failed", b"[]"],
        [b"failed", b'{"code": 1, "detail": ""}'],
    ],
)
def test_a_corrupt_answer_is_a_crash(compiler, answer):
    send = "sys.modules['irforge_engine.sandbox.frames'].send"
    error = failure(compiler, f"{send}(lambda data: os.write(0, data), {answer})")
    assert (error.code, error.detail) == ("llvm_crash", "The job's answer was malformed.")
