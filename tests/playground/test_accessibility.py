import pytest
from playwright.sync_api import expect

from scripts.playground import SOURCE
from tests.playground.driving import write

VIEWS = ("Output", "Passes", "Remarks", "Graph", "Compare", "Run", "Shrink")


def load_axe(ui):
    ui.page.evaluate((SOURCE / "node_modules/axe-core/axe.min.js").read_text())


def assert_accessible(ui):
    found = ui.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    serious = [each for each in found if each["impact"] in ("serious", "critical")]
    assert [(node["html"], node["failureSummary"]) for v in serious for node in v["nodes"]] == []
    assert ui.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 1280), ("light", 360)])
def test_every_view_passes_axe_and_fits_the_screen(visit, scheme, width):
    ui = visit(statuses=[422], color_scheme=scheme, viewport={"width": width, "height": 640})
    load_axe(ui)
    ui.press("More")
    for view in VIEWS:
        ui.show(view)
        if view == "Run":
            ui.press("Run")
            expect(ui.panel.get_by_role("table")).to_be_visible()
        assert_accessible(ui)
    ui.show("Run")
    write(ui.source, "define nonsense")
    expect(ui.alert).to_be_visible()
    assert_accessible(ui)
    ui.press("API key")
    assert_accessible(ui)


def test_the_keyboard_reaches_every_view(visit):
    ui = visit()
    keyboard, selected = ui.page.keyboard, ui.page.get_by_role("tab", selected=True)
    ui.source.focus()
    keyboard.press("Tab")
    keyboard.press("ArrowLeft")
    expect(ui.page.get_by_role("separator")).to_have_attribute("aria-valuenow", "39")
    keyboard.press("Tab")
    for view in VIEWS:
        expect(selected).to_contain_text(view)
        expect(selected).to_be_focused()
        keyboard.press("ArrowRight")
    keyboard.press("Alt+6")
    ui.panel.get_by_role("textbox").first.press("Enter")
    expect(ui.panel).to_contain_text("The results agree.")


def test_a_chosen_theme_outweighs_the_system_and_stays(visit):
    ui = visit(color_scheme="light")
    ui.page.get_by_label("Theme").select_option("dark")
    ui.page.reload()
    expect(ui.page.locator("body")).to_have_css("background-color", "rgb(20, 22, 27)")
