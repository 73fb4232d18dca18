import json
import shutil

import pytest

HEAD = "int ext(int);\n"
FAST = "  for (int i = 0; i < n; i++) a[i] += b[i];\n  ext(0);\n"
CALLING = "  for (int i = 0; i < n; i++) a[i] += ext(b[i]);\n  ext(0);\n"
CHAINED = "  for (int i = 1; i < n; i++) a[i] = a[i - 1] * b[i];\n  ext(0);\n"
DISABLED = "#pragma clang loop vectorize(disable)\n" + FAST
SQUARE = "int square(int x) { return x * x; }\n"
NEVER = "__attribute__((noinline)) " + SQUARE
CALL = "  a[0] = square(n);\n"


def function(*body, name="f", count="int"):
    return f"void {name}(int *__restrict a, int *__restrict b, {count} n) {{\n{''.join(body)}}}\n"


F, G = function(FAST), function(CALLING, name="g")
WRAPPER = function("  f(a, b, n);\n", name="g")

# Old source, new source, and the lines of the new one that regress.
CASES = {
    "lines moved": (function(FAST, CALLING), "\n" * 7 + function("\n\n", FAST, CALLING), []),
    "functions reordered": (F + G, G + F, []),
    "loop deleted": (function(FAST, CALLING), function(CALLING), []),
    "only loop deleted": (F, function(), []),
    "slow loop added": (F, function(CALLING, FAST), []),
    "loop deleted and another added": (function(FAST, CALLING), function(CALLING, CHAINED), []),
    "loop improved": (function(CALLING), F, []),
    "call deleted": (SQUARE + function(CALL), NEVER + function(), []),
    "loop regressed": (F, "\n" + function(CALLING), [4]),
    "loop disabled": (F, function(DISABLED), [4]),
    "one lost and one gained": (function(FAST, CALLING), function(CALLING, FAST), [3]),
    "regressed beside a deletion": (function(FAST, CALLING), function(CHAINED), [3]),
    "second of three": (function(FAST, FAST, FAST), function(FAST, CHAINED, FAST), [5]),
    "signature changed": (F, function(CALLING, count="long"), [3]),
    "regressed and now inlined": (
        "__attribute__((noinline)) static " + F + WRAPPER,
        "static " + function(CALLING) + WRAPPER,
        [3],
    ),
    "deleted while the caller gained a slow loop": (
        "__attribute__((noinline)) static " + F + WRAPPER,
        "static " + function() + function("  f(a, b, n);\n", CALLING, name="g"),
        [],
    ),
    "call regressed": (SQUARE + function(CALL), NEVER + function(CALL), [4]),
    "definition hidden": (SQUARE + function(CALL), "int square(int);\n" + function(CALL), [4]),
}


@pytest.mark.parametrize("case", CASES)
def test_only_regressions_fail(build, remarks, tmp_path, case):
    before, after, lines = CASES[case]
    old, new = build("old", {"a.cpp": HEAD + before}), build("new", {"a.cpp": HEAD + after})
    shutil.rmtree(tmp_path / "old")
    done = remarks("diff", old, new, "--all", "--format", "json")
    assert [each["location"]["line"] for each in json.loads(done.stdout)["remarks"]] == lines
    assert done.returncode == bool(lines)


def test_files_of_one_name_in_moved_builds(build, remarks, tmp_path):
    def sources(first, second):
        return {"x/a.c": HEAD + function(first), "y/a.c": HEAD + function(second)}

    old = build("old", sources(FAST, CALLING), out_of_tree=True)
    new = build("new", {"b.c": HEAD + G, **sources(CALLING, FAST)}, out_of_tree=True)
    shutil.rmtree(tmp_path / "old")
    done = remarks("diff", old, new)
    verdict, source = done.stdout.splitlines()
    assert verdict.startswith("x/a.c:3:3: missed: loop stopped vectorizing: call instruction")
    assert "ext(b[i])" in source
    assert done.returncode == 1


def test_a_call_is_named_with_its_reason_even_without_locations(build, remarks):
    old = build("old", {"a.cpp": SQUARE + function(CALL)}, flags=())
    new = build("new", {"a.cpp": NEVER + function(CALL)}, flags=())
    done = remarks("diff", old, new, "--all")
    assert "call to 'square(int)' stopped inlining" in done.stdout
    assert "noinline function attribute" in done.stdout


@pytest.mark.parametrize(
    "content", [None, "{", "[]", "{}", '{"remarks": [1]}', '{"version": 2, "remarks": []}']
)
def test_bad_input_is_not_a_verdict(remarks, tmp_path, content):
    if content:
        (tmp_path / "a.json").write_text(content)
    done = remarks("diff", tmp_path, tmp_path)
    assert done.returncode == 2
    assert str(tmp_path) in done.stderr
