"""What the launcher sends, and what it does when the farm is busy or lets it down."""

import json
import os
import shutil
import ssl
import subprocess
import time
import uuid
from itertools import count

import pytest

from irforge_launcher import messages
from irforge_launcher.helper import farm as farms
from irforge_launcher.helper import routes, tasks
from tests.launcher.relay import Relay, on, problem, relaying
from tests.support import farm
from tests.support.launcher import LAUNCHER

STRICT = {"IRFORGE_STRICT": 1}


def test_each_file_is_uploaded_once_and_a_hit_takes_two_requests(project, cc, relay):
    assert project.compare(cc, "-O2", "-c", "a.c") == "remote"
    assert relay.traffic() == ["lookup", "missing", "files", "compile"]
    assert project.compare(cc, "-O2", "-fno-vectorize", "-c", "a.c") == "remote"
    assert relay.traffic() == ["lookup", "compile"]
    shutil.rmtree(project.state)
    assert project.compare(cc, "-O2", "-c", "a.c") == "hit"
    assert relay.traffic() == ["lookup", "results"]
    assert project.compare(cc, "-O1", "-c", "a.c") == "remote"
    assert relay.traffic() == ["lookup", "missing", "compile"]


def test_compiles_that_start_together_share_their_uploads(project, cc, relay):
    mark = str(uuid.uuid4())
    project.write("common.h", f"// {mark}\n")
    relay.interfere = on("files", lambda _: time.sleep(0.2))
    names = [project.write(f"b{n}.c", '#include "common.h"\n').name for n in range(8)]
    started = [project.start(LAUNCHER, cc, "-c", name, env=STRICT) for name in names]
    assert [each.communicate() for each in started] == [(b"", b"")] * 8
    assert b"".join(relay.bodies("files")).count(mark.encode()) == 1
    assert len(project.helpers()) == 1


def test_files_that_the_farm_lost_are_sent_again(project, cc, relay):
    def lose(request):
        relay.interfere = lambda _: False
        lost = list(json.loads(request.body)["files"].values())
        return problem(404, "module_not_found", missing=lost)(request)

    relay.interfere = on("compile", lose)
    assert project.compare(cc, "-c", "a.c", env=STRICT) == "remote"
    assert relay.traffic()[-3:] == ["compile", "missing", "compile"]


def test_an_evicted_result_is_a_miss(project, cc, relay):
    project.launch(cc, "-c", "a.c")
    relay.interfere = on("results", problem(404, "not_found"))
    assert project.compare(cc, "-c", "a.c", env=STRICT) in ("remote", "hit")
    assert relay.traffic()[-2:] == ["results", "compile"]


def test_each_request_has_its_own_settings(project, cc, relay):
    project.launch(cc, "-march=native", "-c", "a.c")
    _, body, key = relay.seen[-1]
    assert b"native" not in body and "priority" not in json.loads(body) and key is None
    project.launch(cc, "-c", "a.c", env={"IRFORGE_PRIORITY": "batch", "IRFORGE_API_KEY": "k"})
    _, body, key = relay.seen[-1]
    assert json.loads(body)["priority"] == "batch" and key == "Bearer k"


def test_only_what_the_compile_reaches_is_sent(project, cc, relay):
    for name in ("last/value.h", "defined", "unrelated.h"):
        project.write(name, "private")
    project.write("first/value.h", "")
    project.write("b.c", '#include <value.h>\n// #include "unrelated.h"\n#include "a.c"\n')
    assert (
        project.compare(cc, "-Ifirst", "-Ilast", "-D", "defined_=defined", "-c", "b.c") == "remote"
    )
    [body] = relay.bodies("compile")
    sent = {os.path.relpath(path, project.folder) for path in json.loads(body)["files"]}
    assert sent == {"a.c", "a.h", "b.c", "first/value.h"}


def reworded(request, change):
    """The farm's own result, with other sections."""
    line, _, content = request.forward().content.rpartition(b'{"result"')[2].partition(b"\n")
    result, sections = json.loads(b'{"result"' + line)["result"], {}
    for name, size in result["sizes"].items():
        sections[name], content = content[:size], content[size:]
    change(sections)
    result["sizes"] = {name: len(section) for name, section in sections.items()}
    head = json.dumps({"result": result}).encode()
    return request.answer(200, b"".join([head, b"\n", *sections.values()]))


def test_a_file_is_not_sent_because_a_log_names_it(project, cc, relay):
    other = project.write("other/notes.txt", "private")

    def name_it(sections):
        log = json.loads(sections["log"])
        log["missing"].append(str(other))
        sections["log"] = json.dumps(log).encode()

    relay.interfere = on("compile", lambda request: reworded(request, name_it))
    assert project.compare(cc, "-c", "a.c") == "unseen_input"
    sent = b"".join(body for _, body, _ in relay.seen)
    assert b"private" not in sent and b"/other" not in sent


def test_only_the_outputs_that_the_command_names_are_written(project, cc, relay):
    extra = {"dependencies": b"x", "b.o": b"x"}
    relay.interfere = on("compile", lambda request: reworded(request, lambda s: s.update(extra)))
    assert project.compare(cc, "-c", "a.c") == "remote"


def test_an_edit_during_the_compile(project, cc, relay):
    def edit(_):
        relay.interfere = lambda _: False
        project.write("a.h", "#define FACTOR 5\n")

    relay.interfere = on("compile", edit)
    assert project.launch(cc, "-c", "a.c", env=STRICT) == project.run(cc, "-c", "a.c")
    assert relay.traffic().count("compile") == 2


