"""Editing, and the output that follows it."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.playground.driving import write
from tests.service.samples import many_loops

TIMES_8 = "define i32 @times(i32 %x) {\n  %y = mul i32 %x, 8\n  ret i32 %y\n}\n"


def test_output_follows_the_source_and_the_settings(visit):
    ui = visit()
    expect(ui.output).to_contain_text("<4 x i32>")
    ui.paste(TIMES_8)
    expect(ui.output).to_contain_text("shl i32 %x, 3")
    expect(ui.output.locator(".tok-keyword", has_text="shl")).to_be_visible()

    ui.press("Assembly")
    ui.settings.get_by_label("Target").select_option("aarch64-linux-gnu")
    expect(ui.output).to_contain_text(re.compile(r"lsl\s+w0, w0, #3"))
    ui.settings.get_by_label("CPU").select_option("neoverse-n1")
    ui.press("IR")
    expect(ui.output).to_contain_text('"target-cpu"="neoverse-n1"')
    write(ui.pipeline, "O2")
    expect(ui.output).to_contain_text("local_unnamed_addr")
    ui.settings.get_by_label("Toolchain").select_option("llvmlite")
    expect(ui.page.get_by_role("contentinfo")).to_contain_text("llvmlite")

    ui.page.reload()
    expect(ui.output).to_contain_text("@times")
    write(ui.source, "")
    expect(ui.panel).to_contain_text("Nothing to compile")


def test_an_outdated_request_is_cancelled(visit):
    ui = visit()
    write(ui.pipeline, "O3")
    with ui.page.expect_request(lambda request: len(request.post_data or "") > 20_000) as slow:
        ui.open("slow.ll", many_loops(300))
    with ui.page.expect_event("requestfailed", lambda request: request == slow.value):
        ui.open("quick.ll", TIMES_8)
    expect(ui.output).to_contain_text("@times")


def test_errors_are_underlined_in_place(visit):
    ui = visit(statuses=[422])
    ui.paste(TIMES_8.replace("%x, 8", "%x, %nope"))
    expect(ui.source.locator(".mistake")).to_have_text("%nope")
    expect(ui.alert).to_contain_text("use of undefined value")
    ui.open("a.c", '\ufeffint f(void) {\r\n  return sizeof "ééé" + missing;\r\n}\r\n')
    expect(ui.source.locator(".mistake")).to_have_text("missing")

    ui.page.get_by_role("textbox", name="clang").fill('-Dmissing="(30 + 5)"')
    expect(ui.output).to_contain_text("ret i32 42")
    expect(ui.source.locator(".mistake")).to_have_count(0)
    write(ui.pipeline, "no-such-pass")
    expect(ui.alert).to_contain_text("no-such-pass")
    expect(ui.source.locator(".mistake")).to_have_count(0)


def test_the_pipeline_box_completes_names_and_options(visit):
    ui = visit(statuses=[422])
    ui.settle()
    write(ui.pipeline, "")
    for typed, offered in [
        ("swift-li", "swift-licm"),
        ("<sink", "sink-checks"),
        (">,simplifycfg<no-keep", "no-keep-loops"),
    ]:
        ui.pipeline.press_sequentially(typed)
        ui.settings.get_by_role("listbox").get_by_role("option", name=offered).first.click()
    ui.pipeline.press(">")
    expect(ui.pipeline).to_have_text("swift-licm<sink-checks>,simplifycfg<no-keep-loops>")


def test_source_and_output_lines_are_linked(visit):
    ui = visit()
    ui.open("a.cpp", "int f(int a, int b) {\n  int c = a / b;\n  return c ^ 77;\n}\n")
    ui.press("Assembly")
    ui.output.get_by_text("77").click()
    expect(ui.source.locator(".linked")).to_have_text(re.compile(r"return c \^ 77"))
    ui.source.locator(".cm-line").nth(1).hover()
    expect(ui.output.locator(".linked", has_text="div")).to_have_count(1)
    expect(ui.output.locator(".linked", has_text="77")).to_have_count(0)


def test_dropped_bitcode_opens_and_downloads_are_the_plain_result(visit, service):
    ui = visit()
    bitcode = service.post("/v1/compile/bitcode?pipeline=", content=TIMES_8).content
    transfer = ui.page.evaluate_handle(
        """bytes => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([new Uint8Array(bytes)], "a.o"));
            return transfer;
        }""",
        list(bitcode),
    )
    ui.source.dispatch_event("drop", {"dataTransfer": transfer})
    expect(ui.source).to_contain_text("mul i32 %x, 8")
    ui.open("a.png", b"\x89PNG\0\0")
    expect(ui.toast).to_contain_text("neither UTF-8 text nor bitcode")

    module = f'target triple = "x86_64-unknown-linux-gnu"\n{TIMES_8}'
    write(ui.source, module)
    write(ui.pipeline, "O1")
    for kind, suffix in [("ir", ".ll"), ("bitcode", ".bc"), ("asm", ".s"), ("object", ".o")]:
        with ui.page.expect_download() as download:
            ui.press(f"Download {suffix}")
        plain = service.post(f"/v1/compile/{kind}?pipeline=O1", content=module).content
        assert Path(download.value.path()).read_bytes() == plain
