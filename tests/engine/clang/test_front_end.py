import subprocess
from dataclasses import replace

import orjson
import pytest

from irforge.errors import IrforgeError
from irforge.models import CompileOptions
from irforge_engine.clang import headers
from irforge_engine.compiler import Compiler, StaleCodeError
from irforge_engine.split import compile_here
from irforge_farm.settings import Settings
from tests.service.samples import problem

X86 = "x86_64-unknown-linux-gnu"
FREESTANDING = """
#include <stdint.h>
#include <stddef.h>
int64_t total;
float dot(const float *a, const float *b, size_t n) {
  float sum = 0;
  for (size_t i = 0; i < n; i++) sum += a[i] * b[i] + 1, total += (int32_t)a[i];
  return sum;
}
"""
HOSTED = """
#include <cstdio>
#include <stdexcept>
#include <vector>
int last(std::vector<int> v) {
  try { return v.at(3); } catch (const std::exception &e) { return std::puts(e.what()); }
}
"""
C_HEADERS = """
    assert complex ctype errno fenv float inttypes limits locale math setjmp signal stdatomic stdio
    stdlib string tgmath threads time uchar wchar wctype aio arpa/inet dirent dlfcn fcntl glob grp
    iconv link malloc netdb netinet/tcp poll pthread pwd regex spawn sys/mman sys/socket sys/stat
    sys/wait syslog termios ucontext unistd xmmintrin
"""


def build(compiler, source, emit="ir", language="c", **fields):
    source = source.encode() if isinstance(source, str) else source
    return compiler.compile(source, CompileOptions(language=language, emit=[emit], **fields))


def ir(compiler, source, **fields):
    return build(compiler, source, **fields).outputs["ir"].decode()


def refusal(compiler, source, code, **fields):
    with pytest.raises(IrforgeError) as caught:
        build(compiler, source, **fields)
    assert caught.value.code == code, caught.value.detail
    return caught.value


def by_clang(compiler, folder, source, language, *flags):
    (folder / "<source>").write_text(source)
    clang = compiler.installation.program("clang")
    command = [clang, *flags, "-c", "-x", language, "<source>", "-o", "-"]
    return subprocess.run(command, cwd=folder, capture_output=True, check=True).stdout


@pytest.mark.parametrize(
    ("level", "target", "flags", "options"),
    [
        *((level, {"triple": X86}, [], []) for level in ("O0", "O1", "O2", "O3", "Os", "Oz")),
        ("O2", {"triple": X86, "cpu": "haswell"}, ["-march=haswell"], ["-ffast-math"]),
        ("O2", {"triple": X86, "features": "+fma"}, ["-mfma"], ["-ffp-contract=fast"]),
        ("O2", {"triple": X86, "relocation": "static"}, ["-fno-pic"], ["-fno-unroll-loops"]),
        ("O2", {"triple": X86}, [], ["-fPIC", "-fno-omit-frame-pointer", "-fno-builtin"]),
        ("O2", {"triple": "aarch64-linux-gnu", "cpu": "neoverse-v1"}, ["-mcpu=neoverse-v1"], []),
        ("O2", {"triple": "riscv64-linux-gnu"}, [], []),
        ("O2", {"triple": "armv7-linux-gnueabihf"}, [], []),
        ("O2", {"triple": "wasm32"}, [], []),
    ],
)
def test_the_object_is_clangs(compiler, tmp_path, level, target, flags, options):
    flags = [f"-{level}", f"--target={target['triple']}", "-nostdlibinc", *flags, *options]
    ours = build(
        compiler, FREESTANDING, "object", pipeline=level, target=target, clang_options=options
    )
    assert ours.outputs["object"] == by_clang(compiler, tmp_path, FREESTANDING, "c", *flags)