@pytest.mark.parametrize(
    ("interfere", "reason", "pauses"),
    [
        (on("compile", Relay.cut_short), "farm_down", True),
        (problem(503, "no_worker"), "farm_down", True),
        (on("compile", lambda request: request.answer(200, b"<html>\n")), "farm_error", False),
        (lambda request: request.answer(200, b"<html>"), "farm_error", False),
        (lambda request: request.answer(200, b"[]"), "farm_error", False),
        (problem(500, "internal_error"), "farm_error", False),
        (problem(401, "unauthorized"), "unauthorized", False),
        (on("compile", problem(422, "timeout")), "farm_limit", False),
    ],
)
def test_only_a_dead_farm_starts_a_pause(project, cc, relay, interfere, reason, pauses):
    relay.interfere = interfere
    assert project.compare(cc, "-c", "a.c") == reason
    relay.interfere = lambda _: False
    assert project.compare(cc, "-O1", "-c", "a.c") == (reason if pauses else "remote")
    assert project.compare(cc, "-O2", "-c", "a.c", env=STRICT) == "remote"
    assert project.compare(cc, "-O3", "-c", "a.c") == "remote"


def test_a_frozen_farm_is_left_alone_and_then_tried_again(project, cc, relay, monkeypatch):
    variables = farm.environment(project.env)
    request = {"directory": project.folder, "environment": variables, "terminal": None}

    def compile_here():
        kind, content = tasks.answer(request | {"arguments": [cc, "-c", "a.c"]}, bool)
        return content[1] if kind == messages.LOCAL else kind

    monkeypatch.setenv("XDG_CACHE_HOME", variables["XDG_CACHE_HOME"])
    relay.interfere = Relay.hang
    with monkeypatch.context() as impatient:
        impatient.setattr(routes, "SILENCE_SECONDS", 0.2)
        assert [compile_here(), compile_here()] == ["farm_slow"] * 2
    assert relay.traffic() in ([], ["lookup"])
    relay.interfere, clock = lambda _: False, time.monotonic
    monkeypatch.setattr(farms.time, "monotonic", lambda: clock() + 60)
    assert compile_here() == messages.DONE


def for_a_while():
    lines = count()
    return lambda: next(lines) > 13


@pytest.mark.parametrize(("state", "env"), [("queued", STRICT), ("running", {})])
def test_a_farm_that_shows_progress_is_waited_for(project, cc, relay, state, env):
    relay.interfere = on("compile", lambda request: request.wait(state, for_a_while()))
    assert project.compare(cc, "-c", "a.c", env=env) == "remote"
    assert (project.counts()["time queued"] >= 1) == (state == "queued")


def test_a_free_core_takes_a_queued_compile_and_hits_go_on(project, cc, relay):
    project.launch(cc, "-O1", "-c", "a.c")
    relay.interfere = on("compile", lambda request: request.wait("queued", bool))
    assert project.compare(cc, "-c", "a.c") == "farm_busy"
    assert relay.cancelled.wait(60)
    assert project.compare(cc, "-O1", "-c", "a.c") == "hit"


def test_a_full_queue_is_asked_again(project, cc, relay):
    refuse, tries = problem(429, "queue_full"), count()
    relay.interfere = on("compile", lambda request: next(tries) < 2 and refuse(request))
    assert project.compare(cc, "-c", "a.c", env=STRICT) == "remote"


def test_the_timeout_caps_the_wait_and_starts_no_pause(project, cc, relay):
    relay.interfere = on("compile", lambda request: request.wait("running", bool))
    assert project.compare(cc, "-c", "a.c", env={"IRFORGE_TIMEOUT": 0.5}) == "farm_slow"
    relay.interfere = lambda _: False
    assert project.compare(cc, "-c", "a.c") == "remote"


def test_a_client_that_dies_cancels_its_compile(project, cc, relay):
    relay.interfere = on("compile", lambda request: (client.kill(), request.wait("running", bool)))
    client = project.start(LAUNCHER, cc, "-c", "a.c")
    client.communicate()
    assert relay.cancelled.wait(60)


def test_a_compiler_that_the_farm_lacks_gets_one_warning(project, cc, relay):
    relay.interfere = problem(422, "unknown_compiler")
    first = project.launch(cc, "-c", "a.c")
    assert first.stderr.startswith(b"irforge-cc: warning: running locally: no_toolchain: ")
    assert project.compare(cc, "-c", "a.c") == "no_toolchain"
    assert project.launch(cc, "-c", "a.c", env=STRICT).status == 1


def test_strict_mode(project, cc):
    with farm.refusing_port() as port:
        project.env["IRFORGE_URL"] = f"http://127.0.0.1:{port}"
        assert project.compare(cc, "-c", "a.c") == "farm_down"
        outcome = project.launch(cc, "-c", "a.c", env=STRICT)
    assert (outcome.status, outcome.files) == (1, {})
    assert b"irforge-cc: error: farm_down" in outcome.stderr


@pytest.mark.parametrize(
    "env",
    [
        {"IRFORGE_URL": "farm"},
        {"IRFORGE_URL": "http://127.0.0.1:port"},
        {"IRFORGE_API_KEY": "a\nb"},
        {"IRFORGE_TIMEOUT": "soon"},
    ],
)
def test_a_bad_setting_fails_no_build(project, cc, env):
    assert project.compare(cc, "-c", "a.c", env=env) == "bad_setting"


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl")
def test_https_checks_the_certificate(project, cc, service, tmp_path):
    pem = tmp_path / "farm.pem"
    make = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=farm -addext"
    where = ["subjectAltName=IP:127.0.0.1", "-keyout", pem, "-out", pem]
    subprocess.run([*make.split(), *where], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pem)
    with relaying(project, service, tls):
        assert project.compare(cc, "-c", "a.c", env={"SSL_CERT_FILE": pem}) == "remote"
        assert project.compare(cc, "-c", "a.c") == "farm_down"
