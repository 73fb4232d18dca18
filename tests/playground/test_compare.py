"""The Compare view."""

import re

from playwright.sync_api import expect

from tests.playground.driving import write

CALLS = """void out(int);
static inline int tiny(int x) { return x + 1; }
void medium(int x) { out(x); out(x + 1); out(x + 2); }
int caller(int n) {
  medium(n);
  return tiny(n);
}
"""
# `dce` removes the first instruction, which moves every number.
NUMBERED = """define i32 @f(i32 %0, i32 %1) {
  %3 = xor i32 %0, 77
  %4 = add i32 %0, 1
  %5 = mul i32 %1, 3
  %6 = icmp eq i32 %4, %5
  br i1 %6, label %7, label %8
7:
  ret i32 %4
8:
  ret i32 %5
}
"""
# `instcombine` swaps the targets of the branch, and so changes only numbers on that line.
NEGATED = """declare void @g(i32)
define void @f(i1 %0) {
  %2 = xor i1 %0, true
  br i1 %2, label %3, label %4
3:
  call void @g(i32 1)
  ret void
4:
  call void @g(i32 2)
  ret void
}
"""
# `globaldce` removes the first function, which moves the labels, attributes and metadata of `kept`.
UNUSED = """declare void @g()
define internal i32 @unused(ptr %p) cold {
  %v = load i32, ptr %p, !range !0
  ret i32 %v
}
define void @kept(ptr %p) nounwind {
  br label %again
again:
  call void @g()
  %v = load i32, ptr %p, !range !1
  %more = icmp eq i32 %v, 5
  br i1 %more, label %again, label %done
done:
  ret void
}
!0 = !{i32 0, i32 2}
!1 = !{i32 0, i32 9}
"""


def compare(ui, name, source, a, b):
    ui.open(name, source)
    ui.show("Compare")
    for editor, text in [(ui.pipeline, a), (ui.rival.get_by_role("textbox", name="Pipeline"), b)]:
        write(editor, text)
        editor.press("Escape")  # The list of completions would cover the view.


def test_compare_gives_the_diff_the_sizes_and_the_remarks(visit):
    ui = visit()
    ui.example("combine-muladd")
    ui.show("Compare")
    expect(ui.diff.locator(".removed")).to_contain_text(["vfmadd"])
    expect(ui.diff.locator(".added")).to_contain_text(["vmulsd", "vaddsd"])
    ui.press("Remarks lost: 2")
    expect(ui.rows).to_contain_text(["may now be fused", "not fused"])
    ui.press("Swap")
    ui.press("Remarks gained: 2")
    expect(ui.pipeline).to_have_text("no passes")

    write(ui.source, "define void @f() {\n  ret void\n}")
    ui.press("Copy of A")
    ui.press("Diff")
    expect(ui.panel).to_contain_text("A and B are the same")
    ui.rival.get_by_label("Target").select_option("aarch64-linux-gnu")
    expect(ui.panel.get_by_role("definition").first).to_have_text("1 → 4 +3")
    ui.press("Sizes")
    expect(ui.rows).to_have_text(["f1 → 4 +31 → 1 0"])
    ui.rival.get_by_label("Toolchain").select_option("llvmlite")
    ui.press("Remarks lost")
    expect(ui.panel).to_contain_text("There are no remarks in B")
    expect(ui.alert).to_have_count(0)


def test_only_an_inlining_that_stopped_is_lost(visit):
    ui = visit()
    compare(ui, "calls.c", CALLS, "default<O2>", "default<Oz>")
    ui.panel.get_by_role("button", name="Remarks lost").click()
    expect(ui.rows.filter(has_text="inlined into")).to_have_text([re.compile("'medium' inlined")])
    ui.press("Sizes")
    expect(ui.rows.first).to_contain_text("caller")
    ui.rows.first.click()
    expect(ui.diff.locator(".added", has_text="call void @medium")).to_have_count(1)
    expect(ui.diff).not_to_contain_text("define dso_local void @medium")


def test_a_failed_or_late_side_is_never_mixed_with_the_other(visit):
    ui = visit(statuses=[422])
    compare(ui, "numbered.ll", NUMBERED, "verify", "dce")
    instructions = ui.panel.get_by_role("definition").nth(1)
    expect(instructions).to_have_text(re.compile("^7 → 6 "))

    held = []
    ui.page.route(
        "**/v1/listing",
        lambda route: held.append(route) if "dce" in route.request.post_data else route.fallback(),
    )
    with ui.page.expect_response(lambda answer: '"object"' in (answer.request.post_data or "")):
        ui.source.press("Control+End")
        ui.page.keyboard.insert_text("define void @more() { ret void }")
    expect(ui.page.get_by_role("contentinfo")).not_to_contain_text("Compiling")
    expect(instructions).to_have_text(re.compile("^7 → 6 "))
    expect(ui.panel.locator(".outdated").get_by_role("definition")).to_have_count(3)
    ui.page.unroute("**/v1/listing")

    write(ui.rival.get_by_role("textbox", name="Pipeline"), "nonsense")
    expect(ui.panel.get_by_role("region", name="B failed", exact=True)).to_contain_text("nonsense")
    expect(ui.panel.get_by_role("definition")).to_have_count(0)
    expect(ui.diff).to_have_count(0)


def test_renumbering_is_hidden_and_real_changes_are_not(visit):
    ui = visit()
    compare(ui, "numbered.ll", NUMBERED, "verify", "dce")
    changed = ui.diff.locator(".added, .removed")
    expect(changed).to_have_text([re.compile("xor i32 %0, 77")])
    ui.panel.get_by_label("Renumbering").check()
    expect(changed.filter(has_text="mul")).to_have_count(2)
    ui.panel.get_by_label("Renumbering").uncheck()

    compare(ui, "negated.ll", NEGATED, "verify", "instcombine")
    expect(changed.filter(has_text="xor i1")).to_have_count(1)
    branches = changed.filter(has_text="br i1").all_inner_texts()
    old, new = (re.findall(r"label (%[^,\s]+)", branch) for branch in branches)
    assert old == new[::-1]


def test_attributes_metadata_and_assembly_labels_may_move(visit):
    ui = visit()
    compare(ui, "unused.ll", UNUSED, "verify", "globaldce")
    expect(ui.diff.locator(".removed", has_text="@unused")).to_have_count(1)
    expect(ui.diff.locator(".added")).to_have_count(0)
    ui.choose("kept")
    expect(ui.panel).to_contain_text("Only the numbering differs")
    ui.press("Assembly")
    ui.panel.get_by_label("Unchanged lines").check()
    expect(ui.diff).to_contain_text(".LBB0_1")
    expect(ui.panel).to_contain_text("Only the numbering differs")

    # The function's own lines stay the same, and only its group of attributes changes.
    ui.press("IR")
    compare(ui, "leaf.ll", "define void @leaf() nounwind { ret void }", "verify", "function-attrs")
    ui.choose("leaf")
    expect(ui.diff.locator(".added", has_text="attributes #0")).to_contain_text("memory(none)")
