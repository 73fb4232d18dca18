"""Requests that schemathesis makes up from our OpenAPI document, valid and not."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.fuzz import effort
from tests.service.samples import problem

SCHEMATHESIS = Path(sys.executable).with_name("schemathesis")
CHECKS = (
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
)


@pytest.mark.timeout(effort.count(300, 3600))
def test_every_answer_is_one_that_the_document_promises(watched, tmp_path):
    run = subprocess.run(
        [
            *(SCHEMATHESIS, "run", f"{watched.api.url}/openapi.json", "--seed=1", "--no-color"),
            f"--checks={','.join(CHECKS)}",
            f"--phases=examples,fuzzing{',coverage,stateful' if effort.FULL else ''}",
            f"--max-examples={effort.count(3, 100)}",
            *("--suppress-health-check=all", "--request-timeout=60", "--continue-on-failure"),
        ],
        cwd=tmp_path,
        env=os.environ | {"SCHEMATHESIS_HOOKS": str(Path(__file__).with_name("hooks.py"))},
        capture_output=True,
        text=True,
    )
    print(run.stdout)
    assert run.returncode == 0, run.stdout + run.stderr
    watched.assert_settles()


@pytest.mark.parametrize("field", ["cache", "trace", "split"])
def test_an_object_in_place_of_a_boolean_is_named(watched, field):
    answer = watched.http.post("/v1/compile", json={"ir": "", field: {}})
    assert problem(answer, 422, "invalid_request")["field"] == field
