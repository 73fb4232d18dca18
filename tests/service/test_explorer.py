import re
import subprocess
import sys

import pytest

from tests.service.samples import problem
from tests.support import farm

JSON = {"Accept": "application/json"}
SQUARE = "int square(int x) {\n  return x * x;\n}\n"
TIMES_EIGHT = "define i32 @f(i32 %x) {\n  %y = mul i32 %x, 8\n  ret i32 %y\n}\n"


@pytest.fixture(scope="module")
def newest(service):
    return service.get("/v1/toolchains").json()[0]["name"]


@pytest.fixture
def cexpl(service, tmp_path):
    def run(*arguments):
        command = [sys.executable, "-m", "cexpl", "-H", str(service.base_url).rstrip("/")]
        done = subprocess.run(
            [*command, *arguments], cwd=tmp_path, capture_output=True, text=True, check=True
        )
        return done.stdout

    return run


@pytest.fixture
def explore(service, newest):
    def post(suffix, source, arguments="", **options):
        body = {"source": source, "options": {"userArguments": arguments, **options}}
        answer = service.post(f"/api/compiler/{newest}{suffix}/compile", json=body, headers=JSON)
        assert answer.status_code == 200, answer.text
        return answer.json()

    return post


def text(lines):
    return "\n".join(" ".join(line["text"].split()) for line in lines)


def test_cexpl_lists_languages_and_compilers(cexpl, newest):
    assert cexpl("--list-langs").splitlines() == ["c - C", "c++ - C++", "llvm - LLVM IR"]
    assert f"{newest}-cxx-aarch64 - " in cexpl("--list-compilers")
    assert all("-cxx" in line for line in cexpl("--list-compilers", "c++").splitlines())


def test_cexpl_compiles_by_suffix_and_interleaves_the_source(cexpl, tmp_path):
    for name, source in {"a.c": SQUARE, "a.cpp": SQUARE, "a.ll": TIMES_EIGHT}.items():
        (tmp_path / name).write_text(source)
    assert re.search(r"2 return x \* x;\n(.*\n)? +imul +e", cexpl("a.c", "--cflags=-O2", "-C"))
    assert "square(int):" in cexpl("a.cpp", "-v")
    assert "shl i32 %x, 3" in cexpl("a.ll", "--cflags=-passes=instcombine -S -emit-llvm")
    assert "does not offer running" in cexpl("a.c", "--exec")


@pytest.mark.parametrize(
    ("suffix", "arguments", "filters", "expected"),
    [
        ("-c", "", [], "push rbp"),
        ("-c", "-O2", {"intel": False}, "imull %edi"),
        ("-c", "-O2 -masm=att", {}, "imull %edi"),
        ("-c", "-O2", {"directives": False}, ".globl square"),
        ("-c", "-O2", {"commentOnly": False}, "# %bb.0:"),
        ("-c", "-O2", {"labels": False}, ".Lfunc_end0:"),
        ("-c", "-O2 -D square=renamed", {}, "renamed:"),
        ("-c", "-O2 -target aarch64-linux-gnu -mcpu=neoverse-n1", {}, "mul w0, w0, w0"),
        ("-c", "-O2 --target=riscv64-linux-gnu", {}, "mulw a0, a0, a0"),
        ("-c", "-emit-llvm -march=znver3", {}, '"target-cpu"="znver3"'),
        ("-c", "-emit-llvm -mavx2", {}, "+avx2"),
        ("-c", "-O2 -mllvm -align-all-functions=7", {"directives": False}, ".p2align 7"),
        ("-c-wasm32", "-O2", {}, "i32.mul"),
        ("-cxx-ptx", "-O2", {}, "mul.lo.s32"),
    ],
)
def test_arguments_and_filters(explore, suffix, arguments, filters, expected):
    result = explore(suffix, SQUARE, arguments, filters=filters)
    assert (result["code"], result["stderr"]) == (0, [])
    assert expected in text(result["asm"])


