"""Searching a trace, and a pipeline's input."""

import hashlib
import re
import subprocess

import pytest

from irforge.formats import snapshots
from irforge.models import TraceQuery
from irforge_service import trace_search

SOURCE = """static int twice(int x) { return 2 * x; }
int work(int *p, int n) {
  p[0] = 12345;
  p[0] = twice(n);
  return n / 7;
}
int other(int n) { return n + 12345; }
"""
TRACED = {"language": "c", "source": SOURCE, "trace": True, "source_lines": True, "emit": ["asm"]}


def fates(service, **find):
    steps = service.post("/v1/compile", json=TRACED).json()["trace"]["steps"]
    found = service.post("/v1/trace/search", json=TRACED | {"find": find}).json()
    assert found["stopped_at"] is None
    return [steps[match["step"]] | match for match in found["matches"]]


def test_a_search_agrees_with_the_steps_read_one_by_one(service):
    steps = service.post("/v1/compile", json=TRACED).json()["trace"]["steps"]
    changes = [service.post(f"/v1/trace/{n}", json=TRACED).json() for n in range(len(steps))]
    for change in changes:
        assert change["before"] != change["after"]
        assert not re.search(r"\0|!dbg|debug-location|<source>", change["after"])
    for text in ("12345", "@twice", "sdiv", "IMUL", "3", "absent"):
        expected = []
        for number, change in enumerate(changes):
            old, new = (
                sorted(line for line in change[side].split("\n") if text in line)
                for side in ("before", "after")
            )
            expected += [(number, len(old), len(new))] * (old != new)
        found = fates(service, text=text)
        assert [(each["step"], each["before"], each["after"]) for each in found] == expected
        assert bool(found) == (text != "absent")


def test_a_line_is_followed_to_its_end_or_into_machine_code(service):
    *_, last = fates(service, line=3)
    assert (last["function"], last["after"], last["lowered"]) == ("work", 0, False)
    assert last["sample"].startswith("store i32 12345, ptr %p")
    assert (last["pass"], last["long_name"]) in [("early-cse", "EarlyCSEPass"), ("dse", "DSEPass")]

    [arrival, *_] = fates(service, line=1, function="work")
    assert (arrival["pass"], arrival["before"]) == ("inline", 0)

    [selection] = [each for each in fates(service, line=5) if each["lowered"]]
    assert selection["long_name"] == "X86 DAG->DAG Instruction Selection"
    assert selection["after"] > selection["before"] == 2  # The division is now several.


@pytest.mark.parametrize(
    "change",
    [
        {"find": {}},
        {"find": {"text": "a", "line": 1}},
        {"find": {"text": ""}},
        {"find": {"text": "a\nb"}},
        {"find": {"line": 1}, "source_lines": False},
        {"find": {"text": "a"}, "trace": False},
    ],
)
def test_a_search_that_means_nothing_is_refused(service, change):
    answer = service.post("/v1/trace/search", json=TRACED | change)
    assert answer.json()["code"] == "invalid_request"


def test_an_open_trace_gives_the_same_steps_and_goes_with_a_purge(service):
    module = "".join(
        f"define i32 @f{n}(i32 %x) {{ %y = mul i32 %x, {2 << n % 20}  ret i32 %y }}\n"
        for n in range(200)
    ).encode()
    digest = hashlib.sha256(module).hexdigest()
    service.put(f"/v1/modules/{digest}", content=module).raise_for_status()
    request = {"module": digest, "pipeline": "instcombine", "trace": True}
    for n in (0, 199, 7, 0, 150):  # It is compiled, then opened, then found open.
        change = service.post(f"/v1/trace/{n}", json=request).json()
        assert (change["pass"], change["function"]) == ("instcombine", f"f{n}")
        assert f"shl i32 %x, {1 + n % 20}\n" in change["after"]
    for function, steps in (("f42", [42]), ("absent", [])):
        find = {"find": {"text": "shl", "function": function}}
        found = service.post("/v1/trace/search", json=request | find).json()
        assert [match["step"] for match in found["matches"]] == steps
    service.delete("/v1/cache").raise_for_status()
    assert service.post("/v1/trace/0", json=request).json()["code"] == "module_not_found"


def small_edits(lines):
    """A function of that many lines, of which each step rewrites one."""
    code = [b"  %%v%d = add i32 %%v%d, %d\n" % (n + 1, n, n * n * 7919) for n in range(lines)]
    texts = [b"".join(code)]
    for n in range(lines):
        code[n] = code[n].replace(b"add", b"xor")
        texts.append(b"".join(code))
    writer = snapshots.Writer()
    latest = writer.store("f", texts[0])
    for text in texts[1:]:
        writer.add_step(latest, latest := writer.store("f", text))
    return texts, writer.finish(lines)


def test_small_edits_to_a_large_function_take_little_room_and_little_reading():
    texts, packed = small_edits(1000)
    assert len(packed) < 6 * len(small_edits(250)[1])  # Whole copies would take 16 times as much.
    for step in (0, 1, 510, 511, 999):
        reader = snapshots.Reader(packed)
        assert reader.texts(step) == (texts[step], texts[step + 1])
        assert reader.inflated <= 12 * len(texts[0])


def test_a_search_says_where_it_stopped(monkeypatch):
    texts, packed = small_edits(200)
    monkeypatch.setattr(trace_search, "MOST_BYTES", 20 * len(texts[0]))
    found = trace_search.search(packed, range(200), TraceQuery(text="xor"))
    assert found.stopped_at == 20
    assert [match.after for match in found.matches] == list(range(1, 21))


@pytest.mark.parametrize("level", "02sz")
def test_without_optimizing_the_ir_is_what_the_front_end_made(service, level):
    request = {"language": "c", "source": SOURCE, "pipeline": f"O{level}", "optimize": False}
    answer = service.post("/v1/compile", json=request).json()
    clang = [f"clang-{answer['toolchain'].removeprefix('llvm-')}", f"-O{level}", "-S", "-emit-llvm"]
    clang += ["-Xclang", "-disable-llvm-passes", "-fno-discard-value-names", "-xc", "-", "-o", "-"]
    expected = subprocess.run(clang, input=SOURCE, capture_output=True, text=True).stdout
    functions = re.compile(r"^; Function Attrs.*?^\}", re.M | re.S).findall
    assert functions(answer["outputs"]["ir"]) == functions(expected) != []


def test_llvmlite_gives_the_pipelines_input_too(service):
    ir = "define i32 @f(i32 %x) { %y = add i32 %x, 0  ret i32 %y }"
    request = {"ir": ir, "toolchain": "llvmlite", "optimize": False}
    assert "add i32" in service.post("/v1/compile", json=request).json()["outputs"]["ir"]


def test_a_name_is_found_as_the_source_spells_it(service):
    source = "int f(int n) { int *p = new int(n); n = *p; delete p; return n; }"
    request = TRACED | {"language": "c++", "source": source, "emit": ["ir"]}
    mangled, *readable = (
        service.post("/v1/trace/search", json=request | {"find": {"text": text}}).json()
        for text in ("_Znwm", "operator new", '@"operator new(unsigned long)"(')
    )
    assert readable == [mangled] * 2
    assert any(match["after"] == 0 for match in mangled["matches"])
