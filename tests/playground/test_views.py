"""The timeline, remarks, graph, Compare and Run."""

import re

from playwright.sync_api import expect

from tests.playground.driving import write


def test_each_example_shows_its_pass_at_work(visit):
    ui = visit()
    for title, output, remark in [
        ("swift-licm", "fail.hoisted", "swift-licm"),
        ("combine-muladd", "vfmadd", "combine-muladd"),
        ("merge-load-store", "store <4 x float>", "merge-load-store"),
        ("gep-propagation", "%p.offset = phi i64", "gep-propagation"),
        ("julia-gpu", "define ptx_kernel", "julia-alloc-opt"),
        ("C:", "<4 x i32>", "loop-vectorize"),
        ("C++", "squares:", "inline"),
    ]:
        ui.example(title)
        expect(ui.output).to_contain_text(output)
        expect(ui.source.locator(".note.passed", has_text=remark).first).to_be_attached()
        for view in ("Passes", "Compare"):
            ui.show(view)
            expect(ui.diff.locator(".added, .removed").first).to_be_attached()
        ui.show("Output")


def test_remarks_stand_beside_their_lines_and_can_be_filtered(visit):
    ui = visit()
    ui.example("C:")
    lines = ui.source.locator(".cm-line")
    expect(lines.nth(5).locator(".note.passed")).to_contain_text("loop-vectorize")
    expect(lines.nth(12).locator(".note.missed")).to_contain_text("loop-vectorize")

    ui.show("Remarks")
    ui.panel.get_by_label("Pass", exact=True).select_option("loop-vectorize")
    for kind in ("passed", "missed"):
        ui.panel.get_by_role("button", name=kind).click()
    expect(ui.source.locator(".note.passed, .note.missed")).to_have_count(0)
    ui.rows.filter(has_text="floating-point").click()
    expect(ui.source.locator(".linked")).to_contain_text("sum += a[i];")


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
    ui.rival.get_by_label("Toolchain").select_option("llvmlite")
    ui.settle()
    expect(ui.alert).to_have_count(0)
