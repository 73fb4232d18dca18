"""Two clients compile a tree that keeps changing, in two checkouts. Clang judges every result.

IRFORGE_RANDOM_CHANGES=5000 is the long form, and IRFORGE_RANDOM_SEED picks other changes.
"""

import os
import random
import shutil
import subprocess
import threading
import time
from collections import Counter, deque
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.support import builds, farm
from tests.support.launcher import LAUNCHER
from tests.support.programs import Clang
from tests.support.wire import wire

CHANGES = int(os.environ.get("IRFORGE_RANDOM_CHANGES", "120"))
SEED = int(os.environ.get("IRFORGE_RANDOM_SEED", "1"))
CLANG = Clang.newest().command


class Link(NamedTuple):
    target: str


class HardLink(NamedTuple):
    to: str
    hard: bool = True  # So that it equals no Link.


ABSENT, FOLDER = None, ...
NO_FOLDER = "A file where clang looks for a folder.\n"

# Each header adds a term to one sum, so the object shows what was read, and how often.
MAIN = """\
#define TEXT(x) #x
#define QUOTE(x) TEXT(x)
#define PASTE(a, b) a##b
#define NAME(a, b) QUOTE(PASTE(a, b).h)
#define ASK(name) PASTE(__has_, include)(name)
const char *const file = __FILE__;
int sum(int unused) {
  return %d
#include "a.h"
#include <b.h>
#include <sub/c.h>
#include <version.h>
#include "once.h"
#include "twin.h"
#include NAME(config_, WHICH)
#if ASK(NAME(option_, WHICH))
  + 1000
#endif
#if __has_include(<extra/d.h>)
#include <extra/d.h>
#endif
  ;
}
#if __has_embed("data.bin")
#pragma clang diagnostic ignored "-Wc23-extensions"
const char data[] = {
#embed "data.bin"
};
#endif
"""


def terms(hundreds, text="{}"):
    """Contents of one size."""
    return [text.format(f"+ {hundreds}0{digit}") + "\n" for digit in (1, 2, 3)]


ONCE = terms(7, "#pragma once\n{}")
NEXT = "{}\n#include_next <b.h>"

# What each path may be, at first the first. A folder comes before what it holds.
PATHS = {
    **{name: [FOLDER] for name in ("src", "include", "include/sub", "other", "other/sub")},
    **{name: [FOLDER] for name in ("v1", "v2", "v2/deep")},
    "src/main.c": [MAIN % 1, MAIN % 2],
    "src/a.h": [ABSENT, *terms(1)[:2], FOLDER, Link("../other/a.h"), Link("nowhere")],
    "src/data.bin": [ABSENT, "abc", "abd", ""],
    "src/option_2.h": [*[ABSENT, ""] * 5, FOLDER],
    "early": [*[FOLDER] * 12, ABSENT, NO_FOLDER, Link("other"), Link("include")],
    "early/a.h": [ABSENT, *terms(2)[:2], Link("../include/a.h"), HardLink("include/a.h")],
    "early/b.h": [ABSENT, *terms(3, NEXT)[:2], *terms(3)[:1], FOLDER],
    "early/sub": [ABSENT, FOLDER, Link("../other/sub"), Link("../include/sub")],
    "early/sub/c.h": [ABSENT, *terms(4)],
    "early/option_1.h": [ABSENT, "", Link("a.h")],
    "include/a.h": [*terms(5), '+ 5\n#warning "mind this"\n', "+ sizeof __FILE__ + *__FILE__\n"],
    "include/b.h": terms(6),
    "include/sub/c.h": terms(8, '{}\n#include "../b.h"'),
    "include/once.h": ONCE,
    "include/twin.h": [*ONCE[:2], HardLink("include/once.h"), Link("once.h"), Link("./once.h")],
    "include/config_1.h": terms(9),
    "include/config_2.h": [*terms(10), *terms(10), "+ undeclared\n", ABSENT],
    "include/extra": [*[ABSENT, FOLDER, FOLDER] * 6, NO_FOLDER],
    "include/extra/d.h": [ABSENT, *terms(11)],
    "other/a.h": terms(12),
    "other/b.h": [*terms(13), ABSENT],
    "other/sub/c.h": terms(14, '{}\n#include "../b.h"'),
    "current": [Link("v1"), Link("v2"), Link("v2/deep"), Link("{root}/v1"), Link("alias")],
    "alias": [Link("v1"), Link("v2/deep/.."), Link("v2/deep")],
    "v1/version.h": terms(15),
    "v2/version.h": terms(16),
    "v2/deep/version.h": terms(17, '{}\n#include "../version.h"'),
    "forced.h": ["int forced = 1;\n", "int forced = 2;\n", "extern int forced;\n"],
}
FLAGS = {
    "level": ["-O0", "-O1"],
    "debug": ["-g", ""],
    "which": ["-DWHICH=1", "-DWHICH=2"],
    "warnings": ["", "-Wextra", "-Wextra -fcolor-diagnostics", "-Werror"],
    "dependencies": ["-MD", "-MMD -MP", ""],
    "forced": ["", "-include {base}forced.h"],
    "search": [
        "-I{base}early -I{base}include -I{base}current",
        "-I{base}include -I{base}early -I{base}current",
        "-iquote {base}early -isystem {base}include -idirafter {base}current",
    ],
    "map": [
        *["-ffile-prefix-map={root}=."] * 3,
        *("", "-fdebug-prefix-map={root}=.", "-fmacro-prefix-map={root}=/src"),
    ],
    "base": ["{root}/", "{root}/", ""],
}
CHOICES = PATHS | FLAGS
KINDS = {"path": 50, "flag": 8, "many at once": 7, "revert": 25, "mid-compile": 10}


