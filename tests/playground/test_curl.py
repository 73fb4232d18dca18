"""Each view's copied command is run in a shell, and prints what the view shows."""

import subprocess

from playwright.sync_api import expect

from tests.playground.driving import write

SOURCE = """int halve(int n) { return n / 2; }
void fill(int *a, int n) {  // It's "quoted", with $HOME and `pwd`.
  for (int i = 0; i < n; i++) a[i] = 7;
}
"""


def copied(ui):
    ui.settle()
    ui.page.evaluate("navigator.clipboard.writeText('')")
    ui.press("Copy as curl")
    expect(ui.toast).to_contain_text("Copied the command")
    command = ui.page.evaluate("navigator.clipboard.readText()")
    ui.press("Dismiss")
    return command


def printed(ui):
    done = subprocess.run(["bash"], input=copied(ui), capture_output=True, text=True)
    assert done.stderr == ""
    return done.stdout


def test_each_view_gives_its_own_command(visit):
    ui = visit()
    ui.open("mine.cpp", SOURCE)
    expect(ui.output).to_contain_text("halve")
    assert "\n  %div = sdiv i32 %n, 2\n" in (whole := printed(ui))
    assert "@fill(int*, int)" in whole

    ui.show("Remarks")
    assert "3: passed: loop-vectorize: vectorized loop" in printed(ui)

    ui.show("Graph")
    ui.choose("halve(int)")
    assert (both := printed(ui)).count("define ") == 2
    assert (both.count("alloca"), "fill" in both) == (1, False)

    ui.show("Passes")
    ui.rows.filter(has_text="sroa").first.click()
    assert "\n-  %n.addr = alloca i32" in printed(ui)

    ui.show("Compare")
    write(ui.rival.get_by_role("textbox", name="Pipeline"), "O0")
    expect(ui.diff).to_contain_text("alloca")
    assert "\n+  %n.addr = alloca i32" in printed(ui)
    ui.choose("All functions")
    ui.panel.get_by_role("button", name="Remarks lost").click()
    assert "vectorized loop" in printed(ui)

    ui.show("Run")
    ui.choose("halve(int)")
    ui.panel.get_by_role("textbox").first.fill("85")
    assert printed(ui).startswith("agree: true\nbefore: 42 in ")


def test_a_refusal_is_printed_as_its_message(visit):
    ui = visit(statuses=[422])
    ui.open("mine.c", SOURCE.replace("n / 2", "missing"))
    expect(ui.alert).to_contain_text("missing")
    done = subprocess.run(["sh"], input=copied(ui), capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (5, "")
    assert done.stderr.startswith("<source>:1:27: error: use of undeclared identifier 'missing'\n")
