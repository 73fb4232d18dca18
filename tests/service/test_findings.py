"""Verdicts with their reasons and remedies, and the comparison of two compiles."""

import pytest

from irforge.remarks import remedies

LOOP = "for (int i = 0; i < n; i++)"
ENABLE, DISTRIBUTE, WIDTH = (
    f"\n#pragma clang loop {hint}\n{LOOP}"
    for hint in ("vectorize(enable)", "distribute(enable)", "vectorize_width(4)")
)
ADD = f"void f(int *a, int *b, int n) {{ {LOOP} a[i] += b[i]; }}"
SUM = f"float f(float *a, int n) {{ float s = 0; {LOOP} s += a[i]; return s; }}"
CHAIN = (
    "void f(int *a, int *b, int *c, int n) {"
    f" {LOOP} {{ a[i + 1] = a[i] * b[i]; c[i] *= b[i]; }} }}"
)
PRODUCT = f"void f(long *a, int n) {{ {LOOP} a[i] = a[i] / 7 * a[i]; }}"
GATHER = f"void f(int *a, int *b, int *x, int n) {{ {LOOP} a[i] = b[x[i]] * 3 + i; }}"
RESTRICT = ("int *", "int *__restrict ")
WIDE_CPU = {"target": {"triple": "x86_64-linux-gnu", "cpu": "skylake-avx512"}}
CALL = "int g(int x) { return x * 3; } int f(int x) { return g(x); }"
AVX = '__attribute__((target("avx2")))'
LARGE = "void h(int); void g(int x) { " + "h(x); " * 40 + "} void f(void) { g(1); }"
TWO_LOOPS = f"""int f(int *a, int n, int k, int *b) {{
  {LOOP} if (a[i] == k) return i;
  {LOOP} b[i] *= 3;
  return 0;
}}"""

# Words of the remedy, a source and options that get it, and each way of following it.
CASES = [
    ("Use O2", ADD, {"pipeline": "Oz"}, [{"pipeline": "O2"}, {"pipeline": "O3"}]),
    ("checks would", ADD, {"pipeline": "Os"}, [{"pipeline": "O2"}, {"pipeline": "O3"}]),
    ("rounding", SUM, {}, [(LOOP, ENABLE), {"clang_options": ["-ffast-math"]}]),
    (
        "errno",
        f"float sqrtf(float); void f(float *a, int n) {{ {LOOP} a[i] = sqrtf(a[i]); }}",
        {},
        [{"clang_options": ["-fno-math-errno"]}],
    ),
    (
        "Move the call",
        f"int g(int); void f(int *a, int n) {{ {LOOP} a[i] += g(n); }}",
        {},
        [
            ("g(int);", "g(int x) { return x; }"),
            (f"{LOOP} a[i] += g(n)", f"int k = g(n); {LOOP} a[i] += k"),
        ],
    ),
    ("volatile", ADD.replace("int *b", "volatile int *b"), {}, [("volatile", "")]),
    ("__restrict", GATHER, WIDE_CPU, [RESTRICT]),
    ("distribute", CHAIN, {}, [(LOOP, DISTRIBUTE), ("; c[i]", f"; }} {LOOP} {{ c[i]")]),
    (
        "leave early",
        f"int f(int *a, int n, int k) {{ int r = 0; {LOOP} if (a[i] == k) return 1; return r; }}",
        {},
        [("return 1", "r = 1")],
    ),
    (
        "local variable",
        "void f(int *a, int *p) { for (int i = 0; i < *p; i++) a[i] += 1; }",
        {},
        [("for (int i = 0; i < *p; i++)", f"int n = *p; {LOOP}")],
    ),
    (
        "maximum",
        SUM.replace("s += a[i]", "s = a[i] > s ? a[i] : s"),
        {},
        [{"clang_options": ["-ffast-math"]}],
    ),
    ("Choose a CPU", PRODUCT, {}, [(LOOP, WIDTH)]),
    ("Choose a CPU", GATHER.replace(*RESTRICT), {}, [WIDE_CPU]),
    (
        "always_inline",
        LARGE,
        {},
        [("void g", "__attribute__((always_inline)) void g"), ("h(x); " * 39, "")],
    ),
    ("Remove `noinline`", f"__attribute__((noinline)) {CALL}", {}, [("noinline", "")]),
    (
        "weak",
        f"__attribute__((weak)) {CALL}",
        {},
        [("weak", ""), ("__attribute__((weak))", "static")],
    ),
    ("`target`", f"{AVX} {CALL}", {}, [("int f", f"{AVX} int f")]),
]
LINKED = {"language": "c", "remarks": True, "source_lines": True}
LINKED |= {"target": {"triple": "x86_64-linux-gnu"}}


