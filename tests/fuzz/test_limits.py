"""Each stated limit from both sides, deep nesting and bombs, against an API with capped memory."""

import gzip
from base64 import b64encode
from hashlib import sha256

import orjson
import pytest
import zstandard

from irforge.runs import MAX_ELEMENTS
from irforge.shares import MAX_STATE_BYTES
from tests.fuzz import effort
from tests.fuzz.watched import MIB, MODULE_BYTES, OUTPUT_BYTES
from tests.service.samples import problem

IR = "define i32 @f(ptr %p) { ret i32 1 }\n"
JSON_BYTES = 2 * MODULE_BYTES + MIB
JSON_ROUTES = "compile listing trace/0 jobs batches run demangle shares".split()  # noqa: SIM905
JSON_ROUTES = [*(f"/v1/{route}" for route in JSON_ROUTES), "/api/compiler/llvm-22/compile"]
RAW_ROUTES = ["/v1/compile/ir", f"/v1/modules/{'0' * 64}"]
AS_JSON = {"Content-Type": "application/json"}


@pytest.fixture
def http(watched):
    yield watched.http
    watched.assert_settles()
    assert watched.api_peak_bytes < 400 * MIB


def padded(text, size):
    return text.ljust(size).encode()


def compile_with(**fields):
    return "POST", "/v1/compile", orjson.dumps({"ir": IR} | fields)


def run_with(*arguments, ir=IR, function="f"):
    return "POST", "/v1/run", orjson.dumps({"ir": ir, "function": function, "arguments": arguments})


def upload(size):
    return "PUT", f"/v1/modules/{sha256(padded(IR, size)).hexdigest()}", padded(IR, size)


def explore(size):
    options = {"userArguments": "-O1".ljust(size)}
    return "POST", JSON_ROUTES[-1], orjson.dumps({"source": IR, "options": options})


# The limit, the status beyond it, and the request of a given size.
LIMITS = {
    "raw module": (MODULE_BYTES, 413, lambda n: ("POST", "/v1/compile/ir", padded(IR, n))),
    "text module": (MODULE_BYTES, 413, lambda n: compile_with(ir=IR.ljust(n))),
    "base64 module": (
        MODULE_BYTES,
        413,
        lambda n: compile_with(ir=None, bitcode=b64encode(padded(IR, n)).decode()),
    ),
    "upload": (MODULE_BYTES, 413, upload),
    "JSON body": (
        JSON_BYTES,
        413,
        lambda n: ("POST", "/v1/compile", compile_with()[2].ljust(n)),
    ),
    "share": (MAX_STATE_BYTES, 413, lambda n: ("POST", "/v1/shares", padded('{"version":1}', n))),
    "batch": (
        2000,
        413,
        lambda n: ("POST", "/v1/batches", orjson.dumps({"ir": IR, "pipelines": ["O2"] * n})),
    ),
    "pipeline length": (65_536, 422, lambda n: compile_with(pipeline="O2".ljust(n))),
    "pipeline depth": (63, 422, lambda n: compile_with(pipeline=f"{'module(' * n}dce{')' * n}")),
    "features": (16_384, 422, lambda n: compile_with(target={"features": "+avx".ljust(n, ",")})),
    "remark passes": (200, 422, lambda n: compile_with(remarks={"passes": ["inline"] * n})),
    "clang options": (
        200,
        422,
        lambda n: compile_with(ir="int x;", language="c", clang_options=["-w"] * n),
    ),
    "option length": (
        1024,
        422,
        lambda n: compile_with(ir="int x;", language="c", clang_options=["-DN=".ljust(n, "1")]),
    ),
    "buffer": (MAX_ELEMENTS, 422, lambda n: run_with({"type": "i8", "values": [1] * n})),
    "zeroed buffer": (MAX_ELEMENTS, 422, lambda n: run_with({"type": "i8", "length": n})),
    "run arguments": (
        256,
        422,
        lambda n: run_with(*[0] * n, ir=f"define void @f({','.join(['i8'] * n)}) {{ ret void }}"),
    ),
    "user arguments": (16_384, 422, explore),
}


@pytest.mark.parametrize("name", LIMITS)
def test_a_limit_holds_exactly(http, name):
    limit, status, request = LIMITS[name]
    within, beyond = (
        http.request(method, path, content=body, headers=AS_JSON)
        for method, path, body in map(request, (limit, limit + 1))
    )
    assert within.is_success, within.text
    assert beyond.status_code == status, beyond.text


def test_the_limits_of_a_job(http):
    def zeros(size):
        return http.post("/v1/compile/object", content=f'module asm ".zero {size}"')

    assert zeros(OUTPUT_BYTES - 4096).status_code == 200
    problem(zeros(OUTPUT_BYTES + 1), 422, "output_limit")
    problem(zeros(1 << 30), 422, "memory_limit")


@pytest.mark.parametrize("encoding", ["gzip", "zstd"])
def test_a_bomb_is_refused_on_every_route(http, encoding):
    compress = gzip.compress if encoding == "gzip" else zstandard.compress
    headers = AS_JSON | {"Content-Encoding": encoding}
    bomb = compress(bytes(16 * MIB)) * (128 if encoding == "gzip" else 4096)  # 2 and 64 GiB.
    for route in JSON_ROUTES + RAW_ROUTES:
        method = "PUT" if "modules" in route else "POST"
        problem(http.request(method, route, content=bomb, headers=headers), 413, "too_large")
    for size, status in ((MODULE_BYTES, 200), (MODULE_BYTES + 1, 413)):
        answer = http.post("/v1/compile/ir", content=compress(padded(IR, size)), headers=headers)
        assert answer.status_code == status


