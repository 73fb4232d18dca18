import base64
import hashlib
import json
import re

import pytest

from irforge.models import CompileResult
from tests.service.samples import HOISTABLE, fresh, many_loops, problem

X86 = "x86_64-unknown-linux-gnu"


def test_a_hit_replays_everything(service):
    request = {"ir": fresh(HOISTABLE), "remarks": True, "emit": ["ir", "object"]}
    first, second = (service.post("/v1/compile", json=request).json() for _ in range(2))
    result = CompileResult.model_validate(first)
    assert not result.cached
    assert "licm" in {remark.pass_name for remark in result.remarks}
    assert base64.b64decode(result.outputs["object"]).startswith(b"\x7fELF")
    assert second == first | {"cached": True}


def test_the_raw_route_shares_the_json_routes_cache(service):
    ir = fresh()
    raw = service.post(
        "/v1/compile/object?pipeline=O1&triple=aarch64-linux-gnu&function_sections=true", content=ir
    )
    target = {"triple": "aarch64-linux-gnu", "function_sections": True}
    answer = service.post(
        "/v1/compile", json={"ir": ir, "pipeline": "O1", "emit": ["object"], "target": target}
    ).json()
    assert (raw.headers["x-irforge-cached"], answer["cached"]) == ("false", True)
    assert raw.headers["x-irforge-id"] == answer["id"]
    assert raw.content == base64.b64decode(answer["outputs"]["object"])


@pytest.mark.parametrize("features", ["+avx2,+fma", "%2Bavx2,%2Bfma"])
def test_a_plus_in_features_may_be_typed_as_it_is(service, features):
    ir = "define <8 x i32> @f(<8 x i32> %a) {\n%b = mul <8 x i32> %a, %a\nret <8 x i32> %b\n}"
    asm = service.post(f"/v1/compile/asm?triple={X86}&features={features}", content=ir).text
    assert "vpmulld\t%ymm0" in asm


def test_llvm_options_may_be_repeated(service):
    options = "llvm_options=-x86-asm-syntax=intel&llvm_options=-align-all-functions=7"
    asm = service.post(f"/v1/compile/asm?triple={X86}&{options}", content=fresh()).text
    assert re.search(r"mov\s+eax, 42", asm)
    assert re.search(r"\.p2align\s+7", asm)


def test_an_empty_pipeline_runs_nothing(service):
    assert "add i32 40, 2" in service.post("/v1/compile/ir?pipeline=", content=fresh()).text


@pytest.mark.parametrize(
    ("query", "headers"), [("?cache=false", {}), ("", {"Cache-Control": "no-cache"})]
)
def test_the_cache_can_be_bypassed(service, query, headers):
    ir = fresh()

    def cached(bypass):
        url = "/v1/compile/ir" + (query if bypass else "")
        response = service.post(url, content=ir, headers=headers if bypass else {})
        return response.headers["x-irforge-cached"]

    assert [cached(bypass) for bypass in (True, False, True, False)] == 3 * ["false"] + ["true"]


def test_an_uploaded_module_compiles_by_its_digest(service):
    module = fresh().encode()
    digest = hashlib.sha256(module).hexdigest()
    path = f"/v1/modules/{digest}"
    assert service.head(path).status_code == 404
    problem(service.post("/v1/compile", json={"module": digest}), 404, "module_not_found")
    problem(service.put(path, content=module + b"\n"), 422, "digest_mismatch")
    assert service.put(path, content=module).json() == {"module": digest, "size": len(module)}
    assert service.head(path).status_code == 200
    assert "ret i32 42" in service.post("/v1/compile", json={"module": digest}).text
    assert "42" in service.post(f"/v1/compile/asm?module={digest}").text
    problem(service.post(f"/v1/compile/ir?module={digest}", content=module), 422, "invalid_request")


def test_json_as_people_send_it(service):
    bitcode = service.post("/v1/compile/bitcode?pipeline=", content=fresh()).content
    wrapped = base64.encodebytes(bitcode).decode().replace("\n", "\r\n")
    response = service.post(
        "/v1/compile",
        content=json.dumps({"bitcode": wrapped}).encode("utf-8-sig"),
        headers={"Content-Type": "application/x-www-form-urlencoded"},
    )
    assert "ret i32 42" in response.json()["outputs"]["ir"]


def test_text_that_is_not_utf8_is_exact_when_raw_and_refused_in_json(service):
    ir = 'define void @"caf\\E9"() {\n  ret void\n}\n'
    assert b"caf\xe9" in service.post("/v1/compile/asm", content=ir).content
    answer = service.post("/v1/compile", json={"ir": ir, "emit": ["asm"]}).json()
    assert (answer["status"], answer["code"]) == (422, "output_not_utf8")


