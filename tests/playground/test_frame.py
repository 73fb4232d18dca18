"""The first minute, stale answers, a service that is away, and small screens."""

import re

from playwright.sync_api import expect

from tests.playground.driving import write

SCALE = "void scale(int *a, int n) {\n  for (int i = 0; i < n; i++)\n    a[i] *= 3;\n}\n"
OPTNONE = """define i32 @twice(i32 %x) #0 {
  %y = add i32 %x, %x
  ret i32 %y
}
attributes #0 = { noinline optnone }
"""
GREY = re.compile(r"grayscale\(1\)")


def test_an_examples_settings_leave_with_it_and_the_users_stay(visit):
    ui = visit(statuses=[422])
    level = ui.settings.get_by_label("Level")
    expect(level).to_have_value("O2")
    ui.example("julia-gpu")
    expect(level).to_have_value("")
    write(ui.source, SCALE)
    ui.press("Switch to C")
    expect(ui.output).to_contain_text("<4 x i32>")
    expect(ui.settings.get_by_label("Target")).to_have_value("")

    ui.example("combine-muladd")
    level.select_option("O1")
    ui.open("scale.c", SCALE)
    expect(ui.output).to_contain_text("mul nsw i32")
    expect(ui.pipeline).to_have_text("default<O1>")
    expect(ui.settings.get_by_label("CPU")).to_have_value("")


def test_one_click_suits_the_settings_to_a_paste(visit):
    ui = visit(statuses=[422])
    write(ui.source, "template <class T> T id(T x) { return x; }\nint one() { return id(1); }")
    ui.press("Switch to C++")
    expect(ui.output).to_contain_text("ret i32 1")
    write(ui.source, OPTNONE)
    ui.press("Switch to LLVM IR")
    expect(ui.output).to_contain_text("add i32")
    ui.press("Strip optnone")
    expect(ui.output).to_contain_text("shl i32")
    ui.paste("// not a template <int>, nor std::anything\nint broken(void) { return y; }", "C")
    expect(ui.alert).to_contain_text("undeclared")
    expect(ui.page.locator(".offer")).to_have_count(0)


def test_what_a_slow_compile_outdates_is_grey_or_gone(visit):
    ui = visit(statuses=[422])
    write(ui.source, SCALE)
    expect(ui.output).to_contain_text("@scale")
    shown = [
        ui.panel.locator(".answer"),
        ui.source.locator(".note").first,
        ui.page.get_by_role("tab", name="Remarks").locator(".count"),
        ui.page.get_by_role("contentinfo").get_by_text("instructions"),
    ]
    held = []
    ui.page.route("**/v1/listing", lambda route: held.append(route), times=1)
    ui.settings.get_by_label("Level").select_option("O3")
    for part in shown:
        expect(part).to_have_css("filter", GREY)
    held[0].continue_()
    for part in shown:
        expect(part).to_have_css("filter", "none")
    write(ui.pipeline, "no-such-pass")
    expect(ui.alert).to_contain_text("no-such-pass")
    for part in shown[:2]:
        expect(part).to_have_css("filter", GREY)

    ui.page.route("**/v1/listing", lambda route: None)
    ui.open("other.c", "\nint other(void) {\n  return 1;\n}\n")
    expect(ui.output).to_have_count(0)
    expect(ui.source.locator(".note")).to_have_count(0)
    expect(shown[2]).to_have_text("–")  # noqa: RUF001


def test_the_page_recovers_when_the_service_has_started(visit):
    ui = visit(statuses=[503])
    write(ui.source, SCALE)
    ui.show("Remarks")
    refusal = {"code": "no_worker", "detail": "no worker is running"}
    ui.page.route("**/v1/**", lambda route: route.fulfill(status=503, json=refusal))
    ui.page.route("**/v1/toolchains", lambda route: route.fulfill(json=[]))
    ui.page.reload()
    expect(ui.page.get_by_role("contentinfo")).to_contain_text("Waiting for the service")
    ui.press("Share")
    expect(ui.toast).to_contain_text("no worker is running")
    ui.page.unroute_all()
    expect(ui.panel).to_contain_text("vectorized loop")
    expect(ui.toast).to_be_empty()
    expect(ui.settings.get_by_label("Target")).to_contain_text("aarch64-linux-gnu")

    ui.paste(OPTNONE)
    ui.settings.get_by_label("Toolchain").select_option("llvmlite")
    expect(ui.panel).to_contain_text("There are no remarks here")
    expect(ui.page.get_by_role("tab", name="Remarks")).to_contain_text("none here")