@pytest.mark.parametrize("suffix", ["", "-c"])
@pytest.mark.parametrize(
    "arguments",
    [
        "-fplugin=a.so",
        "@file",
        "-o out",
        "-mllvm -load=a.so",
        "'",
        "-mtriple",
        "-mcpu=a/b",
        "-mfoo",
    ],
)
def test_other_arguments_fail_with_a_message(explore, suffix, arguments):
    result = explore(suffix, SQUARE if suffix else TIMES_EIGHT, arguments)
    assert result["code"] == 1
    assert "error: " in text(result["stderr"])


def test_messages_carry_their_place(explore):
    bad = explore("", TIMES_EIGHT.replace("ret i32 %y", "ret i32 %z"))
    tag = bad["stderr"][0]["tag"]
    assert (bad["code"], tag["line"], tag["column"], tag["severity"]) == (1, 3, 11, 3)
    warned = explore("-c", "void f(void) {\n  int unused;\n}", "-Wall")
    tag = warned["stderr"][0]["tag"]
    assert (warned["code"], tag["line"], tag["column"], tag["severity"]) == (0, 2, 7, 2)


def test_labels_lead_to_their_definitions(explore):
    result = explore("-c", "void g(void);\nvoid f(int n) { while (n--) g(); }", "-O1")
    uses = [(line["text"], label) for line in result["asm"] for label in line["labels"]]
    assert uses
    for line, label in uses:
        name, columns = label["name"], label["range"]
        assert line[columns["startCol"] - 1 : columns["endCol"] - 1] == name
        assert result["asm"][result["labelDefinitions"][name] - 1]["text"] == f"{name}:"


def test_no_line_lies_outside_the_source(explore):
    result = explore("-c", f"#line 500\n{SQUARE}")
    assert {line["source"] for line in result["asm"]} == {None}


def test_plain_text(service, newest):
    route = f"/api/compiler/{newest}-c/compile?options=-O2&removeFilters=intel"
    assert re.match(r"square:\n(.*\n)? +imull", service.post(route, content=SQUARE).text)
    assert "result code 1" in service.post(route, content="int x = ;").text
    assert re.search(rf"^{newest}-c +\| ", service.get("/api/compilers/c").text, re.M)


@pytest.mark.parametrize(
    ("arguments", "name", "value", "expected"),
    [
        ("", "stdver", "c++20", "202002"),
        ("-std=c++14", "stdver", "c++20", "201402"),
        ("", "arch", "aarch64", ".xword 201703"),
    ],
)
def test_overrides_apply_before_the_arguments(explore, arguments, name, value, expected):
    options = {"overrides": [{"name": name, "value": value}, {"name": "env", "values": []}]}
    result = explore("-cxx", "long version = __cplusplus;", arguments, compilerOptions=options)
    assert expected in text(result["asm"])


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"files": [{"filename": "a.h", "contents": "int a;"}]}, "`files`"),
        ({"lang": "c++"}, "`lang`"),
        ({"compiler": "g122"}, "`compiler`"),
        ({"userArguments": "-O2"}, "`userArguments`"),
        ({"options": {"tools": [{"id": "clangtidy"}]}}, "`tools`"),
        ({"options": {"libraries": [{"id": "fmt"}]}}, "`libraries`"),
        ({"options": {"filters": {"lables": True}}}, "`lables`"),
        ({"options": {"compilerOptions": {"produceAst": True}}}, "`produceAst`"),
        ({"options": {"compilerOptions": {"overrides": [{"name": "env", "values": [1]}]}}}, "env"),
        ({"options": {"compilerOptions": {"overrides": [{"name": "x", "value": "1"}]}}}, "`x`"),
    ],
)
def test_a_field_that_is_not_honoured_is_refused(service, newest, fields, named):
    body = {"source": SQUARE, **fields}
    result = service.post(f"/api/compiler/{newest}-c/compile", json=body, headers=JSON).json()
    assert result["code"] == 1
    assert named in text(result["stderr"])


