"""Installed programs under confinement: LLVM's own, and `probe.c` for what they never try."""

import errno
import os
import shutil
import subprocess
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import psutil
import pytest

from irforge.errors import IrforgeError
from irforge_engine.sandbox import scratch
from irforge_engine.sandbox.process import DiedError
from irforge_engine.sandbox.tools import Tool, ToolSandbox, unavailable

from .support import eventually, has_ended

pytestmark = pytest.mark.skipif(bool(unavailable()), reason="needs Landlock")

LIMITS = {"seconds": 60, "memory_bytes": 128 << 20, "output_bytes": 4 << 20}
JOIN = ["-r", "--threads=1", "-o", "out.o"]


@pytest.fixture(scope="module")
def tools():
    with closing(ToolSandbox(**LIMITS)) as shared:
        yield shared


@pytest.fixture(scope="module")
def probe(tmp_path_factory):
    program = tmp_path_factory.mktemp("probe") / "probe"
    subprocess.run(["cc", Path(__file__).with_name("probe.c"), "-o", program], check=True)
    return Tool(program)


@pytest.fixture(scope="module", params=[19, 22])
def llvm(request):
    def installed(name):
        if not (program := Path(f"/usr/lib/llvm-{request.param}/bin", name)).exists():
            pytest.skip(f"needs {program}")
        return Tool(program)

    return installed


@pytest.fixture(scope="module")
def objects(tmp_path_factory):
    folder = tmp_path_factory.mktemp("objects")
    sources = {
        "a.o": "int f(void); int main(void) { return f() + 2; }",
        "b.o": "int f(void) { return 40; }",
        "weak.o": "__attribute__((weak)) int w = 1;",
    }
    for name, source in sources.items():
        subprocess.run(["cc", "-xc", "-c", "-", "-o", folder / name], input=source, text=True)
    return {name: (folder / name).read_bytes() for name in sources}


def refusal(tools, *arguments, **options):
    with pytest.raises(IrforgeError) as caught:
        tools.run(*arguments, **options)
    return caught.value.code


def waiting(probe):
    """The process of a probe that has reached its wait, and its folder."""

    def find():
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.Error, OSError):
                folder = Path(process.cwd())
                if process.exe() == str(probe.program) and (folder / "waiting").exists():
                    return process, folder
        return None

    return eventually(find)


def test_joined_objects_run_and_equal_the_bare_linkers(tools, llvm, objects, tmp_path):
    linker, inputs = llvm("ld.lld"), objects | {"list": b"a.o\nb.o\n"}
    outcome = tools.run(linker, [*JOIN, "@list"], inputs, ["out.o", "absent"])
    for name, data in inputs.items():
        (tmp_path / name).write_bytes(data)
    subprocess.run([linker.program, *JOIN, "@list"], cwd=tmp_path, check=True)
    assert outcome == (0, "", {"out.o": (tmp_path / "out.o").read_bytes()})
    subprocess.run(["cc", "out.o"], cwd=tmp_path, check=True)
    assert subprocess.run([tmp_path / "a.out"]).returncode == 42


@pytest.mark.parametrize("names", [["b.o"], ["b.o", "out.o"]], ids=["in place", "a copy"])
def test_objcopy_makes_a_symbol_local(tools, llvm, objects, tmp_path, names):
    arguments = ["--localize-symbols=names", *names]
    outcome = tools.run(llvm("llvm-objcopy"), arguments, objects | {"names": b"f\n"}, names[-1:])
    assert outcome[:2] == (0, "")
    (tmp_path / "local.o").write_bytes(outcome.files[names[-1]])
    assert " t f\n" in subprocess.check_output(["nm", tmp_path / "local.o"], text=True)


def test_five_thousand_inputs(tools, llvm, objects):
    inputs = {f"{number}.o": objects["weak.o"] for number in range(5000)}
    inputs["list"] = "\n".join(inputs).encode()
    outcome = tools.run(llvm("ld.lld"), [*JOIN, "@list"], inputs, ["out.o"])
    assert outcome.files["out.o"].count(b"\1\0\0\0" * 5000)


