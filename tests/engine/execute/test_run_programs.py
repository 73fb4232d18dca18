"""Runs of C and C++ as their source sees them: types, strings, and whole programs."""

import subprocess

import pytest

from irforge import Client
from irforge.errors import IrforgeError
from irforge.models import CompileOptions
from irforge.runs import Buffer, RunSide
from irforge_engine.execute import timing
from tests.engine.execute.test_run import clang, front_end

TYPED = r"""
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
typedef unsigned char byte;
enum colour { RED, GREEN = 5, BLUE = 4000000000u };
struct point { float x, y; };
struct wide { long a, b; };
struct node { struct node *next; int value; };
byte brighten(byte *p, uint32_t *q) { *q -= 2; return *p += 50; }
size_t below(size_t n) { return n - 1; }
enum colour next(enum colour c, bool skip) { return c == GREEN && skip ? BLUE : RED; }
bool odd(int n) { return n & 1; }
char upper(char c) { return c - 32; }
void halve(float *out, const int *in, int n) { while (n--) out[n] = in[n] / 2.f; }
unsigned split(struct wide w, struct point *p, unsigned k) { return w.b + p->y + k; }
const char *day(int n) { return n ? "Mön" : "Sun"; }
char *twice(const char *s) { return strcat(strcpy(malloc(2 * strlen(s) + 1), s), s); }
char *copy(const char *s) { free(malloc(1)); return strdup(s); }
unsigned *count_down(int n) {
  unsigned *p = malloc(4);
  *p = -1;
  p = realloc(p, (n + 1) * 4);
  for (int i = 1; i < n; i++) p[i] = p[i - 1] - 1;
  return p;
}
struct node *push(struct node *head) {
  struct node *n = malloc(sizeof *n);
  n->next = head, n->value = 7;
  head->next = n, head->value++;
  return n;
}
int quit(int *p, int status) { *p = 9; printf("bye"); exit(status); }
void leave(int status) { _exit(status); }
void overflow(int x) { exit(x + 1 > x); }
"""
PROGRAMS = {
    "c": r"""
#include <stdio.h>
#include <stdlib.h>
static void bye(void) { printf("bye"); }
__attribute__((destructor)) static void last(void) { printf("!"); }
int main(int argc, char **argv) {
  int n, sum = 0;
  atexit(bye);
  while (scanf("%d", &n) == 1) sum += n;
  while (*++argv) printf("[%s] %d\n", *argv, argc);
  if (sum) exit(sum);
}""",
    "c++": r"""
#include <iostream>
#include <string>
struct Loud {
  Loud() { std::ios::sync_with_stdio(false); std::cout << "hello\n"; }
  ~Loud() { std::cout << "bye"; }
} loud;
int main(int argc, char **argv) {
  for (std::string word; std::cin >> word;) std::cout << word << argv[argc - 1] << '\n';
  return 259;
}""",
}


@pytest.fixture
def client(service):
    with Client(str(service.base_url)) as opened:
        yield opened


@pytest.fixture
def call(client):
    def run(function, *arguments, source=TYPED, language="c", **more):
        options = CompileOptions(language=language)
        return client.run(source.encode(), function, arguments, options, **more)

    return run


def of(*values, kind=None):
    return Buffer(type=kind, values=list(values))


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (
            ("brighten", of(100, kind="i8"), of(1)),
            {"value": "150", "buffers": [["150"], [str(2**32 - 1)]]},
        ),
        (("below", 0), {"value": str(2**64 - 1)}),
        (("next", "GREEN", True), {"value": "4000000000", "text": "BLUE"}),
        (("odd", 3), {"value": "1", "text": "true"}),
        (("upper", "'q'"), {"value": "81", "text": "'Q'"}),
        (("halve", Buffer(length=2), of(1, -3), 2), {"buffers": [["0.5", "-1.5"], ["1", "-3"]]}),
        (("split", 0, 1, of(0, 2.5), 2**31), {"value": str(2**31), "buffers": [["0.0", "2.5"]]}),
        (("day", 1), {"value": "string", "text": "Mön"}),
        (("twice", "ab"), {"value": "allocation of 5 bytes", "text": "abab"}),
        (("copy", "abc"), {"text": "abc"}),
        (("count_down", 2), {"contents": [str(2**32 - 1), str(2**32 - 2), "0"]}),
        (("quit", of(0), 0), {"exit_status": 0, "buffers": [["9"]], "printed": "bye"}),
        (("leave", 72), {"exit_status": 72, "value": None}),
    ],
    ids=lambda each: each[0] if isinstance(each, tuple) else "",
)
def test_values_are_those_of_the_source(call, given, expected):
    result = call(*given)
    assert result.agree and not result.notes
    assert result.after.model_dump(include=set(expected)) == expected


