"""The Shrink view."""

import re

from playwright.sync_api import expect

from irforge.models import CompileOptions, Recipe
from tests.playground.driving import write
from tests.playground.test_accessibility import assert_accessible, load_axe
from tests.playground.test_curl import printed
from tests.support.cluster import until
from tests.support.shrinks import TRIALS, fresh_source, slow_source


def begin(ui, source, trials):
    ui.open("mine.c", source)
    ui.show("Shrink")
    ui.panel.get_by_label("Trials").fill(str(trials))
    with ui.page.expect_response("**/v1/jobs") as accepted:
        ui.press("Shrink")
    return accepted.value


def saved(ui, button):
    with ui.page.expect_download() as download:
        ui.press(button)
    return download.value.suggested_filename, download.value.path().read_bytes()


def test_a_search_lists_its_savings_and_offers_what_it_found(visit, client):
    ui, source = visit(statuses=[422]), fresh_source()
    begin(ui, source, "many")
    expect(ui.alert).to_contain_text("“Trials”")
    begin(ui, source, TRIALS)
    expect(ui.panel.get_by_role("status")).to_contain_text("fewer than -Oz")
    expect(ui.panel.get_by_role("table", name="by function")).to_contain_text("sum1")
    found = client.shrink(source.encode(), CompileOptions(language="c"), trials=TRIALS).shrink
    choices = ui.panel.get_by_role("table", name="by choice")
    expect(choices).to_contain_text(found.choices[0].description)
    sizes = f"from {found.before} to {found.after} bytes"
    expect(ui.panel.get_by_role("img", name=sizes)).to_be_visible()
    assert printed(ui).startswith(f"{found.before} -> {found.after} bytes\n")
    load_axe(ui)
    assert_accessible(ui)

    name, recipe = saved(ui, "Save the recipe")
    assert name == "mine.recipe.json"
    replay = CompileOptions(language="c", recipe=Recipe.model_validate_json(recipe))
    content = client.compile_to("object", source.encode(), replay)
    assert saved(ui, "Save the object") == ("mine.o", content)
    write(ui.source, "int x;")
    expect(ui.panel).to_contain_text("have changed since this search began")
    expect(ui.page.get_by_role("button", name="Save the object")).to_have_count(0)


def test_a_search_is_drawn_as_it_runs_and_ends_with_cancel_or_the_page(visit, client):
    ui, source = visit(), slow_source()
    job = begin(ui, source, 2000).json()["id"]
    expect(ui.panel.get_by_role("img", name="Size against trials")).to_be_visible()
    ui.page.get_by_role("tab", name="Output").click()
    ui.page.get_by_role("tab", name="Shrink").click()
    expect(ui.panel.get_by_role("status")).to_have_text(re.compile(r"Searching… \d+ of 2,000"))
    ui.press("Cancel")
    expect(ui.panel.get_by_role("status")).to_contain_text("Cancelled.")
    assert client.wait(job, timeout=10).status == "cancelled"

    with ui.page.expect_response("**/v1/jobs/*?wait=*") as looked:
        ui.press("Shrink")
    ui.page.reload()
    until(lambda: client.job(looked.value.url.split("/")[-1][:32]).status == "cancelled", 10)
