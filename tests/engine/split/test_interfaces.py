"""`split` through each way of asking for a compile, against a real service."""

import subprocess
import uuid
from urllib.parse import unquote

from irforge.client import Task, output_bytes
from irforge.models import CompileOptions, Split
from irforge_farm.jobs.waiting import Answer
from irforge_farm.store.data import Data
from irforge_farm.store.results import Result
from irforge_service.forms import raw_form
from tests.support import farm
from tests.support.launcher import Project
from tests.support.programs import FILLER, UNOPTIMIZED, Clang, run

CLANG = Clang.newest().command
SPLIT = CompileOptions(emit=("object",), split=True)


def source(*, big):
    """A program of which the service has no part."""
    mark = uuid.uuid4().hex
    padding = f'#define UNIT u{mark}\n#include "{FILLER}"\n' * big
    return f"{padding}int a{mark}(void) {{ return 42; }}\nint main() {{ return a{mark}(); }}\n"


def bitcode(text):
    return run(CLANG, *UNOPTIMIZED, "-xc", "-", "-o-", stdin=text.encode())


def exit_status(code, folder):
    (folder / "linked.o").write_bytes(code)
    run(CLANG, folder / "linked.o", "-o", folder / "program")
    return subprocess.run([folder / "program"]).returncode


def test_counts_of_a_cold_compile_a_hit_and_an_edit(client, tmp_path):
    text = source(big=True)
    cold, hit = (client.compile(bitcode(text), SPLIT) for _ in range(2))
    parts = cold.split.parts
    assert parts > 1
    assert cold.split == Split(parts=parts, compiled=parts, reused=0)
    assert hit.split == Split(parts=parts, compiled=0, reused=parts)
    assert hit.outputs == cold.outputs
    assert exit_status(output_bytes(cold, "object"), tmp_path) == 42

    edited = client.compile(bitcode(text.replace("return 42;", "return 43;")), SPLIT)
    assert not edited.cached
    assert 0 < edited.split.compiled < parts
    assert edited.split.compiled + edited.split.reused == parts
    assert exit_status(output_bytes(edited, "object"), tmp_path) == 43


def test_jobs_and_batches(client, service):
    big, small = bitcode(source(big=True)), bitcode(source(big=False))
    job = client.submit(big, SPLIT)
    split = client.result(job.id).split
    assert split.compiled == split.parts > 1
    assert client.job(job.id).result.split == split
    headers = service.get(f"/v1/jobs/{job.id}/artifacts/object").headers
    assert headers["x-irforge-split"] == f"parts={split.parts}, compiled={split.parts}, reused=0"

    hit, whole = client.compile_batch([Task(big, SPLIT), Task(small, SPLIT)])
    assert hit.split == Split(parts=split.parts, compiled=0, reused=split.parts)
    assert (whole.split.parts, whole.split.compiled, whole.split.reused) == (1, 1, 0)
    assert whole.split.reason


def test_the_raw_route(client, service):
    big, small = bitcode(source(big=True)), bitcode(source(big=False))
    cold = service.post("/v1/compile/object?split=true", content=big)
    parts = client.compile(big, SPLIT).split.parts
    assert cold.headers["x-irforge-split"] == f"parts={parts}, compiled={parts}, reused=0"
    assert "x-irforge-split-reason" not in cold.headers
    assert client.compile_to("object", big, SPLIT) == cold.content

    reason = client.compile(small, SPLIT).split.reason
    hit = service.post("/v1/compile/object?split=true", content=small)
    assert hit.headers["x-irforge-split"] == "parts=1, compiled=0, reused=1"
    assert unquote(hit.headers["x-irforge-split-reason"]) == reason


def test_a_reason_stays_text_in_its_header():
    reason = "`é%`\r\nSet-Cookie: " + "x" * 10_000
    split = Split(parts=1, compiled=1, reused=0, reason=reason).model_dump()
    result = Result(
        "id", {"diagnostics": [], "split": split}, {"object": Data.of(b"")}, Data.of(b"[]")
    )
    headers = raw_form.render(Answer(result, "llvm-22", cached=False), "object").headers
    assert headers["x-irforge-split-reason"] == "`%C3%A9%25`%0D%0ASet-Cookie: " + "x" * 182


def test_an_answer_mentions_split_only_if_asked(service):
    ir = f"define void @f{uuid.uuid4().hex}() {{ ret void }}"
    assert "split" not in service.post("/v1/compile", json={"ir": ir}).json()
    assert "x-irforge-split" not in service.post("/v1/compile/ir", content=ir).headers


def test_the_command_line_gives_one_object_here_and_through_a_service(client, service, tmp_path):
    modules = {"big": bitcode(source(big=True)), "small": bitcode(source(big=False))}
    for name, module in modules.items():
        (tmp_path / f"{name}.bc").write_bytes(module)
    results = {name: client.compile(module, SPLIT) for name, module in modules.items()}
    note = f"small.bc: note: compiled whole: {results['small'].split.reason} [split]\n"
    for folder, env in [("here/", {}), ("there/", {"IRFORGE_URL": service.base_url})]:
        done = subprocess.run(
            [
                farm.IRFORGE,
                "compile",
                "--split",
                "--emit=object",
                "big.bc",
                "small.bc",
                "-o",
                folder,
            ],
            env=farm.environment(env),
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
        assert (done.returncode, done.stderr) == (0, note)
        for name, result in results.items():
            assert (tmp_path / folder / f"{name}.o").read_bytes() == output_bytes(result, "object")


def test_the_launcher_follows_the_variable(service, tmp_path):
    project = Project(tmp_path, str(service.base_url))
    project.write("a.c", source(big=True))
    command = (CLANG, "-O2", "-c", "a.c")
    on = {"IRFORGE_SPLIT": "1", "IRFORGE_STRICT": "1", "IRFORGE_VERBOSE": "1"}
    whole = project.run(*command)
    split = project.launch(*command, env=on)
    assert (split.status, split.stderr) == (0, b"")
    assert split.files["a.o"] != whole.files["a.o"]
    assert exit_status(split.files["a.o"], tmp_path) == 42
    assert project.compare(*command) == "remote"
    assert project.launch(*command, env=on) == split


def test_the_launcher_saves_remarks_and_says_why_a_file_is_whole(service, tmp_path):
    project = Project(tmp_path, str(service.base_url))
    project.write("big.c", source(big=True))
    project.write("small.c", source(big=False))
    on = {"IRFORGE_SPLIT": "1", "IRFORGE_STRICT": "1"}
    assert project.launch(CLANG, "-O2", "-c", "small.c", env=on).stderr == b""
    told = project.launch(CLANG, "-O2", "-c", "small.c", env=on | {"IRFORGE_VERBOSE": "1"})
    assert told.stderr.startswith(b"irforge-cc: compiled whole: ")

    done = project.launch(CLANG, "-O2", "-c", "big.c", env=on | {"IRFORGE_REMARKS": tmp_path / "r"})
    assert (done.status, done.stderr) == (0, b"")
    [saved] = (tmp_path / "r").iterdir()
    assert "inlined into 'main'" in saved.read_text()
