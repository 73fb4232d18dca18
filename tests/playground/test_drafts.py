"""Work is never lost."""

import json

import pytest
from playwright.sync_api import expect

from tests.playground.driving import Playground, write
from tests.playground.test_sharing import link_to

MINE = "int mine(int x) {\n  return x * 24;\n}\n"
THEIRS = "define i8 @theirs() {\n  ret i8 7\n}\n"
STORED = """() => new Promise((resolve) => {
    indexedDB.open("irforge.drafts").onsuccess = ({ target: { result } }) => {
        const all = result.transaction("sessions").objectStore("sessions").getAll();
        all.onsuccess = () => resolve(all.result.map(({ source }) => source));
    };
})"""


def start_work(ui):
    write(ui.source, MINE)
    ui.settings.get_by_label("Level").select_option("Oz")
    ui.page.get_by_role("textbox", name="clang").fill("-DMINE")


def expect_work(ui):
    expect(ui.source).to_contain_text("x * 24")
    expect(ui.pipeline).to_have_text("default<Oz>")
    expect(ui.page.get_by_role("textbox", name="clang")).to_have_value("-DMINE")


def another_tab(ui):
    page = ui.page.context.new_page()
    page.goto(ui.page.url)
    return Playground(page)


def append(ui, text):
    ui.source.press("Control+End")
    ui.page.keyboard.insert_text(text)


def test_back_and_your_own_code_return_to_a_draft(visit, service):
    ui = visit()
    link = link_to(service, {"version": 1, "source": THEIRS})[1:]
    start_work(ui)
    for leave, shown in [
        (lambda: ui.example("swift-licm"), "@scale"),
        (lambda: ui.page.evaluate("hash => location.hash = hash", link), "@theirs"),
        (lambda: ui.open("theirs.ll", THEIRS), "@theirs"),
    ]:
        leave()
        expect(ui.source).to_contain_text(shown)
        ui.page.go_back()
        expect_work(ui)
        ui.page.go_forward()
        expect(ui.source).to_contain_text(shown)
        ui.examples.select_option("")
        expect_work(ui)

    ui.page.reload()
    ui.source.press("Control+z")
    expect_work(ui)
    write(ui.source, "int pasted_over(void) { return 1; }")
    ui.page.go_back()
    expect_work(ui)


def test_an_edited_example_is_kept_too(visit):
    ui = visit()
    ui.example("combine-muladd")
    append(ui, "; my note")
    ui.example("combine-muladd")
    expect(ui.source).not_to_contain_text("my note")
    ui.source.press("Control+z")
    expect(ui.source).not_to_contain_text("my note")
    ui.examples.select_option("")
    expect(ui.source).to_contain_text("my note")
    expect(ui.pipeline).to_have_text("combine-muladd")


def test_a_draft_is_saved_while_the_page_lives_and_tabs_keep_their_own(visit):
    first = visit()
    write(first.source, "int older(void) { return 1; }")
    start_work(first)
    first.settle()
    assert MINE in first.page.evaluate(STORED)
    second = another_tab(first)
    expect_work(second)
    first.page.evaluate("dispatchEvent(new Event('focus'))")
    first.example("swift-licm")
    first.examples.select_option("")
    expect_work(first)
    for ui, mark in [(first, "// first"), (second, "// second")]:
        append(ui, mark)
        ui.settle()
    for ui, mark, other in [(first, "// first", "second"), (second, "// second", "first")]:
        ui.page.reload()
        expect(ui.source).to_contain_text(mark)
        expect(ui.source).not_to_contain_text(other)

    first.page.close()
    second.page.get_by_label("Drafts").select_option(index=1)
    expect(second.source).to_contain_text("// first")


def test_the_largest_file_survives_a_reload_straight_after_a_keystroke(visit, tmp_path):
    ui = visit()
    ui.page.add_init_script("fetch = () => new Promise(() => {})")  # Compiling it takes seconds.
    ui.page.reload()
    line = "; " + "padding " * 7 + "12345\n"
    (tmp_path / "large.ll").write_text(line * ((16 << 20) // len(line)))
    ui.page.locator("input[type=file]").set_input_files(tmp_path / "large.ll")
    expect(ui.source).to_contain_text("padding")
    ui.source.press("Control+Home")
    ui.page.keyboard.insert_text("; last words")
    ui.page.reload()
    expect(ui.source).to_contain_text("; last words; padding")


def test_a_draft_of_the_earlier_release_is_picked_up_once(visit):
    ui = visit()
    draft = {"version": 1, "source": THEIRS, "setup": {"pipeline": "dce"}}
    ui.settle()
    ui.page.evaluate(
        "text => { sessionStorage['irforge.draft'] = text; history.replaceState(null, '') }",
        json.dumps(draft),
    )
    ui.page.reload()
    expect(ui.output).to_contain_text("@theirs")
    expect(ui.pipeline).to_have_text("dce")
    assert ui.page.evaluate("sessionStorage['irforge.draft']") is None


@pytest.mark.parametrize(
    "broken",
    [
        "Storage.prototype.getItem = IDBFactory.prototype.open",
        "Storage.prototype.setItem = IDBObjectStore.prototype.put",
    ],
    ids=["off", "full"],
)
def test_a_failure_to_save_is_told_and_back_still_works(visit, broken):
    ui = visit()
    ui.page.add_init_script(f"{broken} = () => {{ throw new DOMException('no room') }}")
    ui.page.reload()
    start_work(ui)
    expect(ui.page.get_by_role("contentinfo")).to_contain_text("Your work is not being saved")
    ui.example("swift-licm")
    ui.page.go_back()
    expect_work(ui)