def test_a_failure_is_a_status_and_a_log(tools, llvm, objects):
    outcome = tools.run(llvm("ld.lld"), [*JOIN, "b.o", "b.o"], objects, ["out.o"])
    assert (outcome.status, outcome.files) == (1, {})
    assert "duplicate symbol: f" in outcome.log


@pytest.mark.parametrize("text", ["INPUT({})", "INCLUDE {}", "{}"])
def test_the_linker_reads_an_outside_file_only_if_granted(tools, llvm, objects, tmp_path, text):
    outside = tmp_path / "outside"
    outside.write_bytes(b"INPUT(b.o)" if "INCLUDE" in text else objects["b.o"])
    inputs = objects | {"naming": text.format(f'"{outside}"').encode()}
    job = [*JOIN, "a.o", "@naming" if text == "{}" else "naming"], inputs, ["out.o"]
    refused = tools.run(llvm("ld.lld"), *job)
    assert (refused.status, refused.files) == (1, {})
    assert "Permission denied" in refused.log
    assert tools.run(llvm("ld.lld")._replace(readable=(tmp_path,)), *job).status == 0


def test_objcopy_cannot_embed_an_outside_file(tools, llvm, objects, tmp_path):
    (tmp_path / "outside").write_text("private")
    arguments = [f"--add-section=.x={tmp_path}/outside", "b.o", "out.o"]
    outcome = tools.run(llvm("llvm-objcopy"), arguments, objects, ["out.o"])
    assert (outcome.status, outcome.files) == (1, {})
    assert "Permission denied" in outcome.log


def test_real_tools_meet_the_output_and_memory_limits(tools, llvm, objects):
    objcopy = llvm("llvm-objcopy")
    for size, code in ((8 << 20, "output_limit"), (256 << 20, "memory_limit")):
        arguments = [f"--set-section-alignment=.text={size}", "b.o", "out"]
        assert refusal(tools, objcopy, arguments, objects, ["out"]) == code


@pytest.mark.parametrize(
    "action",
    ["write", "truncate", "remove", "take", "link", "symlink", "chmod", "touch", "execute"],
)
def test_a_readable_file_can_only_be_read(tools, probe, tmp_path, action):
    file = Path(shutil.copy(probe.program, tmp_path))
    before = file.stat()
    granted = probe._replace(readable=(tmp_path,))
    outcome = tools.run(granted, [action, str(file)], {}, ["out"])
    assert outcome.status in (errno.EPERM, errno.EACCES, errno.EXDEV)
    assert not outcome.files
    for harmless in ("read", "fchmod"):
        assert tools.run(granted, [harmless, str(file)], {}, []).status == 0
    assert file.stat().st_ctime_ns == before.st_ctime_ns


def test_only_a_readable_folder_can_be_listed(tools, probe, tmp_path):
    job = ["list", str(tmp_path)], {}, []
    assert tools.run(probe, *job).status == errno.EACCES
    assert tools.run(probe._replace(readable=(tmp_path,)), *job).status == 0


@pytest.mark.parametrize("action", ["fifo", "mkdir", "socket", "fork", "signal", "limit"])
def test_denied_calls(tools, probe, action):
    assert tools.run(probe, [action], {}, ["out"]) == (errno.EPERM, "", {})


def test_it_inherits_three_descriptors_no_input_and_no_environment(tools, probe):
    assert tools.run(probe, ["inherited"], {}, []).log == "0 1 2 -1"


@pytest.mark.parametrize(("action", "cause"), [("abort", "SIGABRT"), ("fault", "SIGSEGV")])
def test_a_crash_names_its_signal(tools, probe, action, cause):
    with pytest.raises(DiedError, match=cause):
        tools.run(probe, [action], {}, [])


def test_output_is_limited_by_file_in_total_and_in_number(tools, probe):
    limit = LIMITS["output_bytes"]
    assert len(tools.run(probe, ["grow", str(limit)], {}, ["out"]).files["out"]) == limit
    assert refusal(tools, probe, ["grow", str(limit + 1)], {}, []) == "output_limit"
    assert refusal(tools, probe, ["grow", str(limit)], {"a": b"a"}, ["a", "out"]) == "output_limit"
    assert refusal(tools, probe, ["litter"], {}, []) == "output_limit"