@pytest.mark.parametrize(
    ("given", "field", "words"),
    [
        (("halve", of(1, kind="i32"), of(1), 1), "arguments.0", "of f32, not i32"),
        (("halve", of(1), "text", 1), "arguments.1", "`const int *` takes a buffer of i32"),
        (("halve", of(1, 2), of(1), 2), "arguments.1", "past the end of the buffer `in`"),
        (("next", "PINK", 0), "arguments.0", "not 'PINK'"),
    ],
)
def test_a_wrong_argument_is_named(call, given, field, words):
    with pytest.raises(IrforgeError) as refusal:
        call(*given)
    assert refusal.value.members["field"] == field
    assert words in refusal.value.detail


def test_references_have_their_types(call):
    source = """static unsigned short kept;
    extern "C" unsigned short &keep(unsigned &x, bool *b) { *b = !*b; return kept = --x; }"""
    result = call("keep", of(0), of(False), source=source, language="c++")
    assert (result.after.contents, result.after.buffers) == (["65535"], [[str(2**32 - 1)], ["1"]])
    assert [each.type for each in result.prototype.parameters] == ["unsigned int &", "bool *"]


def test_ir_has_its_debug_info_or_says_that_it_guesses(client):
    def types(ir):
        parameters = client.prototype(ir.encode(), "halve").parameters
        return [(each.number, each.guessed) for each in parameters]

    exact = clang(TYPED, "-g", "-S", "-emit-llvm", "-o-")
    assert types(exact) == [("f32", False), ("i32", False), ("i32", False)]
    bare = front_end(TYPED)
    assert types(bare) == [("f32", True), ("i32", True), ("i32", True)]
    result = client.run(bare.encode(), "halve", [of(1, kind="u32"), of(1), 1])
    assert result.notes == ["`%0` was given u32, but the code uses it as f32."]


def test_addresses_are_not_compared_but_the_numbers_beside_them_are(call):
    result = call("push", of(0, 2**40, kind="u64"))
    assert result.agree and "not compared" in result.notes[0]
    assert result.after.buffers == [["address", str(2**40 + 1)]]
    assert result.after.contents == ["address"] * 8 + ["7"] + ["0"] * 7


def test_std_strings_and_classes_of_numbers(call):
    source = """#include <string>
    struct Pair { Pair(); double a, b; };
    extern "C" std::string join(const std::string &a, std::string b, std::string &c, Pair &p) {
      c = std::to_string(int(p.a + p.b));
      return a + b;
    }"""
    result = call(
        "join", "", "long enough for the heap", "!", "", of(1.5, 2.5), source=source, language="c++"
    )
    assert result.agree and result.prototype.parameters[0].holds_result
    joined, _, _, changed, _ = result.after.buffers
    assert (bytes(map(int, joined)), changed) == (b"long enough for the heap!", [str(ord("4"))])


def test_exit_statuses_are_compared(call):
    result = call("overflow", 2**31 - 1)
    assert (result.agree, result.before.exit_status, result.after.exit_status) == (False, 0, 1)


@pytest.mark.parametrize("language", PROGRAMS)
def test_a_program_does_as_it_does_natively(call, language, tmp_path):
    source, argv, stdin = PROGRAMS[language], ["a b", "", "é"], "3 4\n" + " " * 60_000 + "5"
    clang(source, "-o", tmp_path / "program", "-lstdc++", language=language)
    native = subprocess.run(
        [tmp_path / "program", *argv], input=stdin, text=True, capture_output=True, check=False
    )
    result = call("main", source=source, language=language, argv=argv, stdin=stdin)
    assert result.agree
    assert (result.after.exit_status, result.after.printed) == (native.returncode, native.stdout)


@pytest.mark.parametrize(
    ("before", "after", "cold", "faster"),
    [
        ([100, 101, 900, 99, 100], [50, 51, 50], False, "after"),
        ([100, 100, 100], [104, 104, 104], False, None),
        ([100, 200, 300], [250, 260, 270], False, None),
        ([3000], [1000], True, None),
        ([1e8], [3e8], True, "before"),
    ],
)
def test_a_side_is_faster_only_beyond_the_noise(before, after, cold, faster):
    sides = [
        RunSide(value=None, buffers=[], printed="", **timing.summarize(times, cold=cold))
        for times in (before, after)
    ]
    assert timing.faster(*sides) == faster
