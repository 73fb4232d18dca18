"""The Passes view."""

import random
import re

from playwright.sync_api import expect

from tests.playground.driving import write

LEDGER = """static int fee(int cents) { return cents / 40; }
int settle(int *balance, int *log, int cents) {
  *balance = 777;
  *balance = cents - fee(cents);
  return cents * 8;
}
void clear(int *balance) { *balance = 0; }
"""


def on_passes(visit, source=LEDGER, language="C", **options):
    ui = visit(**options)
    ui.paste(source, language)
    ui.show("Passes")
    ui.search = ui.panel.get_by_label("Find a pass or code")
    ui.heading = ui.panel.locator(".diff .heading")
    ui.fate = ui.panel.locator(".fate[role=status]")
    ui.chosen = ui.rows.and_(ui.page.locator("[aria-selected=true]"))
    return ui


def test_the_back_end_would_refuse_the_example_that_turns_it_off(visit):
    ui = visit(statuses=[422])
    ui.example("gep-propagation")
    ui.show("Passes")
    ui.page.get_by_label("Back end").check()
    expect(ui.page.get_by_text("unsupported GC: ark").first).to_be_visible()


def test_the_timeline_lists_changes_and_loads_each_diff(visit):
    ui = visit()
    ui.example("combine-muladd")
    ui.show("Passes")
    expect(ui.rows.first).to_have_text(re.compile(r"combine-muladd0axpy[\d.]+ [µm]s"))
    expect(ui.diff.locator(".removed")).to_have_text("%product = fmul double %a, %x")
    expect(ui.diff.locator(".added .changed")).to_have_text("contract")

    ui.choose("kept")
    expect(ui.rows.filter(has_text="axpy")).to_have_count(0)
    ui.panel.get_by_label("Steps").press("End")
    expect(ui.rows.last).to_have_attribute("aria-selected", "true")
    expect(ui.rows.last).to_contain_text("back end")
    ui.panel.get_by_label("Unchanged lines").check()
    expect(ui.diff).to_contain_text("VMULSD")

    ui.panel.get_by_label("Back end").uncheck()
    expect(ui.panel).to_contain_text("No pass changed kept.")
    ui.choose("All functions")
    expect(ui.rows).to_have_text([re.compile("combine-muladd")])
    ui.panel.get_by_label("Find a pass").fill("gvn")
    expect(ui.panel).to_contain_text("No pass matches")


def test_a_diff_holds_both_sides_exactly(visit, service):
    choices = random.Random(1)
    stores = [f"  store volatile i32 {choices.choice([1, 2, 3])}, ptr %p" for _ in range(12)]
    lines = [
        line.replace("volatile ", "") if choices.random() < 0.5 else line for line in stores * 2
    ]
    ir = "\n".join(["define void @f(ptr %p) {", *lines, "  ret void", "}"])
    request = {"ir": ir, "pipeline": "dse", "trace": True}
    change = service.post("/v1/trace/0", json=request).json()

    ui = visit(viewport={"width": 1400, "height": 1000})
    ui.paste(ir)
    write(ui.pipeline, "dse")
    ui.show("Passes")
    ui.panel.get_by_label("Unchanged lines").check()
    for side, hidden in [("before", ".added"), ("after", ".removed")]:
        shown = ui.diff.locator(f".cm-line:not({hidden})")
        expect(shown).to_have_text(change[side].strip().splitlines())
    expect(ui.diff.locator(".added")).to_have_count(0)


def test_it_says_which_pass_removed_a_line_or_some_text(visit):
    ui = on_passes(visit)
    ui.source.get_by_text("777").click()
    ui.press("Which pass added or removed line 3?")
    expect(ui.fate).to_have_text(
        "Code of line 3 in settle is in the input, and is removed by early-cse."
    )
    expect(ui.diff.locator(".removed.sought")).to_contain_text("store i32 777")

    ui.search.fill("shl nsw")
    expect(ui.fate).to_have_text(
        "shl nsw in settle is added by instcombine, and stays until x86-isel makes machine code."
    )
    ui.diff.locator(".removed", has_text="mul nsw").click()
    ui.press("Which pass added or removed %mul?")
    expect(ui.rows).to_contain_text(["changes", "changes", "lowers"])

    ui.search.fill("no such code")
    expect(ui.panel).to_contain_text("none added, changed or removed no such code in settle")


def test_it_knows_the_names_of_print_changed(visit):
    ui = on_passes(visit, f"inline {LEDGER}")  # Its attributes say "inlinehint".
    for search, name, long_name in [
        ("InstCombinePass", "instcombine", "InstCombinePass"),
        ("sroa", "sroa", "SROAPass"),
        ("inline", "inline", "InlinerPass"),
        ("*** IR Dump After EarlyCSEPass on settle ***", "early-cse", "EarlyCSEPass"),
        ("DAG->DAG Instruction", "x86-isel", "X86 DAG->DAG Instruction Selection"),
    ]:
        ui.search.fill(search)
        expect(ui.heading).to_contain_text(f"{name} ({long_name})")
        expect(ui.rows.filter(has_not_text=long_name)).to_have_count(0)


def test_a_reload_and_a_link_keep_the_function_the_search_and_the_step(visit):
    ui = on_passes(visit)
    ui.choose("settle")
    ui.search.fill("balance")
    ui.rows.filter(has_text="x86-isel").click()
    expect(ui.heading).to_contain_text("x86-isel")
    ui.press("Share")
    expect(ui.toast).to_contain_text("Copied the link")
    link = ui.page.evaluate("navigator.clipboard.readText()")
    ui.page.reload()
    for each in (ui, visit("/#" + link.partition("#")[2])):
        expect(each.panel.locator(".heading")).to_have_text(re.compile("x86-isel.* on settle"))
        expect(each.panel.get_by_label("Find a pass or code")).to_have_value("balance")
        expect(each.rows.filter(has_text="clear")).to_have_count(0)


def test_a_slow_or_failed_step_leaves_the_old_diff_its_own_name(visit):
    ui = on_passes(visit, statuses=[422])
    ui.rows.filter(has_text="SROAPass").first.click()
    expect(ui.heading).to_contain_text("sroa")
    held = []
    ui.page.route(re.compile(r"/v1/trace/\d+$"), lambda route: held.append(route))
    with ui.page.expect_request(re.compile(r"/v1/trace/\d+$")):
        ui.rows.filter(has_text="EarlyCSEPass").first.click()
    expect(ui.chosen).to_contain_text("early-cse")
    expect(ui.heading).to_contain_text("sroa")
    expect(ui.panel.locator(".outdated .heading")).to_be_attached()
    held[0].fulfill(status=422, json={"code": "llvm_crash", "detail": "It broke."})
    expect(ui.alert).to_contain_text("It broke.")
    expect(ui.panel.locator(".stale .heading")).to_contain_text("sroa")
