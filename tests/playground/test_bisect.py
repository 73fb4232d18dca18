"""The button that finds the pass."""

from playwright.sync_api import expect

OVERFLOW = """int grows(int x) {
  int next = x + 1;
  return next > x;
}
"""


def test_one_click_names_the_pass_after_a_run_and_after_a_crash(visit):
    ui = visit(statuses=[422])
    finding = ui.page.get_by_role("region", name="The pass at fault")
    ui.paste(OVERFLOW, "C")
    ui.show("Run")
    ui.press("Run")
    expect(ui.panel.get_by_role("status")).to_contain_text("The results agree.")
    expect(finding).to_have_count(0)

    ui.panel.get_by_role("textbox", name="int x", exact=True).fill("2147483647")
    ui.press("Run")
    ui.press("Find the pass")
    expect(finding).to_contain_text("early-cse on grows")
    expect(finding).to_contain_text("The usual cause is undefined behaviour")
    expect(ui.diff).to_contain_text("ret i32 1")
    expect(finding.get_by_role("button", name="Line 3")).to_be_visible()

    ui.pipeline.fill("sroa,trigger-crash-function")
    expect(finding).to_have_count(0)
    ui.show("Output")
    ui.press("Find the pass")
    expect(finding).to_contain_text("fails at step 2: trigger-crash-function on grows")
