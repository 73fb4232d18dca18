"""`IRForge.compile`, as a user calls it."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.julia.harness import PACKAGE, PATH
from tests.support import farm
from tests.support.programs import run
from tests.support.relay import relaying

PROGRAMS = Path(__file__).with_name("package")
CALLS = PROGRAMS / "calls.jl"


def place(mark):
    lines = CALLS.read_text().splitlines()
    [number] = (n for n, line in enumerate(lines, 1) if line.endswith(f"# {mark}"))
    return f"{CALLS}:{number}"


@pytest.fixture(scope="module")
def outcomes(julia, service):
    """What each call in calls.jl returned or threw."""
    with (
        farm.redis_server() as redis,
        farm.api(redis.url, {"IRFORGE_REQUIRE_KEYS": "true"}) as locked,
        farm.refusing_port() as closed,
        relaying(service) as proxy,
    ):
        key = subprocess.check_output(
            [farm.IRFORGE, "keys", "create", "--tenant=julia"],
            env=farm.environment({"IRFORGE_REDIS_URL": redis.url}),
            text=True,
        ).strip()
        proxy.faults["POST"].append((502, {}, b"<html>Bad Gateway</html>"))
        services = [
            *("down", f"http://127.0.0.1:{closed}", ""),
            *("no key", locked.url, ""),
            *("wrong key", locked.url, "wrong"),
            *("right key", locked.url, key),
            *("not irforge", proxy.url, ""),
        ]
        env = {"http_proxy": f"http://127.0.0.1:{closed}", "no_proxy": "", "NO_PROXY": ""}
        return dict(map(json.loads, julia.run(CALLS, *services, env=env).splitlines()))


@pytest.mark.parametrize(
    "case",
    [
        *("namesakes", "another method", "recursion", "tables", "symbols", "level 0"),
        *("callable struct", "closures", "chosen name", "odd name", "ccall", "llvmcall"),
    ],
)
def test_the_code_gives_julias_result(outcomes, case):
    assert outcomes[f"runs: {case}"] == "true"


def test_a_kernel_has_its_symbol_and_a_parameter_for_each_value(outcomes):
    [parameters] = re.findall(r"\.visible \.entry julia_spread_\((.*?)\)", outcomes["ptx"], re.S)
    assert parameters.count(".param") == 3
    assert ".target sm_80\n" in outcomes["ptx"], "ptxas must not be asked for a debug build"


def test_ptxas_takes_a_kernel_with_tables(outcomes, tmp_path):
    if not (ptxas := shutil.which("ptxas", path=PATH)):
        pytest.skip("needs CUDA's ptxas")
    (tmp_path / "k.ptx").write_text(outcomes["ptx with tables"])
    run(ptxas, "-arch=sm_80", "k.ptx", cwd=tmp_path)


@pytest.mark.parametrize(
    ("case", "expected"),
    [
        ("symbols", '"julia_spread_", "julia_closure", "julia_closure", "julia_Affine", "julia_Co'),
        ("ir", "define i64 @julia__(i64"),
        ("features", "vfmadd"),
        ("json", "true"),
        ("symbol argument", "(:up), which a device does not have; code that exchanges Julia obj"),
        ("captured array", "CompileError: the function holds k::Vector{Int64} of this Julia"),
        ("array argument", "CompileError: a launch cannot pass argument 1, since Vector{Int64}"),
        ("no method", "step(::Float64)\nThe function `step` exists"),
        ("no method of a struct", "The object of type `Affine` exists"),
        ("no tuple", "ArgumentError: the argument types must be a tuple, such as (Ptr{Int64},)"),
        ("builtin", "add_int has no method to compile"),
        ("abstract", "ArgumentError: argument 1 has the type Real, which is not concrete"),
        ("level", "ArgumentError: `level` must be from 0 to 3"),
        ("emit", "ArgumentError: `emit` must be one of (:asm, :ir, :object, :bitcode)"),
        ("name", "ArgumentError: `name` must be an identifier"),
        ("cpu", "'sm_8o'"),
        ("older Julia", "this is Julia 1.11.7, and IRForge needs 1.12"),
        ("newer Julia", "this is Julia 1.13.0-rc1, and IRForge needs 1.12"),
        ("down", "ServiceError: no service at http://127.0.0.1:"),
        ("no key", "a key is needed; set IRFORGE_API_KEY"),
        ("wrong key", "the key in IRFORGE_API_KEY is unknown or revoked"),
        ("right key", "worker"),
        ("not irforge", "(HTTP 502) is not irforge's; check IRFORGE_URL"),
    ],
)
def test_what_a_call_says(outcomes, case, expected):
    assert expected in outcomes[case]


@pytest.mark.parametrize(
    ("case", "mark", "reason"),
    [
        ("object!", "counted", "COUNTER::Base.RefValue{Int64}"),
        ("stored!", "stored", "is an address in this Julia process"),
        ("number!", "number", "is an address in this Julia process"),
        ("table!", "table", "is an address in this Julia process"),
        ("foreign!", "foreign", ":up"),
        ("prints!", "prints", "a device"),
        ("library!", "library", "a ccall cannot load a library here"),
        ("closure", "dynamic", "dynamic dispatch"),
    ],
)
def test_a_refusal_starts_with_the_users_line(outcomes, case, mark, reason):
    first, *frames = outcomes[f"refused: {case}"].splitlines()
    assert first.startswith(f"IRForge.CompileError: {place(mark)}: ")
    assert reason in first
    assert str(CALLS) in frames[-1]


def test_each_of_several_faults_has_its_line(outcomes):
    places = re.findall(
        r"^(?:IRForge.CompileError|also): (\S+): ", outcomes["refused: twice!"], re.M
    )
    assert sorted(places) == sorted([place("one fault"), place("another")])


def test_a_refusal_leads_out_to_the_entry(outcomes):
    assert outcomes["refused: object!"].endswith(
        f"\n  in counted at {place('counted')}\n  in object! at {place('object')}"
    )


def test_remarks_about_one_line_of_base_name_the_users_lines(outcomes):
    vectorized = re.findall(r"^(\S+): passed \[loop-vectorize\]", outcomes["remarks"], re.M)
    assert sorted(vectorized) == sorted([place("first loop"), place("second loop")])


def test_processes_with_other_histories_send_the_same_bytes(julia, service):
    history = PROGRAMS / "history.jl"
    with relaying(service) as relay:
        env = {"IRFORGE_URL": relay.url}
        fresh = julia.run(history, env=env)
        env["JULIA_LOAD_PATH"] = os.pathsep.join([str(PACKAGE.parent), "@stdlib"])
        busy = julia.run(history, "busy", env=env, options=["--threads=2"])
    assert len(relay.bodies) == 8
    assert relay.bodies[:4] == relay.bodies[:3:-1]
    assert "@ijl_" in fresh.replace('"', "")
    assert fresh.splitlines() == busy.splitlines()