def test_timeout(probe):
    with closing(ToolSandbox(**LIMITS | {"seconds": 0.2})) as hasty:
        assert refusal(hasty, probe, ["wait"], {}, []) == "timeout"


def test_a_running_tool_is_private_and_cancelling_leaves_nothing(tools, probe):
    cancel = []
    with ThreadPoolExecutor() as threads:
        code = threads.submit(refusal, tools, probe, ["wait"], {"a": b""}, [], lambda: any(cancel))
        try:
            process, folder = waiting(probe)
            assert folder.stat().st_mode & 0o777 == 0o700
            assert tools.run(probe, ["read", str(folder / "a")], {}, []).status == errno.EACCES
            os.utime(folder, (0, 0))
            scratch.sweep()
            assert (folder / "a").exists()
        finally:
            cancel.append(True)
        assert code.result() == "cancelled"
    assert not folder.exists()
    eventually(lambda: has_ended(process))


@pytest.mark.parametrize("victims", ["caller", "fork", "server", "caller and server"])
def test_a_kill_leaves_no_tool_and_no_folder(probe, victims):
    script = f"""
        import os, pathlib, time
        from irforge_engine.sandbox.tools import Tool, ToolSandbox
        tools = ToolSandbox(**{LIMITS})
        tools.start()
        if {victims == "fork"} and os.fork():
            time.sleep(60)
        tools.run(Tool(pathlib.Path("{probe.program}")), ["wait"], dict(a=b"a"), [])
    """
    caller = psutil.Popen([sys.executable, "-c", textwrap.dedent(script)])
    try:
        process, folder = waiting(probe)
        server = process.parent()
        if victims == "caller and server":
            caller.suspend()
            eventually(lambda: caller.status() == psutil.STATUS_STOPPED)
        if "server" in victims:
            server.kill()
        if "caller" in victims:
            caller.kill()
            caller.wait()
        if victims == "fork":
            (set(caller.children()) - {server}).pop().kill()
        eventually(lambda: has_ended(process))
        if victims == "caller and server":
            os.utime(folder, (0, 0))
            scratch.sweep()
        eventually(lambda: not folder.exists())
    finally:
        with suppress(psutil.NoSuchProcess):
            caller.kill()
        caller.wait()


def test_threads_share_a_first_use(probe):
    with closing(ToolSandbox(**LIMITS)) as fresh, ThreadPoolExecutor(8) as threads:
        outcomes = threads.map(
            lambda size: fresh.run(probe, ["grow", str(size)], {}, ["out"]), range(32)
        )
        assert [len(outcome.files["out"]) for outcome in outcomes] == list(range(32))


@pytest.mark.parametrize("name", ["../a", "/a", "a/b", "..", ""])
def test_names_are_plain(tools, probe, name):
    for inputs, outputs in (({name: b""}, []), ({}, [name])):
        with pytest.raises(ValueError, match="plain file name"):
            tools.run(probe, ["nothing"], inputs, outputs)


def test_a_missing_program_is_unavailable(tools, tmp_path):
    assert refusal(tools, Tool(tmp_path / "absent"), [], {}, []) == "unavailable"


@pytest.mark.parametrize(
    ("error", "call", "reason"),
    [
        (errno.ENOSYS, "landlock_create_ruleset", "Landlock (Linux 5.13 or later) is not"),
        (0, "landlock_restrict_self", "a job could still read files, write files"),
    ],
)
def test_no_tool_runs_without_working_landlock(probe, error, call, reason):
    script = f"""
        import pathlib, pyseccomp
        from irforge_engine.sandbox.tools import Tool, ToolSandbox
        kernel = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
        kernel.add_rule(pyseccomp.ERRNO({error}), "{call}")
        kernel.load()
        ToolSandbox(**{LIMITS}).run(Tool(pathlib.Path("{probe.program}")), ["nothing"], {{}}, [])
    """
    command = [sys.executable, "-c", textwrap.dedent(script)]
    assert reason in subprocess.run(command, capture_output=True, text=True).stderr.splitlines()[-1]
