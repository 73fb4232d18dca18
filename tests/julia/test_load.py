"""`IRForge.load`: the service's code runs inside Julia, beside Julia's own."""

from pathlib import Path

import pytest

from tests.julia.harness import PACKAGE
from tests.support import farm

PROGRAMS = Path(__file__).with_name("load")
THREADS = 3

# The start of what Julia's own code gives, so that agreeing on a mistake in a test is no pass.
FUNCTIONS = {
    "only_on_the_stack": "returns 7",
    "young_into_old": "returns 7",
    "linked_list": "returns [2500, 2401, ",
    "growing_array": "returns [[1, 2], [2, 4], ",
    "word_lengths": "returns Dict(",
    "repeated_text": 'returns "abéabé',
    "perimeters": "returns Any[3.0, 16.0, 2.5, 12.0]",
    "catches": "returns 406",
    "cleans_up": "returns [:body, :finally, :caught]",
    "out_of_bounds": "throws BoundsError([1, 2, 3], (4,))",
    "divides": "returns DivideError()",
    "recursive": "returns 64",
    "boxed_capture": "returns 55.5",
}


def by_name(printed):
    rows = (line.split("\t") for line in printed.splitlines())
    return {name: fields for name, *fields in rows}


@pytest.fixture(scope="module")
def temporary(tmp_path_factory):
    return tmp_path_factory.mktemp("julia-tmp")


@pytest.fixture(scope="module")
def observed(julia, temporary):
    options = (f"--project={PACKAGE}", f"--threads={THREADS}", "--gcthreads=1")
    with farm.refusing_port() as port:
        printed = julia.run(
            PROGRAMS / "main.jl",
            f"http://127.0.0.1:{port}",
            options=options,
            env={"TMPDIR": str(temporary)},
        )
    return by_name(printed)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_it_gives_julias_results_under_collections_on_every_thread(observed, name):
    for level in range(4):
        julias, *ours = observed[f"{name} O{level}"]
        assert julias.startswith(FUNCTIONS[name])
        assert ours == [julias] * (1 + THREADS), f"O{level}"


@pytest.mark.parametrize(
    ("name", "calls"),
    [("only_on_the_stack", "(push|pop)_gc_frame"), ("young_into_old", "queue_gc_root")],
    ids=["roots", "write barrier"],
)
def test_that_comparison_fails_without_the(julia, service, observed, name, calls):
    (entry,) = (each for each in service.get("/v1/passes").json() if each["name"] == "julia-gpu")
    steps = entry["expansions"]["O2;runtime"]
    # Between Julia's two passes, roots and barriers are calls of their own.
    before, after = steps.split("LateLowerGCFrame,")
    halves = (f"{before}LateLowerGCFrame)", f"function({after}")

    found = by_name(julia.run(PROGRAMS / "sabotage.jl", name, *halves, calls))

    assert found["whole"] == found["halves"] == ["returns 7", "returns 7"]
    assert found["cut"] == ["returns 7", "returns :freed"]
    # The process behind `observed` asked for the same function, after other work.
    assert found["cached"] == ["true"]


@pytest.mark.parametrize(
    ("name", "result"),
    {
        "closure": "(11, 12, 21)",
        "callable struct": "7.0",
        "constructor": "4.0",
        "varargs": "7.5",
        "open varargs": "(0, 3)",
        "keywords": "(10, 15)",
        "constant": "42",
        "type argument": "Int8[0, 0]",
        "unbound parameter": ":unbound",
        "ccall": "(4, 3.0)",
        "callbacks": "([1, 2, 3], [3, 2, 1])",
        "globals": "(12, 12.5, 12)",
        "union": "(nothing, 0, 2.0)",
        "abstract argument": "(2, 0.5, 2//3)",
        "stack overflow": "StackOverflowError:",
        "constant object": "([1, 2, 3], true)",
        "inferred": "Any[Float32]",
        "deserialized": "8",
    }.items(),
)
def test_each_kind_of_function_runs(observed, name, result):
    assert observed[name] == [result]


@pytest.mark.parametrize(
    ("name", "message"),
    {
        "wrong type": "MethodError: no method matching",
        "too few": "MethodError: no method matching",
        "too many": "MethodError: no method matching",
        "wrong type argument": "MethodError: no method matching",
        "passed keywords": "MethodError: no method matching",
        "no method": "MethodError: no method matching",
        "ambiguous": "MethodError: either(::Int64, ::Int64) is ambiguous",
        "several methods": "sort_of has several methods for Tuple{Real}; give concrete types",
        "open parameter": "leaves a type parameter of element open",
        "builtin": "getfield has no method to compile",
        "level": "`level` must be from 0 to 3, not 4",
        "missing C function": 'could not load symbol "irforge_has_no_such_function"',
        "other Julia": "the code is for Julia 1.12.99",
        "other result type": "returns Float64 where it returned Int64; call `IRForge.load` again",
        "no service": "no service at",
    }.items(),
)
def test_a_refusal_says_why(observed, name, message):
    assert message in observed[name][0]


@pytest.mark.parametrize(
    ("name", "result"),
    {
        "unrelated definition": "(111, true)",
        "constant rebound": "116",
        "callee redefined": "1116",
        "inlined callee redefined": "1117",
        "more specific callee": "97",
        "more specific entry": "35",
        "entry deleted": "97",
        "redefined by the caller": "100",
        "redefined before threads call": '["returns 150"]',
        "dynamic callee redefined": "(1, 2)",
        "folded constant redefined": "6",
        "defined later": "(-1, 8)",
        "service back": "3",
    }.items(),
)
def test_a_call_follows_the_newest_definitions(observed, name, result):
    assert observed[name] == [result]


def test_a_call_into_a_library_gives_one_request(observed):
    assert observed["one request for a library"] == ["true"]


def test_no_file_is_left(observed, temporary):
    assert not list(temporary.iterdir())
