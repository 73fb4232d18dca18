"""Readable names, the function picker, and functions that the output lacks."""

import re

from playwright.sync_api import expect

from scripts.playground import SOURCE
from tests.playground.test_accessibility import assert_accessible

SHAPES = """#include <algorithm>
static int cube(int x) { return x * x * x; }
static int volume(int x) { return cube(x) + 1; }
namespace geo {
int area(int side) { return volume(side) + 7001; }
double area(double side) { return side * 7002; }
}
void order(int *p, int n) { std::sort(p, p + n); }
const char *label() { return "_Z5labelv"; }
"""
INSTANCES = """source_filename = "shape.1f2e-cgu.0"
define i32 @_ZN4core3cmp3max17h0000000000000000E() { ret i32 7000 }
define i32 @_ZN5shape4area17h2222222222222222E() { ret i32 7001 }
define i32 @_ZN5shape4area17h1111111111111111E() { ret i32 7002 }
define i32 @_RINvCs1a_5shape4ringhEB2_() { ret i32 7003 }
define internal i32 @unused() { ret i32 7004 }
"""


def picker(ui):
    return ui.panel.get_by_role("combobox", name="Function", exact=True)


def choices(ui):
    return ui.page.get_by_label("Choices").get_by_role("option")


def test_the_output_leads_with_the_users_functions_and_their_names(visit):
    ui = visit()
    ui.open("shapes.cpp", SHAPES)
    expect(ui.output.locator(".cm-line").nth(1)).to_contain_text('@"geo::area(int)"(i32')
    whole = ui.panel.get_by_role("checkbox", name=re.compile(r"with \d+ library functions?$"))
    expect(whole).not_to_be_checked()
    ui.press("Assembly")
    expect(ui.output.locator(".cm-line").first).to_have_text("geo::area(int):")

    ui.choose("geo::area(double)")
    expect(ui.output).to_contain_text("mulsd")
    expect(ui.output).not_to_contain_text("geo::area(int)")
    ui.panel.get_by_label("Demangle").uncheck()
    expect(ui.output).to_contain_text("_ZN3geo4areaEd:")
    ui.panel.get_by_label("Demangle").check()

    ui.choose("All functions")
    ui.panel.get_by_text("2 functions inlined and dropped").click()
    expect(ui.panel).to_contain_text("volume(int) was inlined into geo::area(int)")
    ui.choose("cube(int)")
    expect(ui.panel).to_contain_text("cube(int) was inlined into geo::area(int)")
    ui.press("geo::area(int)")
    expect(ui.output).to_contain_text("7002")
    expect(picker(ui)).to_have_value("geo::area(int)")

    picker(ui).press("ArrowDown")
    own = ["All", "cube", "volume", "area(int)", "area(double)", "order", "label"]
    expect(choices(ui)).to_contain_text([*own, "library functions"])
    expect(choices(ui)).to_have_count(len(own) + 1)
    ui.page.evaluate((SOURCE / "node_modules/axe-core/axe.min.js").read_text())
    assert_accessible(ui)
    picker(ui).press_sequentially("LOOP introsort")
    expect(choices(ui)).to_have_text([re.compile(r"std::__introsort_loop<.*library$")])
    picker(ui).press("Enter")
    expect(ui.output).to_contain_text(re.compile(r"^void std::__introsort_loop<"))
    expect(picker(ui)).to_have_value(re.compile("^…::__introsort_loop<"))


def test_the_standard_librarys_default_arguments_are_left_out(visit):
    source = """#include <map>
    #include <string>
    using Ages = std::map<std::string, int>;
    void f(Ages &, std::map<int, int, std::less<void>> &) {}"""
    ui = visit()
    ui.open("ages.cpp", source)
    name = "f(std::map<std::string, int>&, std::map<int, int, std::less<void>>&)"
    expect(ui.output).to_contain_text(f'@"{name}"')


def test_a_string_that_looks_like_a_symbol_stays(visit):
    ui = visit()
    ui.open("label.cpp", SHAPES.splitlines()[-1])
    expect(ui.output).to_contain_text('@"label()"()')
    expect(ui.output).to_contain_text('c"_Z5labelv\\00"')
    ui.press("Assembly")
    expect(ui.output).to_contain_text(re.compile(r'label\(\):.*\.asciz\s+"_Z5labelv"'))


def test_rust_instances_stay_apart_and_the_choice_holds_in_every_view(visit):
    ui = visit()
    ui.open("shape.ll", INSTANCES)
    expect(ui.output).to_contain_text('@"shape::ring::<u8>"')
    expect(ui.output).not_to_contain_text("7000")
    ui.panel.get_by_label("Whole listing, with 1 library function").check()
    expect(ui.output).to_contain_text('@"core::cmp::max"')
    ui.choose("unused")
    expect(ui.panel).to_contain_text("unused was not inlined")
    ui.choose("shape::area [2]")
    expect(ui.output).to_contain_text("7002")
    expect(ui.output).not_to_contain_text("7001")
    for view in ("Passes", "Graph", "Run"):
        ui.show(view)
        expect(picker(ui)).to_have_value("shape::area [2]")
        expect(ui.panel).not_to_contain_text("_ZN")


def test_a_link_that_names_a_function_for_run_hides_no_other(visit, service):
    source = "int twice(int x) { return x * 2; }\nint main(void) { return 7001; }"
    state = {"version": 1, "language": "c", "source": source, "function": "twice"}
    ui = visit(f"/#{service.post('/v1/shares', json=state).json()['id']}")
    expect(ui.output).to_contain_text(re.compile("@twice.*7001"))
    ui.show("Run")
    expect(picker(ui)).to_have_value("twice")


def test_a_refusal_names_the_function_readably(visit):
    ui = visit(statuses=[422])
    ui.open("pair.ll", "define void @_Z4take4Pair({ i32, i32 } %pair) { ret void }")
    ui.show("Run")
    expect(ui.alert).to_contain_text("take(Pair)")


def test_an_output_without_functions_says_why(visit):
    ui = visit()
    note = ui.panel.get_by_role("note")
    for name, source, remedy in [
        ("a.c", "static int f(int x) { return x; }", "Remove “static”"),
        ("b.cpp", "template <class T> T f(T x) { return x; }", "until it is instantiated"),
        ("c.cpp", "inline int f(int x) { return x; }", "inline or constexpr function"),
        ("d.ll", "define internal void @f() { ret void }", "from its “define” line"),
    ]:
        ui.open(name, source)
        expect(note).to_contain_text(remedy)
    ui.open("a.c", "static int f(int x) { return x; }")
    for view in ("Graph", "Run", "Output"):
        ui.show(view)
        expect(note.first).to_contain_text("Remove “static”")
    ui.open("e.c", "int f(int x) { return x; }")
    expect(ui.output).to_contain_text("ret i32 %x")
    expect(note).to_have_count(0)
