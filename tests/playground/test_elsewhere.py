"""The main paths, in Firefox and behind a proxy with a path prefix."""

import re

import pytest
from marionette_driver import By, Wait
from marionette_driver.keys import Keys
from playwright.sync_api import expect

from scripts import playground
from tests.playground import elsewhere
from tests.playground.driving import Playground, write

SOURCE = "int weigh(int n) { int s = 0; for (int i = 0; i < n; i++) s += i ^ 4242; return s; }"
VIEWS = {
    "Passes": "SROA",
    "Remarks": "vectorized",
    "Graph": "vector.body",
    "Compare": "→",
    "Run": "agree",
    "Output": "@weigh",
}
EDITOR = "//*[@role='textbox'][@aria-label='Source']"


@pytest.fixture(scope="module")
def proxied(service, tmp_path_factory):
    with elsewhere.behind_proxy(service.base_url, tmp_path_factory.mktemp("proxy")) as url:
        yield url


def test_in_firefox(proxied, tmp_path):
    playground.build()
    with elsewhere.firefox(tmp_path) as firefox:

        def find(path):
            return firefox.find_element(By.XPATH, path)

        def shows(text, where="//*[@role='tabpanel']"):
            find(f"{where}[contains(., '{text}')]")

        def has_the_work():
            shows("4242", EDITOR)
            shows("@weigh")

        firefox.navigate(f"{proxied}/")
        find(EDITOR).click()
        firefox.actions.sequence("key", "keys").key_down(Keys.CONTROL).send_keys("a").key_up(
            Keys.CONTROL
        ).send_keys(SOURCE).perform()
        has_the_work()
        for view, text in VIEWS.items():
            find(f"//*[@role='tab'][contains(., '{view}')]").click()
            if view == "Run":
                find("//*[@role='tabpanel']//button[.='Run'][not(@disabled)]").click()
            shows(text)

        firefox.refresh()
        has_the_work()

        find("//button[.='Share']").click()
        Wait(firefox, 20).until(lambda _: "#" in firefox.get_url())
        link = firefox.get_url()
        firefox.switch_to_window(firefox.open("window", private=True)["handle"])
        firefox.navigate(link.replace("/#", "#"))
        has_the_work()


def test_behind_a_prefix(visit, browser, proxied):
    ui = visit(url=proxied)
    write(ui.source, SOURCE)
    expect(ui.output).to_contain_text("@weigh")
    for view, text in VIEWS.items():
        ui.show(view)
        if view == "Run":
            ui.panel.get_by_role("button", name="Run", exact=True).click()
        expect(ui.panel).to_contain_text(text)

    ui.page.reload()
    expect(ui.source).to_contain_text("4242")
    ui.press("Share")
    expect(ui.page).to_have_url(re.compile(f"{proxied}/#."))

    with browser.new_context() as context:
        page = context.new_page()
        page.goto(ui.page.url.replace("/#", "#"), wait_until="commit")
        expect(Playground(page).output).to_contain_text("@weigh")
        expect(page).to_have_url(ui.page.url)


def test_the_other_pages_behind_a_prefix(visit, proxied):
    ui = visit(url=proxied)
    ui.page.get_by_role("link", name="Builds", exact=True).click()
    expect(ui.page).to_have_url(f"{proxied}/builds")
    ui.page.get_by_role("link", name="Playground", exact=True).click()
    ui.page.get_by_role("link", name="API", exact=True).click()
    expect(ui.page).to_have_url(f"{proxied}/docs")
    expect(ui.page.get_by_text("/v1/targets").first).to_be_visible()