class Checkout:
    def __init__(self, root):
        root.mkdir(parents=True)
        self.root, self._held, self._references = root, {}, {}

    def become(self, state):
        """Touches only what differs. An edit keeps the file's inode and time."""
        self.state, wanted = state, {}
        for name in PATHS:
            if "/" not in name or wanted.get(name.rpartition("/")[0]) is FOLDER:
                wanted[name] = state[name]
        for name, entry in wanted.items():
            if entry != self._held.get(name):
                self._replace(self.root / name, self._held.get(name), entry)
        self._held = wanted

    def _replace(self, path, old, new):
        if isinstance(old, str) and isinstance(new, str):
            before = path.stat()
            with path.open("r+") as file:
                file.write(new)
                file.truncate()
            os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
            return
        if old is FOLDER:
            shutil.rmtree(path)
        elif old is not ABSENT:
            path.unlink()
        if new is FOLDER:
            path.mkdir()
        elif isinstance(new, Link):
            path.symlink_to(new.target.format(root=self.root))
        elif isinstance(new, HardLink):
            path.hardlink_to(self.root / new.to)
        elif new is not ABSENT:
            path.write_text(new)
            os.utime(path, (1e9, 1e9))

    def command(self):
        flags = " ".join(self.state[name] for name in FLAGS if name != "base")
        line = f"{CLANG} {flags} -c {{base}}src/main.c -o main.o"
        return line.replace("{base}", self.state["base"]).format(root=self.root).split()

    def compile(self, *launcher, env=None):
        done = subprocess.run(
            [*launcher, *self.command()], cwd=self.root, env=env, capture_output=True
        )
        result = {"status": done.returncode, "stdout": done.stdout, "stderr": done.stderr}
        for path in self.root.glob("main*"):
            result[path.name] = path.read_bytes()
            path.unlink()
        return result

    def reference(self, state):
        key = tuple(state.values())
        if key not in self._references:
            now = self.state
            self.become(state)
            self._references[key] = self.compile()
            self.become(now)
        return self._references[key]


def changed(state, names, rng):
    while True:
        name = rng.choice(names)
        if (entry := rng.choice(CHOICES[name])) != state[name]:
            return state | {name: entry}


