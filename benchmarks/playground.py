"""How soon the playground shows what was asked for, timed inside Chromium."""

import re
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page, expect

from tests.playground.driving import Playground, chromium
from tests.support.programs import lua

from .harness import Bench, Row, duration

# From the next key press to the first frame after the condition holds, in seconds.
_STOPWATCH = """([selector, text]) => {
    window.taken = new Promise((resolve) => addEventListener("keydown", ({ timeStamp }) => {
        const observer = new MutationObserver(() => {
            if (document.querySelector("[aria-busy=true]")) return;
            if (!document.querySelector(selector)?.textContent.includes(text)) return;
            observer.disconnect();
            requestAnimationFrame(() =>
                setTimeout(() => resolve((performance.now() - timeStamp) / 1000)));
        });
        observer.observe(document.body, {
            subtree: true, childList: true, attributes: true, characterData: true });
    }, { capture: true, once: true }));
}"""

_LONG_SOURCES = {
    "long.ll": "define i32 @f{0}(i32 %x) {{\n  %y = mul i32 %x, {0}\n  ret i32 %y\n}}\n",
    "long.c": "static inline int f{0}(int x) {{\n  return x * {0} + 1;\n}}\n",
}


def reactions(bench: Bench) -> Iterator[Row]:
    with chromium() as browser:
        ui = Playground(browser.new_page(viewport={"width": 1440, "height": 900}))
        ui.page.goto(bench.url)
        ui.settle()
        for title in ui.examples.get_by_role("option").all_inner_texts()[1:]:
            ui.example(title)
            yield _row(f"Keystroke to output, {title.partition(':')[0]}", _renames(ui), 0.2)

        for name, line in _LONG_SOURCES.items():
            yield _row(f"A keystroke in 3 MB, `{name}`", _keystrokes(ui, name, line), 0.05)

        program = lua()
        ui.example("C:")
        for name, target in (("lstring.c", 0.1), ("lvm.c", None)):
            (source,) = (path for path in program.sources if path.name == name)
            ui.show("Output")
            ui.open(f"{name}.bc", bench.clang.bitcode(source, *program.flags).read_bytes())
            ui.source.get_by_text(name).first.wait_for()
            ui.settle()
            ui.show("Passes")

            yield _row(f"A step's diff, `{name}`", _steps(ui), target)


def _renames(ui: Playground) -> list[float]:
    """Each key lengthens a function's name, so no answer is cached."""
    lines = ui.source.locator(".cm-line").all_inner_texts()
    heads = [re.match(r"(?:define|int|extern) .*?(\w+)\(", line) for line in lines]
    row, head = next((row, head) for row, head in enumerate(heads) if head)
    ui.source.press("Control+Home")
    for key in ["ArrowDown"] * row + ["ArrowRight"] * head.end(1):
        ui.page.keyboard.press(key)
    names = (head[1] + "z" * count for count in range(1, 16))
    return [_timed(ui.page, "z", "[aria-label=Output]", name) for name in names]


def _keystrokes(ui: Playground, name: str, function: str) -> list[float]:
    """Until each key of a comment is in the editor, at ten keys a second."""
    comment = "; " if name.endswith(".ll") else "// "
    count = 3_000_000 // len(function.format(10_000))
    ui.open(name, f"{comment}\n" + "".join(function.format(10_000 + n) for n in range(count)))
    expect(ui.examples).to_have_value(name)
    ui.settle()
    ui.source.press("Control+Home")
    ui.source.press("End")
    times = []
    for typed in range(1, 31):
        times.append(_timed(ui.page, "z", "[aria-label=Source]", "z" * typed))
        ui.page.wait_for_timeout(100)
    return times


def _steps(ui: Playground) -> list[float]:
    """Every step, from the last to the first."""
    count = int(ui.rows.first.get_attribute("aria-setsize") or 0)
    ui.panel.get_by_label("Steps").focus()
    keys = ["End"] + ["ArrowUp"] * (count - 1)
    return [_timed(ui.page, key, "[aria-label=Diff]", "") for key in keys]


def _timed(page: Page, key: str, selector: str, text: str) -> float:
    page.evaluate(_STOPWATCH, [selector, text])
    page.keyboard.press(key)
    return float(page.evaluate("window.taken"))


def _row(work: str, times: list[float], target: float | None) -> Row:
    aim, met = (duration(target), max(times) < target) if target else ("", None)
    return Row(work, duration(median(times)), duration(max(times)), f"{len(times)} times", aim, met)
