"""What a job cannot do, and what it cannot see."""

import errno
import os
import subprocess
import sys
import textwrap

import pyseccomp
import pytest

from irforge_engine.sandbox import kernel

from .support import evaluate


def error_of(sandbox, attempt):
    script = f"try:\n  {attempt}\nexcept OSError as error:\n  result = error.errno"
    return evaluate(sandbox, script)


@pytest.mark.parametrize(
    "attempt",
    [
        "open(secret).read()",
        "open(secret, 'w')",
        "open(folder + '/new', 'x')",
        "os.open(secret, os.O_PATH)",
        "os.stat(secret)",
        "os.listdir(folder)",
        "os.unlink(secret)",
        "os.truncate(secret, 0)",
        "os.chmod(secret, 0o777)",
        "os.mkdir(folder + '/new')",
        "os.memfd_create('scratch')",
    ],
)
def test_files_are_denied(sandbox, tmp_path, attempt):
    secret = tmp_path / "secret"
    secret.write_text("kept")
    names = f"secret, folder = {str(secret)!r}, {str(tmp_path)!r}"
    assert error_of(sandbox, f"{names}; {attempt}") == errno.EPERM
    assert [path.read_text() for path in tmp_path.iterdir()] == ["kept"]


@pytest.mark.parametrize(
    "attempt",
    [
        "socket.socket(socket.AF_INET)",
        "socket.socket(socket.AF_INET6, socket.SOCK_DGRAM)",
        "socket.socket(socket.AF_UNIX)",
        "socket.socketpair()",
        "os.fork() or os._exit(0)",
        "os.posix_spawn(sys.executable, ['python', '-V'], {})",
        "os.execv(sys.executable, ['python', '-V'])",
        "os.setsid()",
    ],
)
def test_sockets_and_processes_are_denied(sandbox, attempt):
    assert error_of(sandbox, attempt) == errno.EPERM


def test_another_process_cannot_be_signalled_or_traced(sandbox):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as bystander:
        pid = bystander.pid
        assert error_of(sandbox, f"os.kill({pid}, signal.SIGKILL)") == errno.EPERM
        assert error_of(sandbox, f"os.pidfd_open({pid})") == errno.EPERM
        for call in (
            f"tgkill({pid}, {pid}, 9)",
            f"sigqueue({pid}, 9, 0)",
            f"ptrace(16, {pid}, 0, 0)",
        ):
            assert evaluate(sandbox, f"result = libc.{call}, ctypes.get_errno()") == (
                -1,
                errno.EPERM,
            )
    assert bystander.returncode == 0


def test_a_job_cannot_lift_its_limits_or_outlive_its_parent(sandbox):
    unlimited = "(ctypes.c_long * 2)(-1, -1)"
    assert evaluate(sandbox, f"result = libc.setrlimit(resource.RLIMIT_AS, {unlimited})") == -1
    assert evaluate(sandbox, "result = libc.prctl(1, 0, 0, 0, 0)") == -1


def test_a_job_holds_only_its_own_descriptors(start):
    sandbox, _ = start()
    sandbox.prepare()
    script = "result = [n for n in range(1024) if libc.write(n, b'', 0) == 0 or libc.close(n) == 0]"
    # The second job starts while the fork server holds the descriptors of the first.
    second = []
    first = sandbox.run(
        [f"{script}; time.sleep(0.3)".encode()], lambda: second.append(evaluate(sandbox, script))
    )
    assert (first.frames, second[0]) == ([b"[0, 1, 2]"], [0, 1, 2])


def test_settings_and_the_working_folder_do_not_reach_a_job(start, monkeypatch, tmp_path):
    monkeypatch.setenv("IRFORGE_REDIS_URL", "redis://:hunter2@127.0.0.1/0")
    (tmp_path / "json.py").write_text("raise SystemExit('imported from the working folder')")
    monkeypatch.chdir(tmp_path)
    sandbox, server = start()
    assert "hunter2" not in evaluate(sandbox, "result = repr((os.environ, sys.argv))")
    assert "hunter2" not in repr((server.environ(), server.cmdline()))


def test_no_job_data_enters_the_fork_server(start):
    sandbox, server = start(many_jobs=True)
    marker = os.urandom(16).hex().encode()
    assert evaluate(sandbox, "print(payload); result = payload", marker) == [marker]
    writable = [part for part in server.memory_maps(grouped=False) if part.perms.startswith("rw")]
    contents = []
    with open(f"/proc/{server.pid}/mem", "rb", buffering=0) as memory:  # noqa: PTH123
        for part in writable:
            begin, end = (int(address, 16) for address in part.addr.split("-"))
            contents.append(os.pread(memory.fileno(), end - begin, begin))
    assert any(b"programs:Script" in content for content in contents)
    assert not any(marker in content for content in contents)


def test_a_process_is_used_once(sandbox):
    script = "result = os.getpid(), hasattr(sys, 'mark'); sys.mark = 1"
    answers = []
    for _ in range(3):
        sandbox.prepare()
        answers.append(evaluate(sandbox, script))
    pids, marks = zip(*answers, strict=True)
    assert len(set(pids)) == 3
    assert not any(marks)


def test_hashes_are_the_same_in_every_fork_server(sandbox, start):
    script = "result = hash('irforge')"
    assert evaluate(start()[0], script) == evaluate(sandbox, script)


def run_python(script):
    command = [sys.executable, "-c", textwrap.dedent(script)]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()


def start_on_a_kernel_that_answers(error, call, *arguments):
    return run_python(f"""
        import pyseccomp
        from irforge.errors import IrforgeError
        from irforge_engine.sandbox.client import Sandbox, Spec

        kernel = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
        arguments = [pyseccomp.Arg(*argument) for argument in {arguments}]
        kernel.add_rule(pyseccomp.ERRNO({error}), "{call}", *arguments)
        kernel.load()
        try:
            sandbox = Sandbox(Spec("programs:Script", [], 60, 1 << 28, 1 << 20))
            print(sandbox.run([b"result = libc.open(sys.executable.encode(), 0)"]).frames)
        except IrforgeError as error:
            print(error.code, error.detail)
    """)


def test_it_refuses_to_start_without_seccomp():
    refusal = start_on_a_kernel_that_answers(errno.ENOSYS, "seccomp")
    assert refusal.startswith("unavailable Jobs cannot be confined here: seccomp")


def test_the_self_test_notices_a_filter_that_does_nothing():
    loading_a_filter = (0, pyseccomp.EQ, 1), (2, pyseccomp.NE, 0)
    refusal = start_on_a_kernel_that_answers(0, "seccomp", *loading_a_filter)
    assert refusal.startswith("unavailable Jobs cannot be confined here: a job could still")
    assert refusal.endswith("open sockets, start processes, signal processes.")
    assert ("read files" in refusal) == bool(kernel.lacks_landlock())


def test_files_stay_denied_without_landlock():
    assert start_on_a_kernel_that_answers(errno.ENOSYS, "landlock_create_ruleset") == "[b'-1']"


def test_it_starts_without_landlock_whatever_the_kernel_calls_itself(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(
        "import platform; platform.release = '6.1.100+'.strip"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=":")
    assert start_on_a_kernel_that_answers(errno.ENOSYS, "landlock_create_ruleset") == "[b'-1']"