def cannot_be_guessed(state):
    """Clang looks at a path and reads nothing there, so neither a scan nor `clang -M` finds it."""
    return NO_FOLDER in state.values() or state["src/option_2.h"] is FOLDER


class Walk:
    def __init__(self, root: Path, line, rng):
        self.line, self.rng = line, rng
        self.checkouts = [Checkout(root / name) for name in ("one", "a/longer/way/to/the/other")]
        self.clients = [builds.launcher_settings(line.url, root / name) for name in "AB"]
        self.state = {name: choices[0] for name, choices in CHOICES.items()}
        self.earlier = deque([self.state], maxlen=10)
        self.seen = Counter()

    def step(self):
        rng, before = self.rng, self.state
        checkout, env = rng.choice(self.checkouts), farm.environment(rng.choice(self.clients))
        kind = rng.choices(list(KINDS), list(KINDS.values()))[0]
        self.seen[kind] += 1
        if kind == "revert":
            self.state = rng.choice([each for each in self.earlier if each != before] or [before])
        elif kind == "many at once":
            self.state = before | {n: rng.choice(CHOICES[n]) for n in rng.sample(list(CHOICES), 20)}
        else:
            self.state = changed(before, list(FLAGS if kind == "flag" else PATHS), rng)
        if kind == "mid-compile":
            disturb = rng.choice([self._change_between_messages, self._edit_at_any_moment])
            result, states = disturb(checkout, env)
        checkout.become(self.state)
        assert checkout.compile(LAUNCHER, env=env) == checkout.reference(self.state)
        if kind == "mid-compile":
            assert result in [checkout.reference(each) for each in states]
        fails = checkout.reference(self.state)["status"] != 0
        self.seen["may be local"] += fails or cannot_be_guessed(self.state)
        self.earlier.append(self.state)

    def _change_between_messages(self, checkout, env):
        """Any change, while the client waits for the farm. Half of them are undone in time."""
        first, second = self.state, changed(self.state, list(PATHS), self.rng)
        start = self.rng.randrange(6)
        script = deque([None] * start + [second] + [None] * self.rng.randrange(4))
        self.state = self.rng.choice([first, second])
        script.append(self.state)
        turn = threading.Lock()

        def act(_):
            with turn:
                if script and (state := script.popleft()):
                    self.seen["changed between messages"] += state != checkout.state
                    checkout.become(state)

        checkout.become(first)
        self.line.before_passing = act
        result = checkout.compile(LAUNCHER, env=env)
        with turn:
            script.clear()
        return result, [first, second]

    def _edit_at_any_moment(self, checkout, env):
        """Of one byte, so that clang itself could see nothing between the two states."""
        first = self.state
        name = self.rng.choice(["src/main.c", "include/b.h", "include/once.h", "v1/version.h"])
        second = self.state = changed(first, [name], self.rng)
        checkout.become(first)
        editor = threading.Timer(self.rng.uniform(0, 0.08), checkout.become, [second])
        editor.start()
        result = checkout.compile(LAUNCHER, env=env)
        editor.join()
        return result, [first, second]


@pytest.mark.timeout(300 + CHANGES)
def test_no_result_differs_from_clangs(service, tmp_path):
    with wire(service) as line:
        walk, started = Walk(tmp_path, line, random.Random(SEED)), time.monotonic()
        for number in range(1, CHANGES + 1):
            try:
                walk.step()
            except AssertionError as error:
                error.add_note(f"at change {number} of seed {SEED}, in the state {walk.state}")
                raise
            if number % 250 == 0:
                print(f"{number} changes in {time.monotonic() - started:.0f} s", flush=True)
        counts = sum((Counter(builds.counts(env)) for env in walk.clients), Counter())
    print(dict(walk.seen), dict(counts))
    # A launcher that compiled everything itself would agree with clang too.
    assert counts["hits"] > CHANGES / 8
    assert counts["remote compiles"] > CHANGES / 8
    assert counts["fallbacks"] <= walk.seen["may be local"] + walk.seen["mid-compile"]
