"""Which losses fail the gate: hot ones, unless accepted, and sources that it could not compare."""

import base64
import json
import shutil
from pathlib import Path

import pytest

from tests.support import programs
from tests.support.builds import launcher_settings, shell

SQUARE = "int square(int x) { return x * x; }\n"
NEVER = "__attribute__((noinline)) " + SQUARE
HIDDEN = "int square(int);\n"
LOOP = "void f(int *a, int n) { for (int i = 0; i < n; i++) a[i] = %s; }\n"
ONCE = "int once(int n) { return square(n) + 1; }\n"
NESTED = "static " + ONCE + "static int twice(int n) { return 2 * once(n); }\n" + LOOP % "twice(i)"
# These loops never vectorize, so only their calls can be lost.
PRELUDE = "int ext(int);\n#define square(x) square(ext(x))\n"

CALLERS = {
    "alone": (ONCE, False),
    "after a loop": ("int f(int n) { while (ext(n)) n++; return square(n); }", False),
    "leaving a loop": ("int f(int n) { for (;; n++) if (ext(n)) return square(n); }", False),
    "in do-while(0)": ("int f(int n) { do { n = square(n); } while (0); return n; }", False),
    "in a loop": (LOOP % "square(i)", True),
    "in an outer loop": ("void f(int n) { while (square(n)) while (ext(n)) n++; }", True),
    "in a loop of gotos": ("void f(int n) { again: if (square(n++)) goto again; }", True),
    "inlined into a loop": (NESTED, True),
    "in a hot function": ("__attribute__((hot)) " + ONCE, True),
}


@pytest.mark.parametrize("loss", [NEVER, HIDDEN], ids=["refused", "hidden"])
def test_only_hot_calls_fail_by_default(build, remarks, loss):
    def sources(callee):
        return {f"{name}.c": callee + PRELUDE + text for name, (text, _) in CALLERS.items()}

    def failing(*options):
        done = remarks("diff", old, new, "--format", "json", *options)
        found = json.loads(done.stdout)["remarks"]
        assert done.returncode == bool(found)
        return {Path(each["location"]["file"]).stem for each in found}

    old, new = build("old", sources(SQUARE)), build("new", sources(loss))
    assert failing() == {name for name, (_, hot) in CALLERS.items() if hot}
    assert failing("--all") == set(CALLERS)
    assert failing("--file", "alone.c") == set()
    assert "4 calls stopped inlining outside hot code" in remarks("diff", old, new).stderr


def test_a_profile_makes_a_call_hot(service, remarks, tmp_path):
    # A name, clang's hash of a body that only returns, the number of counts, and the counts.
    (tmp_path / "counts.txt").write_text("often\n24\n1\n1000000\n\nseldom\n24\n1\n1\n")
    programs.run("llvm-profdata-22", "merge", "counts.txt", "-o", "counts", cwd=tmp_path)
    callers = ONCE.replace("once", "often") + ONCE.replace("once", "seldom")
    for side, callee in (("old", "__attribute__((always_inline)) " + SQUARE), ("new", NEVER)):
        command = "clang-22", *programs.UNOPTIMIZED, "-fprofile-instr-use=counts", "-xc", "-", "-o-"
        bitcode = programs.run(*command, stdin=(callee + callers).encode(), cwd=tmp_path)
        request = {"bitcode": base64.b64encode(bitcode).decode(), "remarks": True}
        (tmp_path / side).write_text(service.post("/v1/compile", json=request).text)
    done = remarks("diff", tmp_path / "old", tmp_path / "new", "--format", "json")
    assert [each["function"] for each in json.loads(done.stdout)["remarks"]] == ["often"]


def test_a_source_that_fell_back_is_not_a_pass(service, remarks, tmp_path):
    def compile_all(side, flags):
        script = f"irforge-cc clang-22 -O2 -c a.c; irforge-cc clang-22 -O2 {flags} -c b.c"
        shell(script, tmp_path, env | {"IRFORGE_REMARKS": side})

    env = launcher_settings(service.base_url, tmp_path / "cache")
    for name in ("a.c", "b.c"):
        (tmp_path / name).write_text(LOOP % "i")
    compile_all("old", "")
    compile_all("new", "-fsanitize=undefined")
    gate = "diff", tmp_path / "old", tmp_path / "new"
    for options in ((), ("--function", "f"), ("--pass", "loop-vectorize"), ("--file", "b.c")):
        done = remarks(*gate, *options)
        assert done.returncode == 2
        assert "error: b.c has remarks only in the old build" in done.stderr
    assert remarks(*gate, "--file", "a.c").returncode == 0
    (tmp_path / ".irforge-accept.toml").write_text(
        'version = 1\n[[accept]]\nloss = "remarks"\nfile = "b.c"'
    )
    assert remarks(*gate).returncode == 0


