"""What the launcher tells the farm of each command."""

import json
import os
import time
import uuid

import pytest

from tests.launcher.relay import Relay, on, problem
from tests.launcher.test_thin_lto import LINK, OBJECTS, Program
from tests.support.builds import reported


@pytest.fixture
def events(project, service):
    """Waits until the project's build has that many."""
    project.env["IRFORGE_BUILD_ID"] = name = str(uuid.uuid4())
    return lambda count: reported(service, name, count)["timeline"]


def test_each_outcome_comes_with_its_reason(project, cc, events):
    project.write("main.c", "int main(void) { return __TIME__[0] == 0; }\n")
    for _ in range(2):
        project.launch(cc, "-O2", "-c", "a.c")
    project.write("a.h", "#define FACTOR 3\nint unused(void);\n")
    project.launch(cc, "-O2", "-c", "a.c")
    project.launch(cc, "--version")
    project.launch(cc, "-c", "a.c", env={"IRFORGE_NO_REPORTS": 1})
    project.launch(cc, "-c", "main.c")
    project.launch(cc, "main.c", "-o", "app")
    found = events(5)
    assert [(each["kind"], each["file"], each["outcome"]) for each in found] == [
        ("compile", "a.c", "miss"),
        ("compile", "a.c", "hit"),
        ("compile", "a.c", "back_end_reused"),
        ("compile", "main.c", "local"),
        ("link", "app", "local"),
    ]
    assert found[2]["reason"].endswith("a.h changed")
    assert [each["reason"] for each in found[3:]] == ["clock", "link"]


def test_a_local_command_is_timed_to_its_end(project, events):
    project.write("other-cc", "#!/bin/sh\nsleep 0.6\n").chmod(0o755)
    project.launch("./other-cc", "a.c")
    [link] = events(1)
    assert link["file"] == "a.out" and link["seconds"] >= 0.6


def test_time_queued(project, cc, relay, events):
    relay.interfere = on("compile", lambda _: time.sleep(0.3))
    project.launch(cc, "-c", "a.c")
    [miss] = events(1)
    assert 0.3 <= miss["seconds_queued"] < miss["seconds"]


def test_remarks_can_be_reached_after_a_miss_and_a_hit(project, cc, service, events):
    for _ in range(2):
        made = project.launch(cc, "-O2", "-c", "a.c", env={"IRFORGE_REMARKS": "saved"}).files
    for each in events(2):
        saved = json.loads(made[each["remarks_file"]])["remarks"]
        [source] = each["remarks"]
        assert service.get(f"/v1/whole/results/{source['id']}/remarks").json() == saved != []


def test_a_thin_lto_link_is_one_event_with_each_modules_remarks(project, cc, service, events):
    program = Program(project, cc)
    program.compile()
    for _ in range(2):
        project.launch(cc, *LINK, *OBJECTS, "-o", "app", env={"IRFORGE_REMARKS": "saved"})
    cold, warm = events(2)
    assert (cold["kind"], cold["file"], cold["outcome"]) == ("link", "app", "miss")
    assert (warm["outcome"], warm["detail"]) == ("hit", "0 of 4 back ends ran")
    [result] = [each["id"] for each in warm["remarks"] if each["source"].endswith("far.c")]
    assert "vectorized loop" in service.get(f"/v1/whole/results/{result}/remarks").text


def test_odd_and_long_names_are_made_to_fit(project, cc, events):
    name = os.fsdecode(b"/".join([b"d" * 200] * 3) + b"/\xff.c")
    project.write(name, "int x;\n")
    project.launch(cc, "-c", name)
    [file] = [each["file"] for each in events(1)]
    assert len(file) <= 400 and file.startswith("ddd") and file.endswith("/\\udcff.c")


def test_fallbacks_are_reported_once_the_farm_is_back(project, cc, relay, events):
    relay.interfere = relay.interfere_with_reports = problem(503, "no_worker")
    project.launch(cc, "-c", "a.c")
    project.launch(cc, "-c", "a.c", env={"IRFORGE_STRICT": 1})
    while not relay.reports:
        time.sleep(0.02)
    relay.interfere_with_reports = lambda _: False
    found = [(each["outcome"], each["reason"]) for each in events(2)]
    assert found == [("local", "farm_down"), ("failed", "farm_down")]


@pytest.mark.parametrize("trouble", [Relay.hang, Relay.cut_short, problem(403, "read_only")])
def test_a_report_that_fails_affects_no_compile(project, cc, relay, trouble):
    connections = set()
    relay.interfere = lambda request: connections.add(request.client_address)
    relay.interfere_with_reports = trouble
    assert project.compare(cc, "-c", "a.c") == "remote"
    while not relay.reports:
        time.sleep(0.02)
    assert project.compare(cc, "-c", "a.c") == "hit"
    assert len(connections) == 1
