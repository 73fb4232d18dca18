"""The Remarks view, the notes beside the source, and the HTML report."""

import json
import subprocess

from playwright.sync_api import expect

from tests.playground.driving import write
from tests.support import farm

LOOPS = """float energy(const float *v, int n) {
  float total = 0;
  for (int i = 0; i < n; i++)
    total += v[i] * v[i];
  return total;
}
void shift(int *restrict a, int n) {
  for (int i = 0; i < n; i++) a[i] >>= 1;
}
"""
ACCUMULATE = """#include <numeric>
float mass(const float *v, int n) {
  return std::accumulate(v, v + n, 0.0f);
}
"""
REASON, REMEDY = "reorder floating-point operations", "-ffast-math"


def test_a_verdict_comes_with_its_reason_and_remedy(visit):
    ui = visit()
    ui.open("energy.c", LOOPS)
    lines = ui.source.locator(".cm-line")
    ui.show("Remarks")
    refused = ui.rows.filter(has_text="loop not vectorized")
    for shown in (lines.nth(2).locator(".note.verdict"), refused):
        expect(shown).to_contain_text(f"{REASON} (line 4)")
        expect(shown).to_contain_text(REMEDY)
    refused.click()
    expect(ui.source.locator(".linked")).to_contain_text("for (int i")

    ui.press("Assembly")
    ui.panel.get_by_role("button", name="analysis").click()
    passes = ui.panel.get_by_label("Pass", exact=True)
    expect(passes).to_contain_text("asm-printer")
    expect(ui.source.locator(".note.analysis")).to_have_count(0)
    passes.select_option("asm-printer")
    expect(ui.rows.first).to_contain_text("asm-printer")
    expect(ui.source.locator(".note.passed, .note.missed")).to_have_count(0)

    passes.select_option("")
    ui.press("IR")
    ui.open("empty.ll", "define void @f() {\n  ret void\n}")
    expect(ui.panel).to_contain_text("No pass made a remark")
    ui.settings.get_by_label("Toolchain").select_option("llvmlite")
    expect(ui.panel).to_contain_text("There are no remarks here")


def test_library_code_is_remarked_on_only_where_it_was_inlined(visit):
    ui = visit()
    ui.open("mass.cpp", ACCUMULATE)
    ui.show("Remarks")
    expect(ui.source.locator(".cm-line").nth(2).locator(".verdict")).to_contain_text(REASON)
    expect(ui.rows.filter(has_text="inlined into 'mass(float const*, int)'")).to_have_count(1)
    expect(ui.rows.filter(has_not_text="line 3")).to_have_count(0)
    write(ui.source, "#include <algorithm>\nvoid order(int *v, int n) { std::sort(v, v + n); }")
    expect(ui.rows.first).to_contain_text("line 2")
    expect(ui.rows.filter(has_not_text="line 2")).to_have_count(0)
    ui.panel.get_by_label("Library code").check()
    ui.panel.get_by_role("listbox", name="Remarks").press("End")
    expect(ui.rows.last).not_to_contain_text("line 2")


def test_the_html_report_explains_and_searches(browser, service, tmp_path):
    request = {"source": LOOPS, "language": "c", "remarks": True, "source_lines": True}
    answer = service.post("/v1/compile", json=request | {"emit": ["asm"]}).json()
    saved = {"version": 1, "directory": str(tmp_path), "source": "physics.c", "output": "a.o"}
    text = json.dumps(saved | {"remarks": answer["remarks"]}).replace("<source>", "physics.c")
    (tmp_path / "physics.c").write_text(LOOPS)
    (tmp_path / "saved.json").write_text(text)
    subprocess.run(
        [farm.IRFORGE, "remarks", "saved.json", "-o", "a.html"], cwd=tmp_path, check=True
    )
    with browser.new_context() as context:
        page = context.new_page()
        page.set_content((tmp_path / "a.html").read_text())
        refused = page.locator("p", has_text="loop not vectorized")
        expect(refused.locator(".reason")).to_contain_text(REASON)
        expect(refused.locator(".remedy")).to_contain_text(REMEDY)
        expect(page.get_by_role("main")).not_to_contain_text("asm-printer")
        page.get_by_label("statistics").check()
        expect(page.get_by_role("main")).to_contain_text("asm-printer")
        for words, refusals in [("physics.c", 1), ("loop-vectorize", 1), (">>= 1", 0)]:
            page.get_by_label("Search").fill(words)
            expect(page.locator("p", has_text="vectorized loop")).to_have_count(1)
            expect(refused).to_have_count(refusals)