CROWDS = {
    "values": lambda: b'{"emit":[%s1]}' % (b"1," * (4 * MIB)),
    "lists": lambda: b'{"ir":"\\\\","emit":[%s1]}' % (b"[]," * (2 * MIB)),
    "members": lambda: orjson.dumps(dict.fromkeys(map(str, range(700_000)), 0)),
}


@pytest.mark.parametrize("kind", CROWDS)
def test_json_that_would_swell_when_parsed_is_refused(http, kind):
    body = CROWDS[kind]()
    for route in JSON_ROUTES:
        problem(http.post(route, content=body, headers=AS_JSON), 413, "too_large")


def test_punctuation_within_a_module_is_no_crowd(http):
    comment = ';\\"' + ",:[{" * (MIB // 2) + '"\\'
    assert http.post("/v1/compile", json={"ir": IR + comment}).status_code == 200


@pytest.mark.parametrize(
    "fields",
    [
        {"emit": [1] * MIB},
        {"remarks": {"kinds": [1] * MIB, "passes": [1] * 1000}},
        {"llvm_options": [1] * MIB, "clang_options": [1] * 1000},
        {"clang_options": [1] * MIB},
        {"remarks": {"passes": [1] * MIB}},
        {"function": "f", "arguments": [[]] * (MIB // 2)},
        {"function": "f", "arguments": [{"type": "i8", "values": [None] * MIB}]},
        dict.fromkeys(map(str, range(99_000))),
    ],
)
def test_a_million_faults_get_one_short_answer(http, fields):
    answer = http.post("/v1/run", json={"ir": IR, "function": "f"} | fields)
    assert len(problem(answer, 422, "invalid_request")["detail"]) < 2000


@pytest.mark.parametrize("depth", [250, 1015, 100_000])
def test_deep_json_is_refused_wherever_it_stands(http, depth):
    places = [
        '"ir":%s',
        '"ir":"","target":{"features":%s}',
        '"ir":"","targets":%s,"remarks":{"passes":%s}',
        '"ir":"","function":"f","arguments":[{"type":"i8","values":%s}]',
        '"jobs":%s,"options":{"filters":%s}',
    ]
    for deep in ("[" * depth + "]" * depth, '{"a":' * depth + "1" + "}" * depth):
        for place in places:
            for route in JSON_ROUTES:
                body = "{" + place.replace("%s", deep) + "}"
                assert http.post(route, content=body, headers=AS_JSON).status_code in (413, 422)


def nested(opening, core, closing, depth):
    return opening * depth + core + closing * depth


def with_type(kind):
    return f"define void @f(ptr %p, ptr %q) {{ %v = load {kind}, ptr %p  store {kind} %v, ptr %q  ret void }}"  # noqa: E501


def chain(depth):
    steps = "".join(
        f"%p{n + 1} = getelementptr i8, ptr addrspace(10) %p{n}, i64 1\n" for n in range(depth)
    )
    return f"define i8 @f(ptr addrspace(10) %p0) {{\n{steps}%v = load i8, ptr addrspace(10) %p{depth}  ret i8 %v }}"  # noqa: E501


NESTS = {
    "structs": lambda n: {"ir": with_type(nested("{", "i8", "}", n))},
    "arrays": lambda n: {"ir": with_type(nested("[1 x ", "i8", "]", n))},
    "constants": lambda n: {
        "ir": "@g = global ptr " + nested("getelementptr (i8, ptr ", "@g", ", i64 1)", n)
    },
    "metadata": lambda n: {"ir": "!n = !{!0}\n!0 = " + nested("!{", "", "}", n)},
    "addresses": lambda n: {"ir": chain(n)},
    "C parentheses": lambda n: {"source": f"int x = {nested('(', '1', ')', n)};", "language": "c"},
    "C operators": lambda n: {"source": f"int f(int x) {{ return {'!' * n}x; }}", "language": "c"},
}
PIPELINES = ["O2", "julia-gpu", "gep-propagation<address-space=10>,merge-load-store,swift-licm"]


@pytest.mark.parametrize("kind", NESTS)
@pytest.mark.parametrize("depth", effort.count([2000], [100, 2000, 50_000]))
def test_a_deep_module_gets_a_verdict(http, kind, depth):
    setups = [{"pipeline": each} for each in PIPELINES] + [{"toolchain": "llvmlite"}]
    requests = [("/v1/listing", {"emit": ["ir", "object"]} | each) for each in setups]
    requests += [("/v1/compile", {"split": True, "emit": ["object"]})]
    requests += [("/v1/run", {"function": "f", "arguments": [None, None]})]
    for route, fields in requests[:: effort.count(2, 1)]:
        answer = http.post(route, json=NESTS[kind](depth) | fields)
        assert answer.status_code in (200, 422), answer.text


@pytest.mark.parametrize("kind", ["0x5", "0x6", "0xb", "0x12", "0x6ffffff6", "0x6fffffff"])
def test_a_listing_measures_code_beside_sections_of_any_type(http, kind):
    lines = [f".section odd,\\22\\22,@{kind}", ".fill 16,1,255", ".text", ".zero 7"]
    ir = "".join(f'module asm "{line}"\n' for line in lines)
    assert http.post("/v1/listing", json={"ir": ir, "emit": ["object"]}).json()["code_bytes"] == 7
