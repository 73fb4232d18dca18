"""A plan that is made from another file's is the one that the driver would make."""

import os
import shutil
import subprocess

import pytest

from irforge_launcher.driver import plan, recent_plans
from irforge_launcher.driver.invocation import Invocation
from irforge_launcher.job import Job


@pytest.fixture
def reuses(tmp_path, monkeypatch):
    """Plans a command, checks that against the driver, and says whether the driver was spared."""
    made, make = [], plan.make
    monkeypatch.setattr(plan, "make", lambda *given: made.append(given) or make(*given))
    monkeypatch.setattr(recent_plans, "_KEPT_SECONDS", 1000)
    monkeypatch.setattr(recent_plans, "_entries", {})
    for name in ("first.c", "sub/second.c", "second.cc", "two words.c"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()

    def check(*arguments):
        made.clear()
        job = Job(Invocation(list(arguments), str(tmp_path), {"PATH": os.environ["PATH"]}))
        assert (job.steps, job.warnings) == make(job.compiler, job.invocation)[:2]
        return not made

    return check


@pytest.mark.parametrize(
    ("flags", "reused"),
    [
        ("-O2 -g -lm", True),
        ("-MD -MT {0}.o -MF {0}.o.d -o out/{0}.o", True),
        ("-MMD -MP -o {0}.obj -fsanitize=address", True),
        ("-Wp,-MD,{0}.d", True),
        ("-MD -MQ ${0}", False),
        ("-DNAME={0}", False),
        ("-g -gsplit-dwarf", False),
        ("--coverage -o out/{0}.o", False),
        ("-fstack-usage", False),
        ("-g -grecord-command-line", False),
        ("-fsave-optimization-record", False),
    ],
)
def test_the_next_file(reuses, cc, flags, reused):
    assert not reuses(cc, *flags.format("first").split(), "-c", "first.c")
    assert reuses(cc, *flags.format("second").split(), "-c", "sub/second.c") == reused
    assert not reuses(cc, *flags.format("second").split(), "-c", "second.cc")
    assert not reuses(cc, *flags.format("second").split(), "-c", "two words.c")


def test_a_configuration_file_is_read_each_time(reuses, cc, tmp_path):
    for level in ("-O1", "-O2"):
        (tmp_path / "flags.cfg").write_text(level)
        assert not reuses(cc, "--config=./flags.cfg", "-c", "first.c")


def test_a_precompiled_header_that_appears(reuses, cc, tmp_path):
    (tmp_path / "all.h").touch()
    command = (cc, "-include", "all.h", "-c", "first.c")
    assert [reuses(*command) for _ in range(2)] == [False, True]
    subprocess.run([cc, "-xc-header", "all.h"], cwd=tmp_path, check=True)
    assert not reuses(*command)


def test_a_folder_that_appears_in_the_sysroot(reuses, cc, tmp_path):
    (tmp_path / "root/usr/include").mkdir(parents=True)
    command = (cc, "--target=x86_64-linux-gnu", "--sysroot=root", "-c", "first.c")
    assert [reuses(*command) for _ in range(2)] == [False, True]
    (tmp_path / "root/usr/include/x86_64-linux-gnu").mkdir()
    assert not reuses(*command)


def test_a_compiler_that_is_replaced(cc, tmp_path):
    copy = tmp_path / "clang"
    (tmp_path / "a.c").touch()

    def identity(compiler):
        return Job(Invocation([compiler, "-c", "a.c"], str(tmp_path), {})).compiler.identity

    shutil.copy(shutil.which(cc), copy)
    assert identity(str(copy)) == identity(shutil.which(cc))
    with copy.open("ab") as file:
        file.write(b"\0")
    assert identity(str(copy)) != identity(shutil.which(cc))