def save(folder, *sources):
    folder.mkdir()
    for number, source in enumerate(sources):
        source.parent.mkdir(parents=True, exist_ok=True)
        source.touch()
        record = {"version": 1, "directory": str(folder), "source": str(source)}
        record |= {"output": f"{source.name}.o", "remarks": []}
        (folder / f"{number}.json").write_text(json.dumps(record))
    return folder


@pytest.mark.parametrize("old_tree_stays", [True, False])
@pytest.mark.parametrize("namesake", [[], ["head/y/b.c"]])
def test_a_deleted_source_passes_and_one_that_exists_does_not(
    remarks, tmp_path, old_tree_stays, namesake
):
    def paths(*names):
        return [tmp_path / name for name in ("shared/lib.c", *names)]

    old = save(tmp_path / "old", *paths("base/src/a.c", "base/x/b.c"))
    new = save(tmp_path / "new", *paths("head/src/a.c", *namesake))
    if not old_tree_stays:
        shutil.rmtree(tmp_path / "base")
    assert remarks("diff", old, new).returncode == 0
    (tmp_path / "head/x").mkdir()
    (tmp_path / "head/x/b.c").touch()
    done = remarks("diff", old, new)
    assert done.returncode == 2
    assert "head/x/b.c has remarks only" in done.stderr


def test_without_the_new_sources_nothing_counts_as_deleted(remarks, tmp_path):
    old = save(tmp_path / "old", tmp_path / "base/a.c", tmp_path / "base/b.c")
    new = save(tmp_path / "new", tmp_path / "head/a.c")
    shutil.rmtree(tmp_path / "head")
    assert remarks("diff", old, new).returncode == 2


def test_a_checked_in_file_accepts_only_what_it_names(build, remarks, tmp_path):
    def status(**entry):
        lines = "".join(f'{key} = "{value}"\n' for key, value in entry.items())
        accept.write_text(f"version = 1\n[[accept]]\n{lines}")
        return remarks("diff", old, new).returncode

    caller = PRELUDE + LOOP % "square(i)"
    old = build("old", {"src/a.cpp": SQUARE + caller})
    new = build("new", {"src/a.cpp": NEVER + caller})
    accept = tmp_path / "new/.irforge-accept.toml"
    assert status(loss="inline", file="src/a.cpp", function="f", callee="square(int)") == 0
    assert status(loss="inline", file="src/*", function="f(int*, int)") == 0
    elsewhere = accept.rename(tmp_path / "new/known.toml")
    assert remarks("diff", old, new).returncode == 1
    assert "0 regressions, 1 accepted" in remarks("diff", old, new, "--accept", elsewhere).stderr
    assert status(loss="vectorize", file="src/a.cpp") == 1
    assert status(loss="inline", file="a.cpp") == 1
    assert status(loss="inline", file="src/a.cpp", function="g") == 1
    assert status(loss="inline", file="src/a.cpp", callee="squ") == 1
    assert "entry 1 matches no loss" in remarks("diff", old, new).stderr


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (None, "No such file"),
        ("[", "not TOML"),
        ("version = 2", "version"),
        ('version = 1\n[[accept]]\nloss = "inline"', "accept 1 file"),
        ('version = 1\n[[accept]]\nloss = "inline"\nfile = "*"\nfuncton = "f"', "functon"),
    ],
)
def test_a_bad_accept_file_is_not_a_verdict(remarks, tmp_path, content, complaint):
    saved, accept = save(tmp_path / "saved", tmp_path / "a.c"), tmp_path / "known.toml"
    if content:
        accept.write_text(content)
    done = remarks("diff", saved, saved, "--accept", accept)
    assert done.returncode == 2
    assert f"{accept}: " in done.stderr
    assert complaint in done.stderr


def test_remarks_saved_by_7768b64_open_and_none_of_their_losses_pass(remarks):
    old, new = (Path(__file__).parent / f"saved_by_7768b64/{side}.json" for side in ("old", "new"))
    assert "a.c:5:3: passed: vectorized loop" in remarks(old).stdout
    done = remarks("diff", old, new)
    call, loop = done.stdout.splitlines()
    assert "a.c:3:26: missed: call to 'square' stopped inlining" in call
    assert "a.c:5:3: missed: loop stopped vectorizing" in loop
    assert done.returncode == 1
