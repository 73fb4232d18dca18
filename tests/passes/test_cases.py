"""Every .ll file under cases/, one folder a pass."""

from pathlib import Path

import pytest

from tests.support import filecheck

CASES = Path(__file__).with_name("cases")
RUNS = [
    pytest.param(path, *run, id=f"{path.relative_to(CASES)}:{run[0]}")
    for path in sorted(CASES.rglob("*.ll"))
    for run in filecheck.runs_of(path)
]


@pytest.mark.parametrize(("path", "pipeline", "prefixes"), RUNS)
def test_case(compiler, path, pipeline, prefixes):
    filecheck.check(compiler, path, pipeline, prefixes)
