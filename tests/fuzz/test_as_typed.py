"""Options and keys as people type and paste them."""

import subprocess

import pytest

from irforge import Client
from irforge.models import CompileOptions, Target
from tests.service.samples import problem
from tests.support import farm

IR = "define i32 @f(i32 %x) {\n  %y = mul i32 %x, 8\n  ret i32 %y\n}\n"
EN_DASH = "\N{EN DASH}"


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        *(
            (text, "default<O2>")
            for text in ["-O2", "o2", "O 2", " O2\r\n", "“O2”", f"{EN_DASH}O2"]
        ),
        ("OS", "default<Os>"),
        ("DEFAULT<o3>", "default<O3>"),
        ("-passes='default<O1>'", "default<O1>"),
        ("--passes=“sroa,gvn”", "sroa,gvn"),
        ('"-passes=function(sroa)"', "function(sroa)"),
        ("julia-gpu<entry=F'>", "julia-gpu<entry=F'>"),
    ],
)
def test_a_pipeline(text, meant):
    assert CompileOptions(pipeline=text).pipeline == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("x86-64", "x86_64"),
        ("X86-64-Linux-GNU", "x86_64-linux-gnu"),
        ("AArch64", "aarch64"),
        (' "arm64-apple-macos"\n', "arm64-apple-macos"),
        ("x86_64-Acme-linux", "x86_64-Acme-linux"),
    ],
)
def test_a_triple(text, meant):
    assert Target(triple=text).triple == meant


def test_a_whole_request(watched):
    request = {
        "source": "int f(int x) { return x * N; }",
        "language": "C",
        "clang_options": [f" {EN_DASH}DN=8"],
        "pipeline": "-o2",
        "emit": ["ASM"],
        "toolchain": "LLVM-22",
        "target": {"triple": "ARM64", "opt_level": "-O2"},
    }
    assert (
        "lsl\tw0, w0, #3" in watched.http.post("/v1/compile", json=request).json()["outputs"]["asm"]
    )


@pytest.mark.parametrize("option", ["-Wall -Wextra", "-DN=8 -DM=2", "-D N=8 -D M=2"])
def test_several_options_in_one_string_are_named(watched, option):
    request = {"source": "int x;", "language": "c", "clang_options": [option]}
    answer = watched.http.post("/v1/compile", json=request)
    assert "one in each string" in problem(answer, 422, "option_not_allowed")["detail"]


@pytest.mark.parametrize("options", [["-D", "N=8"], ["-D N=8"], ["-DN=1", "-U", "N", "-D", "N=8"]])
def test_a_macro_may_stand_apart_from_its_option(watched, options):
    request = {"source": "int x = N;", "language": "c", "clang_options": options}
    assert "i32 8" in watched.http.post("/v1/compile", json=request).json()["outputs"]["ir"]


@pytest.mark.parametrize("flags", [["-O2"], ["-p", "o2"], ["-passes=instcombine"]])
def test_the_command_line(flags):
    command = [farm.IRFORGE, "compile", "-", "--emit=IR", *flags]
    run = subprocess.run(command, input=IR, capture_output=True, text=True, env=farm.environment())
    assert "shl i32 %x, 3" in run.stdout, run.stderr


def test_a_key():
    with farm.redis_server() as redis, farm.api(redis.url, {"IRFORGE_REQUIRE_KEYS": 1}) as api:
        environment = farm.environment({"IRFORGE_REDIS_URL": redis.url})
        command = [farm.IRFORGE, "keys", "create", "ci"]
        key = subprocess.check_output(command, env=environment, text=True).split()[0]

        def status(text):
            headers = {"Authorization": f"bearer  {text}".encode()}
            return api.http.get("/v1/toolchains", headers=headers).status_code

        api.wait_until(lambda: status(key) == 200)
        for text in (f'"{key}"', f"'{key}'", f"“{key}”", f"{key[:30]} {key[30:]}"):
            assert status(text) == 200
            with Client(api.url, api_key=f" {text}\r\n") as client:
                assert client.toolchains() == []
        assert status(f'"{key[:-1]}"') == 401


@pytest.mark.parametrize("toolchain", ["llvm-22", "llvmlite"])
@pytest.mark.parametrize(
    ("module", "cause"),
    [
        (IR.replace("mul", "\x1b[1mmul\x1b[0m"), "colour codes"),
        (IR.replace("  ret", "\N{NO-BREAK SPACE} ret"), "no-break space"),
        (f"target triple = “x86_64”\n{IR}", "curly quotes"),
        (f"```llvm\n{IR}```\n", "Markdown fence"),
    ],
)
def test_what_pasting_adds_to_a_module_is_named(watched, toolchain, module, cause):
    answer = watched.http.post("/v1/compile", json={"ir": module, "toolchain": toolchain})
    assert cause in problem(answer, 422, "syntax_error")["detail"]


def test_what_json_lacks_is_quoted(watched):
    answer = watched.http.post("/v1/run", content='{"arguments": [NaN]}')
    assert "at 'NaN]}'" in problem(answer, 422, "invalid_request")["detail"]