def findings(service, source, **options):
    answer = service.post("/v1/listing", json=LINKED | {"source": source} | options)
    assert answer.status_code == 200, answer.text
    return answer.json()["findings"]


@pytest.mark.parametrize(("words", "source", "options", "fixes"), CASES, ids=[c[0] for c in CASES])
def test_following_a_remedy_gets_the_optimization(service, words, source, options, fixes):
    def successes(found):
        wanted = (each for each in found if each["pass"] == refusal["pass"])
        return [
            e for e in wanted if e["kind"] == "passed" and "interleaved loop" not in e["message"]
        ]

    before = findings(service, source, **options)
    [refusal] = [each for each in before if words in (each["remedy"] or "")]
    assert not successes(before)
    for fix in fixes:
        fixed, more = (source, fix) if isinstance(fix, dict) else (source.replace(*fix), {})
        assert successes(findings(service, fixed, **options | more)), fix


def test_every_remedy_is_tried():
    for table in remedies._REMEDIES.values():
        for remedy in table.values():
            assert any(words in remedy for words, *_ in CASES), remedy


def test_a_reason_without_a_verdict_does_not_go_to_the_next_loop(service):
    loops = [each for each in findings(service, TWO_LOOPS) if each["pass"] == "loop-vectorize"]
    assert [(each["line"], each["kind"], len(each["reasons"])) for each in loops] == [
        (2, "missed", 1),
        (3, "passed", 0),
    ]


def test_a_refused_call_has_its_reason(service):
    [refusal] = findings(service, f"__attribute__((noinline)) {CALL}")
    assert refusal["message"] == "'g' not inlined into 'f'"
    assert refusal["reasons"][0].endswith("noinline function attribute")


def test_library_code_lands_on_the_line_that_calls_it(service):
    source = """#include <numeric>
    float f(const float *a, const float *b, const int *c, int n) {
      float x = std::accumulate(a, a + n, 0.0f);
      int y = std::accumulate(c, c + n, 0);
      return x * y + std::accumulate(b, b + n, 1.0f);
    }"""
    found = findings(service, source, language="c++")
    loops = [each for each in found if each["pass"] == "loop-vectorize"]
    assert [(each["line"], each["kind"]) for each in loops] == [
        (3, "missed"),
        (4, "passed"),
        (5, "missed"),
    ]
    assert all(each["location"]["file"].endswith("stl_numeric.h") for each in loops)


MIXED = f"""void out(int);
static inline int tiny(int x) {{ return x + 1; }}
void medium(int x) {{ out(x); out(x + 1); out(x + 2); }}
int f(int *a, int n) {{
  medium(n);
  {LOOP} a[i] = tiny(a[i]);
  return tiny(n);
}}"""


def compare(service, source, a, b):
    options = LINKED | {"emit": ["object"]}
    return service.post("/v1/compare", json=options | a | {"source": source, "b": options | b})


def verdicts(found):
    return [
        (each["line"], each["pass"], each["kind"])
        for each in found
        if each["pass"] in ("inline", "loop-vectorize")
    ]


def test_an_inlining_at_another_cost_is_not_lost(service):
    changes = compare(service, MIXED, {}, {"pipeline": "Oz"}).json()
    lost, gained = verdicts(changes["lost"]), verdicts(changes["gained"])
    assert [each for each in lost if each[2] == "passed"] == [
        (5, "inline", "passed"),
        (6, "loop-vectorize", "passed"),
    ]
    assert gained == [(5, "inline", "missed"), (6, "loop-vectorize", "missed")]


def test_another_llvm_loses_no_inlining(service):
    changes = compare(service, MIXED, {}, {"toolchain": "llvm-19"}).json()
    assert verdicts(changes["lost"]) == verdicts(changes["gained"]) == []


def test_sizes_are_by_function_and_a_failure_names_its_side(service):
    source = "void f(void) {} int g(int x) { return x; }"
    other = {"target": {"triple": "aarch64-linux-gnu"}}
    sizes = compare(service, source, {}, other).json()["function_bytes"]
    assert sizes == {"a": {"f": 1, "g": 3}, "b": {"f": 4, "g": 4}}
    refusal = compare(service, source, {}, {"pipeline": "nonsense"}).json()
    assert (refusal["code"], refusal["side"]) == ("unknown_pass", "B")
