"""LLVM's own regression tests give the IR that `opt` gives."""

import difflib
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.programs import run


def test_llvm_regression_tests(service, shared, clang):
    if clang.version != 22:
        pytest.skip("the modules are written for LLVM 22")
    corpus = shared / "corpus/llvm-tests"

    def difference(case):
        module = (corpus / case["file"]).read_bytes()
        # On stdin, the module has the name that it has in the service.
        expected = run("opt-22", "-S", f"-passes={case['pipeline']}", stdin=module).decode()
        answer = service.post(
            "/v1/compile", json={"ir": module.decode(), "pipeline": case["pipeline"]}
        )
        if answer.status_code != 200:
            return f"{case}: {answer.text}"
        actual = answer.json()["outputs"]["ir"]
        lines = difflib.unified_diff(
            expected.splitlines(True), actual.splitlines(True), f"opt {case}", "irforge", n=0
        )
        return "".join(list(lines)[:12])

    cases = json.loads((corpus / "manifest.json").read_text())
    assert cases
    with ThreadPoolExecutor(2) as pool:
        differences = list(filter(None, pool.map(difference, cases)))
    assert not differences, f"{len(differences)} of {len(cases)} differ:\n" + "\n".join(differences)
