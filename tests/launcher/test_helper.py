"""The resident helper, the slots of local compiles, and the launcher as one file."""

import os
import shutil
import stat
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from irforge_launcher import slots
from tests.launcher.relay import on
from tests.support.launcher import LAUNCHER

STRICT = {"IRFORGE_STRICT": 1}


def test_it_is_private_and_holds_nothing_of_the_builds(project, cc):
    reader, writer = os.pipe()
    env = {"IRFORGE_API_KEY": "key", **STRICT}
    assert project.start(LAUNCHER, cc, "-c", "a.c", env=env, pass_fds=[writer]).communicate()
    os.close(writer)
    os.set_blocking(reader, False)
    assert os.read(reader, 1) == b""
    os.close(reader)
    [helper] = project.helpers()
    assert (helper.cwd(), os.getsid(helper.pid)) == ("/", helper.pid)
    assert {str(Path(f"/proc/{helper.pid}/fd/{n}").readlink()) for n in range(3)} == {os.devnull}
    assert "IRFORGE_API_KEY" not in helper.environ()
    assert stat.S_IMODE((project.state / "helper").stat().st_mode) == 0o700


def test_it_ends_when_its_socket_is_gone(project, cc):
    project.launch(cc, "-c", "a.c")
    [helper] = project.helpers()
    project.close()
    assert project.compare(cc, "-c", "a.c") == "hit"
    while helper in project.helpers():
        time.sleep(0.05)
    assert len(project.helpers()) == 1


def test_a_client_that_loses_it_starts_another(project, cc, relay):
    def kill(request):
        relay.interfere = lambda _: False
        [helper] = project.helpers()
        helper.kill()
        request.close_connection = True
        return True

    relay.interfere = on("compile", kill)
    assert project.compare(cc, "-c", "a.c", env=STRICT) == "remote"
    assert len(project.helpers()) == 1


def test_a_deep_state_folder(project, cc, tmp_path):
    project.env["XDG_CACHE_HOME"] = cache = tmp_path / ("deep" * 40)
    project.state = cache / "irforge/launcher"
    assert project.compare(cc, "-c", "a.c", env=STRICT) == "remote"
    assert len(project.helpers()) == 1


def test_without_a_state_folder_the_client_does_the_work(project, cc, relay):
    env = {"XDG_CACHE_HOME": project.write("not-a-folder", ""), **STRICT}
    assert project.launch(cc, "-c", "a.c", env=env) == project.run(cc, "-c", "a.c")
    assert "compile" in relay.traffic()


def test_outputs_get_the_clients_umask(project, cc):
    for mask in (0o077, 0o002):
        project.start(LAUNCHER, cc, "-c", "a.c", env=STRICT, umask=mask).communicate()
        assert stat.S_IMODE((project.folder / "a.o").stat().st_mode) == 0o666 & ~mask


def test_no_more_local_compiles_than_cores(project):
    script = "#!/bin/sh\necho 1 >>log\nsleep 0.2\necho -1 >>log\n"
    project.write("other-cc", script).chmod(0o755)
    started = [project.start(LAUNCHER, "./other-cc", "-c", "a.c") for _ in range(slots.cores() + 4)]
    assert [each.communicate() for each in started] == [(b"", b"")] * len(started)
    changes = list(map(int, (project.folder / "log").read_text().split()))
    assert len(changes) == 2 * len(started)
    assert max(sum(changes[:end]) for end in range(len(changes))) <= slots.cores()


def test_a_wrapper_that_calls_the_launcher_does_not_wait_for_itself(project, cc):
    project.write("wrapper", f'#!/bin/sh\n{LAUNCHER} {cc} -v "$@" 2>/dev/null\n').chmod(0o755)
    core = str(min(psutil.Process().cpu_affinity()))
    assert "a.o" in project.run("taskset", "-c", core, LAUNCHER, "./wrapper", "-c", "a.c").files


@pytest.mark.parametrize("has_state", [True, False])
def test_the_one_file_launcher(project, cc, service, tmp_path, has_state):
    program = tmp_path / "irforge-cc"
    program.write_text(service.get("/irforge-cc").text)
    program.chmod(0o755)
    # Its first line keeps this Python from seeing the installed package.
    env = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}", **STRICT}
    if not has_state:
        env["XDG_CACHE_HOME"] = program
    expected = project.run(cc, "-MD", "-c", "a.c")
    for _ in range(2):
        assert project.run(program, cc, "-MD", "-c", "a.c", env=env) == expected
    assert [str(program) in each.cmdline() for each in project.helpers()] == [True] * has_state
    assert project.counts()["hits"] == has_state


def test_identify(project, cc, tmp_path):
    copy = shutil.copy(shutil.which(cc), tmp_path / "clang")
    printed = {subprocess.check_output([LAUNCHER, "--identify", each]) for each in (cc, copy)}
    assert [len(each) for each in printed] == [65]
    assert project.launch("--identify", "sh").status == 1