def test_what_editor_plugins_send_by_default_compiles(service, newest):
    options = {
        "compilerOptions": {"produceCfg": False, "produceGccDump": {}, "producePp": None},
        "filters": {"binary": False, "demangle": True, "libraryCode": True, "trim": True},
        "executeParameters": {"args": "", "stdin": ""},
        "tools": {},
        "libraries": [],
    }
    body = {"source": f'{SQUARE}char s[] = "a  b";', "options": options, "files": [], "lang": ""}
    body |= {"compiler": f"{newest}-c", "allowStoreCodeDebug": True, "bypassCache": False}
    listed = service.post(f"/api/compiler/{newest}-c/compile", json=body).text
    assert "\n  push rbp\n" in listed
    assert '.asciz "a  b"' in listed


def test_names_are_demangled_unless_the_filter_is_off(explore, service, newest):
    source = 'int half(int x) { return x / 2; }\nint f() { return half(8); }\nauto s = "_Z4halfi";'
    result = explore("-cxx", source)
    assert result["asm"][result["labelDefinitions"]["half(int)"] - 1]["text"] == "half(int):"
    (call,) = (line for line in result["asm"] if "call" in line["text"])
    (label,) = call["labels"]
    assert (
        call["text"][label["range"]["startCol"] - 1 : label["range"]["endCol"] - 1] == "half(int)"
    )
    assert label["name"] == "half(int)"
    assert '.asciz "_Z4halfi"' in text(result["asm"])

    ir = text(explore("-cxx", source, "-S -emit-llvm")["asm"])
    assert "@half(int)(i32" in ir
    assert 'c"_Z4halfi\\00"' in ir
    assert "_Z4halfi" in explore("-cxx", source, filters={"demangle": False})["labelDefinitions"]
    route = f"/api/compiler/{newest}-cxx/compile?removeFilters=demangle"
    assert "_Z4halfi:" in service.post(route, content=source).text


def test_the_query_is_honoured_or_refused(service, newest):
    def post(query, **body):
        route = f"/api/compiler/{newest}-c/compile?{query}"
        return service.post(route, **body or {"content": SQUARE})

    assert post("filters=").text == post("").text != post("filters=intel").text
    assert post("options=-O2&options=-Dsquare=f").text == post("options=-O2+-Dsquare=f").text
    assert post("skipAsm=1").text == ""
    assert "the filter `intle`" in post("removeFilters=intle").text
    assert "`options`?" in problem(post("option=-O2"), 422, "invalid_request")["detail"]
    problem(post("options=-O2", json={"source": SQUARE}), 422, "invalid_request")


@pytest.mark.parametrize("route", ["/v1/compile", "/v1/shares", "/api/compiler/any/compile"])
@pytest.mark.parametrize(
    ("encoding", "cause"),
    [("utf-16", "UTF-16"), ("utf-16-be", "UTF-16"), ("latin-1", "line 2 has the byte 0xe9")],
)
def test_json_in_another_encoding_is_named(service, route, encoding, cause):
    body = '{\n"source": "// café"}'.encode(encoding)
    answer = service.post(route, content=body, headers={"Content-Type": "application/json"})
    assert cause in problem(answer, 422, "invalid_request")["detail"]


def test_lists_and_unknown_compilers(service):
    compilers = service.get("/api/compilers?fields=id,supportsIntel", headers=JSON).json()
    assert set(compilers[0]) == {"id", "supportsIntel"}
    assert service.get("/api/libraries/c++").json() == service.get("/api/tools/c").json() == []
    problem(service.post("/api/compiler/g122/compile", json={"source": ""}), 404, "not_found")


def test_the_gate_applies():
    with farm.redis_server() as redis, farm.api(redis.url, {"IRFORGE_REQUIRE_KEYS": "1"}) as api:
        problem(api.http.get("/api/compilers"), 401, "unauthorized")
        problem(api.http.post("/api/compiler/llvm-22/compile", content="x"), 401, "unauthorized")
