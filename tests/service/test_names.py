"""Demangling, and the functions of a listing."""

import pytest

from irforge import names
from irforge_service.explorer.demangling import Speller
from tests.service.samples import problem

SORTING = """#include <algorithm>
#include <functional>
struct Key { int id; };
static int later(int x);
template <> struct std::hash<Key> { size_t operator()(Key k) const { return k.id; } };
template <class T> T twice(T x) { return x + x; }
int first(int *p) {
  std::for_each(p, p + 4, [](int &x) { x = later(x); });
  return twice(std::max(p[0], p[1])) + std::hash<Key>()({1});
}
static int later(int x) { return x * 3; }
"""
HASH = "17h0123456789abcdefE"
RUST = {
    f"_ZN5shape4area{HASH}": True,
    f"_ZN4core3ptr32drop_in_place$LT$shape..Ring$GT${HASH}": False,
    f"_ZN50_$LT$shape..Ring$u20$as$u20$core..clone..Clone$GT$5clone{HASH}": True,
    f"_ZN41_$LT$u8$u20$as$u20$core..clone..Clone$GT$5clone{HASH}": False,
    f"_ZN5serde2de4next{HASH}": False,
    "_RNvCs1a_5shape4ring": True,
    "_RINvNtCs2b_4core3ptr13drop_in_placeNtCs1a_5shape4RingEBI_": False,
    "exported": True,
}
CPP = {"_Z4areai": True, "_ZNKSt6vectorIiSaIiEE4sizeEv": False, "__clang_call_terminate": False}


def demangled(service, *symbols):
    return service.post("/v1/demangle", json={"symbols": symbols}).json()["names"]


def test_symbols_get_the_names_of_the_source(service):
    expected = {
        "_ZNK3geo4Ring4areaEd": "geo::Ring::area(double) const",
        "__Z1fi": "f(int)",
        "?f@@YAXH@Z": "void __cdecl f(int)",
        f"_ZN5shape4area{HASH}": "shape::area",
        "_RINvCs1a_5shape4ringhEB2_": "shape::ring::<u8>",
        **{plain: plain for plain in ("main", "_Zero", "_RED", "", "é\0")},
    }
    assert demangled(service, *expected) == list(expected.values())
    problem(service.post("/v1/demangle", json={"symbols": ["f"] * 2001}), 422, "invalid_request")


def test_a_symbol_that_is_too_deep_or_too_long_stays_as_it_is(service):
    def doubling(times):
        return "_Z1f1a1bIS_S_E" + "".join(f"S0_IS{n:X}_S{n:X}_E" for n in range(1, times))

    assert demangled(service, doubling(2)) == ["f(a, b<a, a>, b<b<a, a>, b<a, a>>)"]
    symbols = [doubling(15), f"_Z1f{'P' * 4000}i", "_RINvC1a1fFGzzzzzzzz_EuE", f"_Z1f{'i' * 9000}"]
    assert demangled(service, *symbols) == symbols


def test_a_text_keeps_what_surrounds_its_symbols():
    text = f"'_Z1fi.cold' into _ZN13_$LT$a..B$GT$1c{HASH}.exit, not x_Z1fi"
    assert names.demangle([text]) == {text: "'f(int).cold' into <a::B>::c.exit, not x_Z1fi"}


def test_an_answer_grows_by_a_bounded_amount():
    speller, symbol = Speller(demangle=True), f"_Z1f{'y' * 400}"
    spelt = [speller.spell(symbol) for _ in range(3000)]
    assert spelt[0].startswith("f(unsigned long long, ")
    assert spelt[-1] == symbol


def functions(service, kind, **request):
    answer = service.post("/v1/listing", json={"emit": [kind], "source_lines": True, **request})
    listing = answer.json()["listings"][kind]
    lines = listing["text"].split("\n")
    return {
        each["name"]: each | {"text": "\n".join(lines[each["first"] - 1 : each["last"]])}
        for each in listing["functions"]
    }


@pytest.mark.parametrize("kind", ["ir", "asm"])
def test_the_sources_functions_are_told_from_those_of_headers(service, kind):
    found = functions(service, kind, language="c++", source=SORTING, pipeline="O0")
    assert {names.of_symbol(name): f["line"] for name, f in found.items() if f["own"]} == {
        "std::hash<Key>::operator()(Key) const": 5,
        "int twice<int>(int)": 6,
        "first(int*)": 7,
        "first(int*)::$_0::operator()(int&) const": 8,
        "later(int)": 11,
    }
    assert not found["_ZSt3maxIiERKT_S2_S2_"]["own"]
    assert [name for name, each in found.items() if "mul" in each["text"]] == ["_ZL5lateri"]


def test_inlining_does_not_change_whose_a_function_is(service):
    source = """#include <algorithm>
    int larger(int a, int b) { return std::max(a, b); }
    void order(int *p, int n) { std::sort(p, p + n, [](int a, int b) { return a > b; }); }"""
    for toolchain in service.get("/v1/toolchains").json():
        if "c" in toolchain["abilities"]:
            request = {"language": "c++", "source": source, "toolchain": toolchain["name"]}
            found = functions(service, "asm", **request)
            assert [name for name in found if found[name]["own"]] == ["_Z6largerii", "_Z5orderPii"]
            assert len(found) > 2


@pytest.mark.parametrize(
    ("kind", "triple"),
    [("ir", None), ("asm", None), ("asm", "aarch64-linux-gnu"), ("asm", "wasm32")],
)
@pytest.mark.parametrize("own", [RUST, CPP], ids=["rust", "c++"])
def test_in_ir_the_name_tells_whose_a_function_is(service, kind, triple, own):
    ir = 'source_filename = "shape.1f2e-cgu.0"\n' + "".join(
        f'define i32 @"{name}"() {{\n  ret i32 {7000 + n}\n}}\n' for n, name in enumerate(own)
    )
    found = functions(service, kind, ir=ir, pipeline="", target={"triple": triple})
    assert {name: each["own"] for name, each in found.items()} == own
    for n, name in enumerate(own):
        assert [other for other in own if f"{7000 + n}" in found[other]["text"]] == [name]
