"""`IRFORGE_SHRINK`."""

import json
import shutil
import time
from pathlib import Path

import pytest

from irforge.models.shrinks import MOST_TRIALS
from irforge_launcher.helper import shrinking
from tests.launcher.relay import on
from tests.support.shrinks import TRIALS, fresh_source

SHRINK = {"IRFORGE_SHRINK": TRIALS}


def test_an_oz_compile_is_shrunk_and_cached_apart(project, cc, client):
    project.write("b.c", fresh_source())
    command = (cc, "-Oz", "-MD", "-c", "b.c")
    assert project.compare(*command) == "remote"
    plain = project.outcome.files
    shrunk = project.launch(*command, env=SHRINK)
    assert project.why("b.c").startswith("missed: IRFORGE_SHRINK changed; shrunk from ")
    assert (shrunk.status, shrunk.stderr, shrunk.files["b.d"]) == (0, b"", plain["b.d"])
    assert shrunk.files["b.o"] != plain["b.o"]

    assert project.launch(*command, env=SHRINK) == shrunk
    assert project.why("b.c").startswith("hit; shrunk from ")
    assert project.compare(*command) == "hit"
    assert project.launch(*command, env={"IRFORGE_SHRINK": 2}).status == 0
    assert project.why("b.c").startswith("missed: IRFORGE_SHRINK changed")

    whole = client.compile_whole(command, project.folder, shrink=True, trials=TRIALS)
    assert whole.output("object") == shrunk.files["b.o"]
    assert whole.shrink.after < whole.shrink.before


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ("-O2", "only -Oz compiles are shrunk"),
        ("-Oz -flto", "-flto"),
        ("-Oz -fsanitize=address", "-fsanitize=address"),
        ("-Oz -mllvm -inline-threshold=0", "cannot keep to -inline-threshold=0"),
    ],
)
def test_what_cannot_be_shrunk_compiles_as_usual(project, cc, flags, reason):
    assert project.compare(cc, *flags.split(), "-c", "a.c", env=SHRINK) == "remote"
    assert reason in project.why("a.c").partition("; not shrunk: ")[2]


def test_remarks_still_come_where_there_is_no_search(project, cc, client):
    command = (cc, "-Oz", "-mllvm", "-inline-threshold=0", "-c", "a.c")
    whole = client.compile_whole(command, project.folder, remarks=True, shrink=True)
    assert whole.remarks
    assert (whole.shrink, "-inline-threshold=0" in whole.not_shrunk_because) == (None, True)


@pytest.mark.parametrize(
    "flags",
    [
        "--target=aarch64-linux-gnu",
        "--target=thumbv6m-none-eabi -g",
        "--target=arm-none-eabi -mcpu=cortex-m7 -mfloat-abi=hard -g -ffunction-sections",
        "--target=riscv32-unknown-elf -g",
        "--target=wasm32-wasip1 -g",
    ],
)
def test_a_search_starts_from_clangs_own_bytes(project, cc, client, flags):
    shutil.copy(Path(__file__).with_name("sample.c"), project.folder)
    command = (cc, "-Oz", *flags.split(), "-c", "sample.c")
    whole = client.compile_whole(command, project.folder, shrink=True, trials=1)
    assert whole.shrink, whole.not_shrunk_because
    assert whole.output("object") == project.run(*command).files["sample.o"]


def test_a_search_is_not_given_up_for_a_free_core_or_for_the_timeout(project, cc, relay):
    def slowly(state):
        def interfere(request):
            end = time.monotonic() + 1.5
            return request.wait(state, lambda: time.monotonic() > end)

        return on("compile", interfere)

    for state, more in (("queued", {}), ("running", {"IRFORGE_TIMEOUT": 1})):
        relay.interfere = slowly(state)
        project.launch(cc, "-Oz", f"-D{state}", "-c", "a.c", env={"IRFORGE_SHRINK": 2} | more)
        assert project.why("a.c").endswith(" bytes")
    assert "priority" not in json.loads(relay.bodies("compile")[-1])


@pytest.mark.parametrize("value", ["many", MOST_TRIALS + 1])
def test_a_bad_value_is_named(project, cc, value):
    done = project.launch(cc, "-Oz", "-c", "a.c", env={"IRFORGE_SHRINK": value})
    assert (done.status, shrinking.MOST_TRIALS) == (0, MOST_TRIALS)
    assert b"IRFORGE_SHRINK must be 1, or a number of trials" in done.stderr