@pytest.mark.parametrize("cache", [True, False])
def test_a_large_module_and_result_arrive_whole(service, cache):
    request = {"ir": many_loops(4000), "pipeline": "", "cache": cache}
    ir = service.post("/v1/compile", json=request).json()["outputs"]["ir"]
    assert ir.count("define void @fill") == 4000


def test_an_error_in_the_input_is_replayed(service):
    ir = fresh("define void @f() {\n  bogus\n}\n")
    first, second = (
        problem(service.post("/v1/compile/ir", content=ir), 422, "syntax_error") for _ in range(2)
    )
    assert first["line"] == 2
    assert second == first


@pytest.mark.parametrize(
    ("body", "field", "words"),
    [
        ('{"ir": ', None, "not JSON"),
        (b'{"ir": "\xff"}', None, "not JSON"),
        ("[]", None, "object"),
        ("{}", None, "exactly one"),
        ('{"ir": "", "bitcode": ""}', None, "exactly one"),
        ('{"bitcode": "QkPA!"}', "bitcode", "base64"),
        ('{"bitcode": "é"}', "bitcode", "base64"),
        ('{"ir": "", "pipline": "O2"}', "pipline", "`pipeline`"),
        ('{"ir": "", "cpu": "znver3"}', "cpu", "`target`"),
        ('{"ir": "", "emit": ["exe"]}', "emit.0", "'object'"),
        ('{"ir": "", "target": {"opt_level": 9}}', "target.opt_level", "3"),
        ('{"ir": "", "remarks": {"kinds": ["all"]}}', "remarks.kinds.0", "'missed'"),
    ],
)
def test_a_bad_json_request_names_its_fault(service, body, field, words):
    document = problem(service.post("/v1/compile", content=body), 422, "invalid_request")
    assert document.get("field") == field
    assert words in document["detail"]


@pytest.mark.parametrize(
    ("path", "field"),
    [
        ("/v1/compile/exe", "kind"),
        ("/v1/compile/ir?tripel=x", "tripel"),
        ("/v1/compile/ir?emit=asm", "emit"),
        ("/v1/compile/ir?opt_level=9", "opt_level"),
        ("/v1/compile/ir?cache=perhaps", "cache"),
        ("/v1/compile/ir?cpu=a&cpu=b", "cpu"),
        ("/v1/compile?pipeline=O3", "pipeline"),
    ],
)
def test_a_bad_parameter_is_named(service, path, field):
    assert problem(service.post(path, content=fresh()), 422, "invalid_request")["field"] == field


def test_the_frameworks_own_errors_are_problem_documents(service):
    problem(service.get("/v2/compile"), 404, "not_found")
    problem(service.get("/v1/compile"), 405, "method_not_allowed")
    problem(service.post("/v1/compile/ir"), 422, "invalid_request")
    assert problem(service.put("/v1/modules/abc"), 422, "invalid_request")["field"] == "sha256"


def test_an_unknown_toolchain_names_those_available(service):
    default = service.get("/v1/toolchains").json()[0]
    assert default["default"] and default["workers"] == 1
    for response in (
        service.post("/v1/compile", json={"ir": "", "toolchain": "llvm-3"}),
        service.get("/v1/passes?toolchain=llvm-3"),
    ):
        assert default["name"] in problem(response, 422, "unknown_toolchain")["detail"]


def test_a_second_toolchain_has_its_own_results(service):
    ir = fresh()
    first = service.post("/v1/compile", json={"ir": ir}).json()
    second = service.post("/v1/compile", json={"ir": ir, "toolchain": "llvmlite"}).json()
    assert second["toolchain"] == "llvmlite"
    assert second["cached"] == (first["toolchain"] == "llvmlite")
    assert "ret i32 42" in second["outputs"]["ir"]


def test_listings(service):
    assert {"licm", "combine-muladd"} <= {p["name"] for p in service.get("/v1/passes").json()}
    targets = {target["name"]: target for target in service.get("/v1/targets").json()}
    assert "neoverse-n1" in targets["aarch64"]["cpus"]


def test_the_docs_load_nothing_from_elsewhere(service):
    page = service.get("/docs")
    links = re.findall(r'(?:src|href)="([^"]+)"', page.text)
    assert page.url.path == "/docs" and links
    assert all(re.match(r"[\w-]+[/.]", link) and service.get(link).is_success for link in links)


def test_the_openapi_document_is_whole_and_its_examples_work(service):
    response = service.get("/openapi.json")
    document = response.json()
    referenced = set(re.findall(r'"#/components/schemas/([^"]+)"', response.text))
    assert {"CompileRequest", "Problem"} <= referenced <= set(document["components"]["schemas"])
    body = document["paths"]["/v1/compile"]["post"]["requestBody"]["content"]["application/json"]
    answers = [service.post("/v1/compile", json=e["value"]) for e in body["examples"].values()]
    assert {answer.status_code for answer in answers} == {200}
