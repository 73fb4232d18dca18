"""A result moves to another checkout only if clang gives the same there."""

import pytest

from irforge_launcher.cc1 import relocation
from tests.support.whole import as_clang, plan

from .support import snapshot, write

FILES = {
    "a.cc": '#include "near.h"\n#include <b.h>\n'
    "const char *file = __FILE__, *base = __BASE_FILE__;\n"
    "template <class T> int size(T) { return sizeof __PRETTY_FUNCTION__; }\n"
    "int f() { int unused; return size([] {}); }\n",
    "near.h": "const char *near = __builtin_FILE();\n",
    "include/b.h": "const char *b = __FILE__;\n",
    "build/kept": "",
}
CMAKE = (
    "-DNDEBUG -I@/src/include -O2 -g -std=gnu++17 -fPIC -Wall -MD -MT dir/a.cc.o -MF a.cc.o.d "
    "-o a.cc.o -c @/src/a.cc"
)
OLD, NEW = "one", "a-name-so-long-that-the-dependency-file-breaks-elsewhere"


def moved(whole, tmp_path, command, directory):
    """The first checkout's outputs as the second gets them, or None, and clang's own there."""
    checkouts = []
    for top in (tmp_path / OLD, tmp_path / NEW):
        write(top / "src", FILES)
        (top / directory).mkdir(exist_ok=True)
        arguments = command.replace("@", str(top)).replace("^", str(tmp_path)).split()
        steps = plan(arguments, top / directory)
        checkouts.append((steps, relocation.roots(steps), arguments, top / directory))
    (steps, roots, _, folder), (new_steps, new_roots, *there) = checkouts
    tree, contents = snapshot(tmp_path, folder)
    observed = whole.compile(steps, tree, contents)
    assert observed.exit_status == 0
    if not (
        relocation.key_form(steps, roots) == relocation.key_form(new_steps, new_roots)
        and relocation.can_move(
            steps, roots, (c.read() for c in contents.values()), observed.outputs
        )
    ):
        return None, as_clang(*there)
    move = relocation.Move(roots, new_roots)
    assert not any(f"/{OLD}" in move.path(p) for p in observed.log.files | observed.log.folders)
    return {r: move.output(r, each) for r, each in observed.outputs.items()}, as_clang(*there)


@pytest.mark.parametrize(
    ("flags", "directory"),
    [
        ("-ffile-prefix-map=@/src=.", "src/build"),
        ("-ffile-prefix-map=@/src/= -fcolor-diagnostics -MP", "src/build"),
        ("-ffile-prefix-map=@/src=. -ffile-prefix-map=@/out=build", "out"),
        ("-ffile-prefix-map=@/src=. -g0", "out"),
        ("-ffile-prefix-map=@/src=/a -ffile-prefix-map=@/src/include=/b", "src"),
        ("-ffile-prefix-map=@/src/include=/b -ffile-prefix-map=@/src=/a", "src"),
        ("-ffile-prefix-map=@/src-out=b -ffile-prefix-map=@/src=a", "src-out"),
        ("-ffile-prefix-map=@=. -MP -MT @/src/second.o -MT third -MQ @/fourth", "src"),
    ],
)
def test_usual_commands_move(whole, tmp_path, flags, directory):
    ours, clangs = moved(whole, tmp_path, f"{CMAKE} {flags}", directory)
    assert ours == clangs


@pytest.mark.parametrize(
    "flags",
    [
        "-fdebug-prefix-map=^=/above",
        "-fmacro-prefix-map=^=/above",
        "-iprefix ^/ -iwithprefixbefore one/src/include",
    ],
)
def test_commands_that_would_give_other_bytes_stay(whole, tmp_path, flags):
    command = f"-ffile-prefix-map=@/src=. {flags} {CMAKE}"
    assert moved(whole, tmp_path, command, "src")[0] is None


@pytest.mark.parametrize(("target", "roots"), [("/r/a.o", ["/r"]), ("/r/a.o b.o", [])])
def test_two_targets_in_one_word_cannot_be_wrapped_anew(tmp_path, target, roots):
    write(tmp_path, {"a.c": ""})
    arguments = ["-ffile-prefix-map=/r=.", "-MD", "-MT", target, "-c", "a.c"]
    assert relocation.roots(plan(arguments, tmp_path)) == roots


def test_only_the_start_of_a_dependency_is_a_root():
    rule = b"a.o: /src/src/a.c /usr/src/b.h lib/src/c.h\n\n/src/src/a.c:\n"
    there = b"a.o: /ci/src/a.c /usr/src/b.h lib/src/c.h\n\n/ci/src/a.c:\n"
    assert relocation.Move(["/src"], ["/ci"]).output("dependencies", rule) == there
    assert relocation.Move(["/ci"], ["/src"]).output("dependencies", there) == rule
