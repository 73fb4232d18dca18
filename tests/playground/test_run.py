"""The view Run."""

import re

import pytest
from playwright.sync_api import expect

TYPED = """#include <stdlib.h>
#include <string.h>
enum mood { SAD, GLAD = 7 };
void halve(float *out, const int *in, int n) { while (n--) out[n] = in[n] / 2.f; }
unsigned char brighten(unsigned char c, unsigned *all) { *all -= 2; return c + 50; }
enum mood cheer(_Bool sunny) { return sunny ? GLAD : SAD; }
char *rest(const char *s) { return strcpy(malloc(strlen(s)), s + 1); }
"""
PROGRAM = r"""#include <stdio.h>
#include <stdlib.h>
int grows(int x) { return x + 1 > x; }
int main(int argc, char **argv) {
  int n = 0;
  scanf("%d", &n);
  printf("%s\ngrows: %d\nend\n", argv[argc - 1], grows(n));
  exit(0);
}
"""


@pytest.fixture
def ui(visit):
    opened = visit(statuses=[422])
    opened.show("Run")
    return opened


def run(ui, verdict):
    ui.press("Run")
    expect(ui.panel.get_by_role("status")).to_contain_text(f"The results {verdict}.")


def box(ui, name):
    return ui.panel.get_by_role("textbox", name=name, exact=True)


def cells(ui, row):
    header = ui.page.get_by_role("rowheader", name=row, exact=True)
    return ui.panel.get_by_role("row").filter(has=header).get_by_role("cell")


def test_the_examples_run(ui):
    for title, row, result in [
        ("swift-licm", "out", "20 40 60 80 100 120"),
        ("merge-load-store", "out", "0.5 0.25 0.125 0.5"),
        ("C:", "Returns", "70"),
        ("C++", "Returns", str(sum(i * i for i in range(1000)))),
    ]:
        ui.example(title)
        run(ui, "agree")
        expect(cells(ui, row)).to_have_text([result] * 2)
    expect(cells(ui, "Time")).to_have_text([re.compile(r"[\d.]+ [nµm]s ±")] * 2)


def test_arguments_and_results_have_the_types_of_the_source(ui):
    ui.open("typed.c", TYPED)
    expect(box(ui, "float *out")).to_have_value(re.compile(r"^f32\["))
    expect(box(ui, "const int *in")).to_have_value(re.compile(r"^i32\["))
    run(ui, "agree")
    expect(cells(ui, "out")).to_have_text(["0.5 1.0 1.5 2.0 5.0 6.0 7.0 8.0"] * 2)

    for function, texts, row, shown in [
        ("brighten", {"unsigned char c": "100"}, "Returns", "150"),
        ("brighten", {"unsigned int *all": "[1]"}, "all", str(2**32 - 1)),
        ("cheer", {"_Bool sunny": "true"}, "Returns", "GLAD (7)"),
        ("rest", {"const char *s": '"a, [b]"'}, "Returns", '", [b]" (allocation of 6 bytes)'),
    ]:
        ui.choose(function)
        for name, text in texts.items():
            box(ui, name).fill(text)
        run(ui, "agree")
        expect(cells(ui, row)).to_have_text([shown] * 2)


def test_a_wrong_argument_marks_its_box_and_goes_with_its_signature(ui):
    ui.open("typed.c", TYPED)
    out = box(ui, "float *out")
    for text, complaint in [
        ("i32[1, 2, 3, 4]", "`float *` takes a buffer of f32, not i32"),
        ("[1, lots]", "“lots” is not a number"),
        ("[1, 1e39]", "Element 1: "),
        ("*2", "past the end of the buffer `out`"),
    ]:
        out.fill(text)
        ui.press("Run")
        expect(out).to_have_accessible_description(re.compile(re.escape(complaint)))
        expect(ui.panel.locator("[aria-invalid=true]")).to_have_count(1)
        expect(ui.panel).not_to_contain_text("arguments.")

    ui.source.press("Control+Home")
    ui.page.keyboard.insert_text("// The signature stays.\n")
    expect(ui.alert).to_have_count(0)
    ui.settle()
    expect(out).to_have_value("*2")
    ui.page.keyboard.insert_text("#define float double\n")
    expect(box(ui, "double *out")).to_have_value(re.compile(r"^f64\["))


def test_ir_says_which_types_are_guesses(ui):
    ui.open("a.ll", "define zeroext i8 @f(ptr %p) { %v = load i8, ptr %p  ret i8 %v }")
    expect(ui.panel).to_contain_text("No debug info gives the type of p, so it is a guess")
    box(ui, "ptr p").fill("u8[150]")
    run(ui, "agree")
    expect(cells(ui, "Returns")).to_have_text(["150"] * 2)


def test_main_takes_a_command_line_and_input_and_differing_lines_are_marked(ui):
    ui.open("program.c", PROGRAM)
    box(ui, "Arguments").fill('one "and two"')
    run(ui, "agree")
    expect(ui.panel.get_by_label("Both print")).to_have_text("and two\ngrows: 1\nend\n")
    expect(cells(ui, "Exit status")).to_have_text(["0"] * 2)

    box(ui, "Standard input").fill(str(2**31 - 1))
    expect(ui.panel.get_by_role("status")).to_have_count(0)
    run(ui, "differ")
    expect(ui.panel.locator("mark")).to_have_text(["grows: 0", "grows: 1"])


@pytest.mark.parametrize(
    ("times", "faster", "said"),
    [
        ((500, 200), "after", "After is 2.5\N{MULTIPLICATION SIGN} faster."),
        ((100, 101), None, "Neither side is faster: the difference is within noise."),
    ],
)
def test_the_faster_side_is_named_first(ui, times, faster, said):
    def set_times(route):
        """To ones that no load on the machine can change."""
        result = route.fetch().json()
        result["before"]["nanoseconds"], result["after"]["nanoseconds"] = times
        route.fulfill(json=result | {"faster": faster})

    ui.page.route("**/v1/run", set_times)
    ui.open("twice.c", "long twice(long n) { return n + n; }")
    box(ui, "long n").fill(str(2**61 + 1))
    ui.press("Run")
    expect(ui.panel.get_by_role("status")).to_have_text(f"{said} The results agree.")
    expect(cells(ui, "Returns")).to_have_text([str(2**62 + 2)] * 2)
