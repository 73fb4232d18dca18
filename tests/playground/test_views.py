"""The timeline, remarks, graph, Compare and Run."""

from playwright.sync_api import expect


def test_each_example_shows_its_pass_at_work(visit):
    ui = visit()
    for title, output, remark in [
        ("swift-licm", "fail.hoisted", "swift-licm"),
        ("combine-muladd", "vfmadd", "combine-muladd"),
        ("merge-load-store", "store <4 x float>", "merge-load-store"),
        ("gep-propagation", "%p.offset = phi i64", "gep-propagation"),
        ("julia-gpu", "define ptx_kernel", "julia-alloc-opt"),
        ("C:", "<4 x i32>", "loop-vectorize"),
        ("C++", "squares:", "inline"),
    ]:
        ui.example(title)
        expect(ui.output).to_contain_text(output)
        expect(ui.source.locator(".note.passed", has_text=remark).first).to_be_attached()
        for view in ("Passes", "Compare"):
            ui.show(view)
            expect(ui.diff.locator(".added, .removed").first).to_be_attached()
        ui.show("Output")