@pytest.mark.parametrize("which", ["compiler", "oldest_compiler"])
def test_the_object_of_hosted_cxx_is_clangs(request, tmp_path, which):
    compiler = request.getfixturevalue(which)
    expected = by_clang(compiler, tmp_path, HOSTED, "c++", "-O2", f"--target={X86}")
    assert build(compiler, HOSTED, "object", "c++").outputs["object"] == expected


def test_the_standard_headers_are_complete(compiler):
    includes = "".join(f"#include <{name}.h>\n" for name in C_HEADERS.split())
    assert "@n = " in ir(compiler, f"{includes}int n = EINVAL;", clang_options=["-D_GNU_SOURCE"])


def test_only_level_zero_is_optnone(compiler):
    source = "int f(int count) { return count; }"
    assert "optnone" in ir(compiler, source, pipeline="O0")
    assert "%count.addr = alloca" in ir(compiler, source, pipeline="")
    assert "ret i32 %count" in ir(compiler, source, pipeline="mem2reg")


def test_nothing_of_the_run_enters_the_result(compiler):
    source = "const char *s = __DATE__ __TIME__ __TIMESTAMP__ __FILE__ __BASE_FILE__;"
    first, second = (ir(compiler, source, clang_options=["-g"]) for _ in range(2))
    assert first == second
    assert "Jan  1 197000:00:00Thu Jan  1 00:00:00 1970<source><source>" in first


@pytest.mark.parametrize("which", ["compiler", "oldest_compiler"])
@pytest.mark.parametrize(
    "prefix", ["", "/usr/include/../..", "../../../../..", "/usr/include/sys/../../.."]
)
def test_files_outside_the_headers_seem_not_to_exist(request, tmp_path, which, prefix):
    compiler = request.getfixturevalue(which)
    (tmp_path / "secret.h").write_text("42")
    path = f'"{prefix}{tmp_path}/secret.h"'
    for directive in ("include", "embed"):
        error = refusal(compiler, f"int x =\n#{directive} {path}\n;", "source_error")
        assert "file not found" in error.detail and "only clang's own headers" in error.detail
    seen = f"#if __has_include({path}) || __has_embed({path})\n#error seen\n#endif\nint unseen;"
    assert "@unseen" in ir(compiler, seen)


def test_a_cross_target_says_that_it_has_no_c_library(compiler):
    error = refusal(compiler, "#include <stdio.h>", "source_error", target={"triple": "bpfel"})
    assert "no C library for this target" in error.detail


@pytest.mark.parametrize(
    "option",
    [
        "-I/",
        "-include",
        "@a",
        "-Xclang",
        "-Wp,-MD,a",
        "-Wl,a",
        "-fplugin=a",
        "-D",
        "-DA=1\n#b",
        "-O2",
    ],
)
def test_options_outside_the_allow_list(compiler, option):
    refusal(compiler, "int x;", "option_not_allowed", clang_options=[option])


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"target": {"cpu": "native"}}, "unknown_cpu"),
        ({"target": {"cpu": "haswel"}}, "unknown_cpu"),
        ({"target": {"triple": "aarch64-linux-gnu", "cpu": "haswell"}}, "unknown_cpu"),
        ({"target": {"triple": "vax-linux"}}, "unknown_target"),
        ({"target": {"features": "+avx3"}}, "unknown_feature"),
        ({"target": {"features": "-load a.so"}}, "unknown_feature"),
        ({"clang_options": ["-std=c++20"]}, "invalid_request"),
        ({"language": "llvm", "clang_options": ["-DA"]}, "invalid_request"),
    ],
)
def test_faults_of_the_request_are_not_the_sources(compiler, fields, code):
    refusal(compiler, "int x;", code, **fields)


def test_macro_values_arrive_as_typed(compiler):
    text = ir(compiler, "char s[] = S;", clang_options=['-DS="a $b \\\\ \\"é"'])
    assert r'c"a $b \\ \22\C3\A9\00"' in text


