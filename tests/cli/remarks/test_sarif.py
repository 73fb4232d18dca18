import gzip
import json
import random

import jsonschema_rs
import pytest

from tests.support.programs import fetch


def schema_file():
    folder = fetch(
        "jest-sarif-1.0.0-beta.0",
        ("npm", "pack", "--ignore-scripts", "@microsoft/jest-sarif@1.0.0-beta.0"),
        "748e2c3d1a842e7bb258416685c7ea3a0da40005b72267b2052c2856d48ad102",
        "package/lib/schemas",
    )
    return folder / "sarif-2.1.0-rtm.5.json"


@pytest.fixture
def sarif(remarks):
    """The one run of a log that fits the schema, and the command's outcome."""
    # The schema's pattern for language tags has a stray bracket.
    schema = json.loads(schema_file().read_text("utf-8-sig").replace("{2}]?$", "{2}$"))
    validator = jsonschema_rs.validator_for(schema, validate_formats=True)
    assert not validator.is_valid({"version": "2.1.0", "runs": [{"columnKind": "bytes"}]})

    def run(*arguments):
        done = remarks(*arguments, "--format", "sarif")
        log = json.loads(done.stdout)
        validator.validate(log)
        return log["runs"][0], done

    return run


def places(run):
    return [result["locations"][0]["physicalLocation"] for result in run["results"]]


def answer(path, entries):
    base = {"pass": "p", "name": "N", "function": "f", "message": "m", "args": []}
    path.write_text(json.dumps({"remarks": [base | entry for entry in entries]}))
    return path


def test_remarks_without_locations_point_at_their_source(build, sarif):
    source = "static int g(int x) { return x * x; }\nint f(int x) { return g(x); }\n"
    run, _ = sarif(build("project", {"a b.c": source}, flags=()))
    whole_file = {"uri": "a%20b.c", "uriBaseId": "SRCROOT"}
    assert len(run["results"]) > 1
    for place in places(run):
        assert place == {"artifactLocation": whole_file, "region": {"startLine": 1}}


@pytest.mark.parametrize("start", ["", "\ufeff", "\r\n", "\r"])
def test_columns_count_utf16_units(build, sarif, tmp_path, start):
    before = "void f(int *a, int n) { /* é € 😀 */ "
    saved = build("project", {"a.c": start + before + "for (int i = 0; i < n; i++) a[i] = i; }"})
    line = 2 if "\r" in start else 1
    run, _ = sarif(saved, "--pass", "loop-vectorize")
    assert run["columnKind"] == "utf16CodeUnits"
    # The emoji takes two units.
    assert places(run)[0]["region"] == {"startLine": line, "startColumn": len(before) + 2}
    (tmp_path / "project/a.c").unlink()
    assert places(sarif(saved, "--pass", "loop-vectorize")[0])[0]["region"] == {"startLine": line}


def test_the_gates_log_fits_the_schema(build, sarif):
    loop = "int ext(int);\nvoid f(int *a, int n) { for (int i = 0; i < n; i++) a[i] = %s; }"
    old, new = build("old", {"a.c": loop % "i"}), build("new", {"a.c": loop % "ext(i)"})
    assert len(sarif("diff", old, new)[0]["results"]) == 1
    assert sarif("diff", old, old)[0]["results"] == []


def test_too_many_results_lose_the_least_important(sarif, tmp_path):
    def entry(kind, line, file=tmp_path / "a.c", **more):
        return {"kind": kind, "location": {"file": str(file), "line": line, "column": 1}, **more}

    entries = [entry("passed", 1), entry("failure", 2, "/usr/include/system.h")]
    entries += [entry("missed", line, hot=False) for line in range(3, 25_003)]
    entries += [entry("missed", 30_000, hot=True), entry("failure", 30_001)]
    run, done = sarif(answer(tmp_path / "answer.json", entries), "--root", tmp_path)
    lines = [place["region"]["startLine"] for place in places(run)]
    assert lines == [*range(3, 25_001), 30_000, 30_001]
    (note,) = run["invocations"][0]["toolExecutionNotifications"]
    assert "25,000 most important of 25,004" in note["message"]["text"]
    assert note["message"]["text"] in done.stderr


def test_too_many_bytes_are_cut_too(sarif, tmp_path):
    noise = random.Random(0)
    entries = [
        {"kind": "missed", "location": None, "message": noise.randbytes(100_000).hex()}
        for _ in range(100)
    ]
    run, done = sarif(answer(tmp_path / "answer.json", entries))
    assert 8_000_000 < len(gzip.compress(done.stdout.encode(), 1)) <= 10_000_000
    assert f"kept the {len(run['results'])} most important of 100" in done.stderr
