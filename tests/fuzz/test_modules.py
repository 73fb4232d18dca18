"""Damaged copies of our own test modules, sent through every kind of request."""

import re
from base64 import b64encode
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from random import Random

import pytest

from tests.fuzz import effort
from tests.fuzz.mutations import damage_bytes, damage_text
from tests.service.samples import problem

TESTS = Path(__file__).parents[1]
MODULES = sorted([*TESTS.glob("passes/cases/*/*.ll"), *TESTS.glob("passes/julia/modules/*.ll")])
STOCK = ["", "O0", "O1", "O2", "O3", "Oz", "function(sroa,instcombine,gvn)"]
OURS = ["swift-licm", "merge-load-store", "gep-propagation", "combine-muladd", "julia-alloc-opt"]
TRIPLES = ["aarch64-linux-gnu", "riscv64-linux-gnu", "nvptx64-nvidia-cuda", "wasm32"]
EMITS = [["ir"], ["ir"], ["bitcode"], ["asm"], ["object"], ["ir", "asm", "object"]]


def choose_request(random, path, toolchains):
    text = path.read_text()
    own = re.findall(r"^; RUN: (\S+)", text, re.M) or ["julia-gpu", "julia-gpu<O3>"]
    request = {
        "toolchain": random.choice([toolchains[0], *toolchains]),
        "pipeline": random.choice(random.choice([own, own, STOCK, OURS])),
        "emit": random.choice(EMITS),
        **{flag: random.random() < 0.2 for flag in ("remarks", "trace", "source_lines")},
    }
    if request["toolchain"] == "llvmlite":  # It would refuse the rest before it read the module.
        request |= {"pipeline": random.choice(STOCK), "remarks": False, "trace": False}
    elif random.random() < 0.1:
        request |= {"split": True, "emit": ["object"], "remarks": False, "trace": False}
    if "target triple" not in text and random.random() < 0.3:
        request["target"] = {"triple": random.choice(TRIPLES)}
    return request


def send(http, route, request):
    answer = http.post(route, json=request)
    if answer.status_code == 202:
        return http.get(f"{answer.headers['location']}/result", params={"wait": 120})
    return answer


@pytest.mark.timeout(effort.count(300, 3600))
def test_every_damaged_module_gets_a_verdict_and_leaves_nothing_behind(watched):
    http = watched.http
    served = http.get("/v1/toolchains").json()
    # Julia's joins a moment later, which would change what each seed means.
    toolchains = [each["name"] for each in served if "julia-runtime" not in each["abilities"]]

    @cache
    def bitcode(path, toolchain):
        query = {"pipeline": "", "toolchain": toolchain}
        return http.post("/v1/compile/bitcode", params=query, content=path.read_bytes()).content

    def attempt(seed):
        random = Random(seed)
        path = random.choice(MODULES)
        request = choose_request(random, path, toolchains)
        if random.random() < 0.3:
            module = damage_bytes(random, bitcode(path, request["toolchain"]))
        else:
            module = damage_text(random, re.sub(rb"(?m)^ *;.*\n", b"", path.read_bytes()))
        request["bitcode"] = b64encode(module).decode()  # It carries text of any bytes, too.
        routes = ["/v1/compile", "/v1/listing", "/v1/jobs"] + ["/v1/trace/0"] * request["trace"]
        answer = send(http, random.choice(routes), request)
        outcome = "succeeded" if answer.is_success else answer.json()["code"]
        if answer.status_code not in (200, 404, 422) or outcome in ("pass_failed", "timeout"):
            print(
                seed,
                path.name,
                request["toolchain"],
                request["pipeline"],
                answer.text[:500],
                flush=True,
            )
        return answer.status_code, outcome

    with ThreadPoolExecutor(3) as pool:
        outcomes = Counter(pool.map(attempt, range(effort.count(100, 5000))))
    print(outcomes)
    assert {status for status, _ in outcomes} <= {200, 404, 422}
    assert outcomes[200, "succeeded"] > outcomes.total() / 5, "too few reach the passes"
    watched.assert_settles()


def test_bytes_that_llvmlite_cannot_decode_are_the_inputs_fault(watched):
    module = b'define void @f() gc "\xb2" { ret void }'
    answer = watched.http.post("/v1/compile/ir?toolchain=llvmlite", content=module)
    assert "not UTF-8" in problem(answer, 422, "unsupported")["detail"]