@pytest.mark.parametrize("start", ["", "\ufeff"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_an_error_has_its_place_in_characters(compiler, start, newline):
    source = f'{start}#warning early{newline}char *s = "é", c = missing;{newline}int y = ;'
    error = refusal(compiler, source, "source_error")
    assert error.members == {"line": 2, "column": 20}
    assert "'missing'" in error.detail and "2 errors generated" in error.detail


def test_each_warning_is_a_diagnostic(compiler):
    compiled = build(compiler, "void f(void) {\nint a;\nint b; }", clang_options=["-Wall"])
    found = orjson.loads(compiled.report)["diagnostics"]
    assert [(each["severity"], each["message"].split("\n")[0]) for each in found] == [
        ("warning", "<source>:2:5: warning: unused variable 'a' [-Wunused-variable]"),
        ("warning", "<source>:3:5: warning: unused variable 'b' [-Wunused-variable]"),
    ]


def test_a_source_can_be_split(compiler):
    functions = (f"int f{n}(int x) {{ return {'x * 3 + ' * 60} {n}; }}\n" for n in range(400))
    options = CompileOptions(language="c", clang_options=["-w"], emit=["object"], split=True)
    compiled = compile_here(compiler, "".join(functions).encode(), options)
    split = orjson.loads(compiled.report)["split"]
    assert split["reason"] is None and split["parts"] > 1


def test_a_toolchain_without_clang_refuses(compiler, llvmlite, tmp_path):
    assert "c" in compiler.catalog.toolchain.abilities
    assert "c" not in llvmlite.catalog.toolchain.abilities
    refusal(llvmlite, "int x;", "unsupported")
    llvm = compiler.installation.llvm
    bare = replace(compiler.installation, llvm=replace(llvm, bin_dir=tmp_path))
    with Compiler(bare, Settings(), many_jobs=False) as without:
        assert f"package clang-{llvm.major}" in refusal(without, "int x;", "unsupported").detail


def test_new_headers_are_a_new_identity(compiler, tmp_path, monkeypatch):
    folder = tmp_path / "include"
    folder.mkdir()
    (folder / "a.h").write_text("int a;")
    monkeypatch.setattr(headers, "find", lambda _: [folder])
    with Compiler(replace(compiler.installation), Settings()) as started:
        assert "@a = " in ir(started, f'#include "{folder}/a.h"')
        (folder / "b.h").write_text("int b;")
        (folder / "b.h").replace(folder / "a.h")
        with pytest.raises(StaleCodeError):
            build(started, "int x;")


def test_assembly_cannot_read_the_headers_neighbours(compiler, tmp_path, monkeypatch):
    """clang parses file-scope assembly for the symbol table, past its virtual file system."""
    (tmp_path / "a.h").write_text("int a;")
    (tmp_path / "other.h").write_text("private words")
    monkeypatch.setattr(headers, "find", lambda _: [tmp_path / "a.h"])
    with Compiler(replace(compiler.installation), Settings(), many_jobs=False) as started:
        there, absent = (
            refusal(started, f'asm(".include \\"{tmp_path}/{name}.h\\"");', "source_error").detail
            for name in ("other", "never")
        )
    assert there.replace("other.h", "never.h") == absent


def test_every_route_takes_a_source(service):
    source = "int answer(void) { return N; }"
    fields = {"source": source, "language": "c++", "clang_options": ["-DN=42"]}
    raw = service.post("/v1/compile/ir?language=c%2B%2B&clang_options=-DN=42", content=source)
    assert "ret i32 42" in raw.text
    assert service.post("/v1/compile", json=fields).json()["id"] == raw.headers["x-irforge-id"]
    assert (
        service.post(
            "/v1/compile/ir?language=c++&clang_options=-DN=42&clang_options=-std=gnu++17",
            content=source,
        ).text
        == raw.text
    )
    [job] = service.post("/v1/batches", json=fields).json()["jobs"]
    assert service.get(f"/v1/jobs/{job}/artifacts/ir?wait=60").text == raw.text
    problem(service.post("/v1/compile", json=fields | {"ir": ""}), 422, "invalid_request")
