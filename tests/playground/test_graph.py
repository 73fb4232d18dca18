"""The Graph view."""

import re

from playwright.sync_api import expect

from tests.playground.driving import write

SHAPES = """
define void @nested(i1 %c, i32 %n) {
entry:
  br label %outer
outer:
  br label %"in, ner"
"in, ner":
  br i1 %c, label %"in, ner", label %latch
latch:
  switch i32 %n, label %done [ i32 1, label %outer  i32 2, label %outer ]
dead:
  br label %dead
done:
  ret void
}
define void @two_entries(i1 %c) {
  br i1 %c, label %a, label %b
a:
  br label %b
b:
  br label %a
}
"""
CHECKSUM = """
unsigned checksum(const unsigned char *bytes_of_the_message, long length_of_the_message) {
  unsigned low = 1, high = 0;
  for (long i = 0; i < length_of_the_message; i++) {
    if (bytes_of_the_message[i] == 255) continue;
    low = (low + bytes_of_the_message[i]) % 65521;
    high = (high + low) % 65521;
  }
  return high << 16 | low;
}
"""
SCALE = "svg => svg.getScreenCTM().a"


def sides(ui):
    return (ui.panel.get_by_role("region", name=side, exact=True) for side in ("Before", "After"))


def test_the_graph_marks_natural_loops(visit):
    ui = visit()
    ui.paste(SHAPES)
    write(ui.pipeline, "unreachableblockelim")
    ui.show("Graph")
    before, after = sides(ui)
    expect(before).to_contain_text("6 blocks, 2 loops")
    expect(after).to_contain_text("5 blocks, 2 loops")
    expect(after.locator(".header text:first-of-type")).to_have_text(
        ["outer · loop header", '"in, ner" · loop header, depth 2']
    )
    expect(after.locator(".depth-1")).to_have_count(2)
    expect(after.locator(".edge")).to_have_count(6)
    expect(after.locator(".edge.back")).to_have_text(["", "1, 2"])

    ui.choose("two_entries")
    expect(before).to_contain_text("3 blocks, 0 loops")

    cases = " ".join(f"i32 {i}, label %b{i}" for i in range(40))
    returns = "".join(f"b{i}: ret i32 {i}\n" for i in range(40))
    ui.open("wide.ll", f"define i32 @f(i32 %x) {{ switch i32 %x, label %b0 [{cases}] {returns}}}")
    expect(before.locator(".block")).to_have_count(41)
    expect(before.locator(".block").first).to_be_in_viewport()

    chain = "".join(f"br label %b{i}\nb{i}:\n" for i in range(3000))
    ui.open("long.ll", f"define void @f() {{\n{chain}ret void\n}}")
    expect(before).to_contain_text("This function has 3,000 edges")


def test_before_is_the_pipelines_own_input(visit):
    ui = visit()
    ui.paste(CHECKSUM, "C")
    ui.show("Graph")
    before, after = sides(ui)
    expect(before).to_contain_text("llvm.lifetime.start")
    write(ui.pipeline, "O0")
    expect(before).not_to_contain_text("llvm.lifetime.start")
    ui.settle()
    assert before.locator("svg").text_content() == after.locator("svg").text_content()


def test_an_inlined_function_says_where_it_went(visit):
    ui = visit()
    ui.paste("static int half(int x) { return x / 2; }\nint mid(int a) { return half(a); }", "C++")
    ui.show("Graph")
    ui.choose("half(int)")
    before, after = sides(ui)
    expect(before).to_contain_text("sdiv")
    expect(after).to_contain_text("half(int) was inlined into mid(int)")
    ui.press("mid(int)")
    expect(before).to_contain_text('@"half(int)"')

    ui.show("Passes")
    ui.choose("half(int)")
    ui.panel.get_by_label("Find a pass or code").fill("line 1")
    expect(ui.panel).to_contain_text("goes with the function, in inline")
    expect(ui.panel).to_contain_text("half(int) was inlined into mid(int)")


def test_blocks_open_legible_and_whole(visit, service):
    request = {"language": "c", "source": CHECKSUM, "optimize": False}
    ir = service.post("/v1/listing", json=request).json()["listings"]["ir"]["text"]
    instructions = re.findall(r"^  (.*)", ir, re.M)

    ui = visit(viewport={"width": 844, "height": 390})
    ui.paste(CHECKSUM, "C")
    ui.show("Graph")
    before, _ = sides(ui)
    lines = before.locator(".block text:not(:first-of-type)")
    expect(lines).to_have_count(len(instructions))
    ui.settle()
    unnumbered = re.compile(r"!\d+|, !llvm.loop .*")
    assert [unnumbered.sub("", line) for line in lines.all_text_contents()] == [
        unnumbered.sub("", line) for line in instructions
    ]
    assert before.locator("svg").evaluate(SCALE) > 0.99
    expect(lines.first).to_have_css("font-size", "12px")
    frame = before.get_by_label("Drawing")
    frame.scroll_into_view_if_needed()
    assert frame.bounding_box()["height"] > 180
    expect(lines.first).to_be_in_viewport(ratio=0.99)
    assert before.locator(".block").evaluate_all(
        "all => all.every(g => g.getBBox().width <= g.firstChild.getBBox().width + 0.01)"
    )


def test_the_graph_moves_by_keyboard_mouse_and_touch(visit):
    ui = visit(has_touch=True)
    ui.paste(CHECKSUM, "C")
    ui.show("Graph")
    before, _ = sides(ui)
    frame, svg = before.get_by_label("Drawing"), before.locator("svg")
    first, last = before.locator(".block").first, before.locator(".block", has_text="ret i32")
    expect(last).not_to_be_in_viewport()
    ui.settle()

    def scale():
        return round(svg.evaluate(SCALE), 2)

    ui.press("Fit")
    for block in (first, last):
        expect(block).to_be_in_viewport(ratio=0.99)
    frame.press("0")
    frame.press("+")
    assert scale() == 1.3
    frame.press("-")
    before.get_by_label("Go to block").select_option("for.end")
    expect(last).to_be_in_viewport()
    before.get_by_label("Go to block").select_option("entry")
    expect(first).to_be_in_viewport()

    box, mouse = frame.bounding_box(), ui.page.mouse
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    top = first.bounding_box()["y"]
    mouse.move(x, y)
    mouse.down()
    mouse.move(x, y - 100, steps=2)
    mouse.up()
    assert round(top - first.bounding_box()["y"]) == 100

    touch = ui.page.context.new_cdp_session(ui.page)
    for kind, reach in [("touchStart", 30), ("touchMove", 60), ("touchMove", 90), ("touchEnd", 0)]:
        fingers = [{"x": x, "y": y + side * reach} for side in (-1, 1) if reach]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    assert scale() == 3
    assert ui.page.evaluate("visualViewport.scale") == 1
