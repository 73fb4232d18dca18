"""The CMake builds that CI runs most: on the farm, and with clang's own bytes in every file.

IRFORGE_REAL_BUILDS=1 adds Lua and GoogleTest. IRFORGE_GOOGLETEST_SUITE=1 adds three large programs
of GoogleTest's own suite to that.
"""

import os
from hashlib import sha256
from pathlib import Path

import pytest

from tests.support.builds import counts, launcher_settings, shell
from tests.support.launcher import LAUNCHER
from tests.support.programs import Clang, lua

HERE = Path(__file__).parent
PRESETS = {
    "Debug": ("Debug", ""),
    "ASan": ("Debug", "-O1 -fsanitize=address -fno-omit-frame-pointer"),
    "Release": ("Release", ""),
    "RelWithDebInfo": ("RelWithDebInfo", ""),
    "gcov": ("Debug", "--coverage"),
    "llvm-cov": ("Debug", "-fprofile-instr-generate -fcoverage-mapping"),
}
each_preset = pytest.mark.parametrize("preset", PRESETS)
real_code = pytest.mark.skipif(
    not os.environ.get("IRFORGE_REAL_BUILDS"), reason="IRFORGE_REAL_BUILDS is not set"
)


@pytest.fixture
def build(service, tmp_path, tmp_path_factory, preset):
    """Builds with clang and then with the launcher, in one folder, since objects name it."""
    env = launcher_settings(service.base_url, tmp_path / "cache")

    def both_ways(source, options="", targets="", headers_precompiled=0):
        # The presets share a folder, so that CMake examines the compilers once.
        folder = tmp_path_factory.getbasetemp() / f"presets-{Path(source).name}"
        folder.mkdir(exist_ok=True)
        made = {}
        for launcher in ("", LAUNCHER):
            shell(f"{configure(source, preset, launcher)} {options} && ninja -t clean", folder)
            before = written(folder)
            shell(f"ninja -j2 -d keepdepfile {targets}", folder, env)
            made[launcher] = {
                path: sha256(path.read_bytes()).hexdigest()
                for path, _ in written(folder) - before
                if not path.name.startswith(".ninja")
            }
        assert made[LAUNCHER] == made[""]
        counted, compiles = counts(env), sum(path.suffix == ".o" for path in made[""])
        print(f"{Path(source).name}, {preset}: {len(made[''])} files equal; {counted}")
        assert counted["remote compiles"] + counted["hits"] == compiles > 0
        assert counted["fallbacks"] == counted.get("precompiled_header", 0) == headers_precompiled
        return folder

    return both_ways


def configure(source, preset, launcher):
    (kind, flags), version = PRESETS[preset], Clang.newest().version
    settings = " ".join(
        f"-DCMAKE_{language}_COMPILER_LAUNCHER={launcher} -DCMAKE_{language}_FLAGS='{flags}'"
        for language in ("C", "CXX")
    )
    compilers = f"CC=clang-{version} CXX=clang++-{version}"
    return f"{compilers} cmake {source} -G Ninja -DCMAKE_BUILD_TYPE={kind} {settings}"


def written(folder):
    return {(path, path.stat().st_mtime_ns) for path in folder.rglob("*") if path.is_file()}


@each_preset
def test_c_cxx_assembly_and_a_precompiled_header(build):
    folder = build(HERE / "mixed", headers_precompiled=1)
    assert shell("./check", folder) == f"{3 * (2 * 1 + 3 * 2 + 5 * 3 + 7 * 4)}\n"


@real_code
@each_preset
def test_lua(build):
    folder = build(HERE / "lua", f"-DSOURCES='{';'.join(map(str, lua().sources))}'")
    assert shell(f"./lua {' '.join(lua().arguments)}", folder) == lua().output


@real_code
@each_preset
@pytest.mark.timeout(1800)
def test_googletest(build):
    programs = ["sample1_unittest", "sample6_unittest"]
    if os.environ.get("IRFORGE_GOOGLETEST_SUITE"):
        programs += ["gtest_unittest", "googletest-printers-test", "googletest-death-test-test"]
    options = "-Dgtest_build_samples=ON -Dgtest_build_tests=ON"
    folder = build("/usr/src/googletest", options, " ".join(programs))
    for program in programs:
        assert "[  PASSED  ]" in shell(f"./{program}", folder / "googletest")