def test_a_failures_message_leaves_with_the_next_edit(visit):
    ui = visit()
    ui.open("a.png", b"\0")
    expect(ui.toast).to_contain_text("neither UTF-8 text nor bitcode")
    ui.source.press("Enter")
    expect(ui.toast).to_be_empty()


def test_the_key_dialog_leaves_the_keyboard_alone_and_takes_no_for_an_answer(visit):
    ui = visit(statuses=[401])
    write(ui.source, SCALE)
    expect(ui.output).to_contain_text("@scale")

    def guard(route):
        if route.request.headers.get("authorization") == "Bearer right":
            return route.continue_()
        return route.fulfill(status=401, json={"code": "unauthorized", "detail": "no key"})

    ui.page.route("**/v1/**", guard)
    dialog, key = ui.page.get_by_role("dialog"), ui.page.get_by_label("Key", exact=True)
    ui.page.keyboard.type("// one")
    expect(dialog).to_contain_text("needs a key")
    ui.page.keyboard.type(" two")
    expect(ui.source).to_contain_text("// one two")
    ui.press("Cancel")
    ui.source.press("Enter")
    ui.settle()
    expect(dialog).to_have_count(0)

    ui.press("Enter a key")
    ui.page.keyboard.type("wrong\n")
    expect(dialog).to_contain_text("refused this key")
    expect(key).to_have_value("")
    key.press_sequentially("right\n")
    expect(ui.page.get_by_role("contentinfo")).to_contain_text("Compiled")
    expect(ui.alert).to_have_count(0)


def test_a_download_shows_progress_and_is_named_after_its_source(visit):
    ui = visit()
    for source, text, suffix, name in [
        ("scale.v2.c", SCALE, ".s", "scale.v2.s"),
        ("twice.ll", OPTNONE, ".ll", "twice.opt.ll"),
    ]:
        ui.open(source, text)
        expect(ui.examples).to_have_value(source)
        held = []
        ui.page.route("**/v1/compile", lambda route, _, held=held: held.append(route), times=1)
        with ui.page.expect_request("**/v1/compile"):
            ui.press(f"Download {suffix}")
        expect(ui.toast.get_by_role("progressbar")).to_be_visible()
        with ui.page.expect_download() as download:
            held[0].continue_()
        assert download.value.suggested_filename == name
        expect(ui.toast).to_be_empty()


def test_diffs_and_graphs_have_room_on_a_phone_on_its_side(visit):
    ui = visit(viewport={"width": 844, "height": 390})
    write(ui.source, SCALE)
    for view, part in [
        ("Passes", ".diff .code"),
        ("Graph", ".drawing"),
        ("Compare", ".diff .code"),
    ]:
        ui.show(view)
        assert ui.panel.locator(part).first.bounding_box()["height"] > 200, view


def test_no_label_is_cut_off_on_a_laptop(visit):
    ui = visit(viewport={"width": 1280, "height": 800})
    write(ui.source, SCALE.replace("i++)", "i++) /* a comment that fills the line to its end */"))
    note = ui.source.locator(".note", has_text="vectorize").first
    expect(note).to_be_in_viewport(ratio=1)
    assert note.evaluate("note => note.scrollWidth <= note.clientWidth")

    target = ui.settings.get_by_label("Target")
    longest = max(target.get_by_role("option").all_inner_texts(), key=len)
    ui.page.route("**/v1/listing", lambda route: None)
    target.select_option(label=longest)
    assert target.evaluate("""select => {
        const pen = document.createElement("canvas").getContext("2d");
        pen.font = getComputedStyle(select).font;
        return pen.measureText(select.selectedOptions[0].text).width + 20 < select.clientWidth;
    }""")


def test_a_keystroke_does_not_serialize_a_long_source(visit):
    ui = visit()
    ui.page.clock.install()
    ui.page.route("**/v1/listing", lambda route: None)
    ui.open("long.ll", "; padding\n" * 300_000)
    expect(ui.source).to_contain_text("padding")
    ui.source.focus()
    ui.page.clock.pause_at(ui.page.evaluate("Date.now()") / 1000 + 60)
    sent = []
    ui.page.on("request", lambda request: request.url.endswith("listing") and sent.append(request))
    for key in ";ab":
        ui.page.keyboard.press(key)
        ui.page.clock.run_for(300)
    with ui.page.expect_request("**/v1/listing"):
        ui.page.clock.run_for(1000)
    assert [request.post_data_json["ir"][:12] for request in sent] == [";ab; padding"]
