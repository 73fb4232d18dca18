"""Errors stand where their cause is, and speak of the page's controls."""

from playwright.sync_api import expect

from tests.engine.toolchains.test_inputs import WITHOUT_TRIPLE
from tests.playground.driving import write


def test_an_errors_line_carries_the_error(visit):
    ui = visit(statuses=[422])
    ui.open("a.c", "int f(void) { }\nint g(void) { return missing; }\n")
    note = ui.source.locator(".note.failure")
    expect(note).to_have_text("use of undeclared identifier 'missing'")

    ui.open(
        "a.cpp",
        "#include <algorithm>\nstruct P {};\nvoid f(P *a, P *b) {\n  std::max(*a, *b);\n}\n",
    )
    expect(ui.source.locator(".cm-line.removed")).to_contain_text("std::max")
    expect(note).to_contain_text("invalid operands to binary expression")

    ui.open("a.ll", "define i8 @f() {\n  %a = add i8 %b, 1\n  %b = add i8 1, 1\n  ret i8 %a\n}\n")
    expect(ui.source.locator(".mistake")).to_have_text("%a")
    expect(note).to_have_text("Instruction does not dominate all uses!")


def test_a_pipelines_mistake_is_underlined(visit):
    ui = visit(statuses=[422])
    for pipeline, mistake in [
        ("sroa,instcombin,gvn", ["instcombin"]),
        ("sroa,swift-licm<fast>", ["swift-licm<fast>"]),
        ("function(sroa", ["function(", "sroa"]),
    ]:
        write(ui.pipeline, pipeline)
        expect(ui.pipeline.locator(".mistake")).to_have_text(mistake)
    write(ui.pipeline, "sroa")
    expect(ui.pipeline.locator(".mistake")).to_have_count(0)


def test_messages_name_controls(visit):
    ui = visit(statuses=[422])
    ui.open("a.c", "int f(void) { return N; }\n")
    options = ui.page.get_by_role("textbox", name="clang")
    options.fill("-D N=4")
    expect(ui.output).to_contain_text("ret i32 4")
    options.fill("-mavx2")
    expect(ui.alert).to_contain_text("use “Target” or “LLVM options”")
    ui.open("a.ll", "define void @f() noinline optnone {\n  ret void\n}\n")
    expect(ui.panel).to_contain_text("“Strip optnone”")
    expect(ui.panel).not_to_contain_text("strip_optnone")


def test_all_views_agree_on_ir_with_no_triple(visit):
    ui = visit()
    ui.open("twice.ll", WITHOUT_TRIPLE)
    expect(ui.output).to_contain_text("<4 x i32>")
    status = ui.page.get_by_role("contentinfo")
    counts = status.get_by_text("instructions").inner_text()
    ui.press("Assembly")
    expect(ui.output).to_contain_text("xmm")
    expect(status).to_contain_text(counts)
    ui.show("Graph")
    expect(ui.panel.get_by_role("region", name="After")).to_contain_text("<4 x i32>")
