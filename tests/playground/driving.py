"""The playground in Chromium, for tests and benchmarks."""

import re
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from scripts import playground

expect.set_options(timeout=20_000)


@contextmanager
def chromium():
    playground.build()
    program = shutil.which("chromium-headless-shell")
    assert program, "install chromium-headless-shell"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


def write(editor, text):
    """Replaces the text. `fill` would select only the lines that the editor has drawn."""
    editor.press("Control+a")
    editor.page.keyboard.insert_text(text) if text else editor.press("Backspace")


class Playground:
    def __init__(self, page):
        self.page = page
        self.source = page.get_by_role("textbox", name="Source")
        self.output = page.get_by_role("textbox", name="Output")
        self.diff = page.get_by_role("textbox", name="Diff")
        self.settings = page.get_by_role("group", name="Settings", exact=True)
        self.rival = page.get_by_role("group", name="Settings of B")
        self.pipeline = self.settings.get_by_role("textbox", name="Pipeline")
        self.panel = page.get_by_role("tabpanel")
        self.alert = page.get_by_role("alert")
        self.toast = page.get_by_label("Messages")
        self.rows = self.panel.get_by_role("listbox").get_by_role("option")
        self.examples = page.get_by_label("Example")

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def show(self, view):
        self.page.get_by_role("tab", name=view).click()
        self.settle()

    def example(self, start):
        self.examples.wait_for()
        titles = self.examples.get_by_role("option").all_inner_texts()
        self.examples.select_option(next(title for title in titles if title.startswith(start)))
        self.settle()

    def paste(self, text, language="LLVM IR"):
        """Puts code in place of what the editor holds. The page opens on C."""
        write(self.source, "")
        self.page.get_by_role("group", name="Language").get_by_text(language, exact=True).click()
        write(self.source, text)

    def choose(self, function):
        """Picks the function whose name, as shown, is exactly this."""
        picker = self.panel.get_by_role("combobox", name="Function", exact=True)
        picker.click()
        picker.fill("" if function == "All functions" else function)
        self.page.get_by_label("Choices").get_by_text(function, exact=True).click()
        self.settle()

    def open(self, name, content):
        content = content.encode() if isinstance(content, str) else content
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
        self.page.locator("input[type=file]").set_input_files(file)

    def settle(self):
        expect(self.page.get_by_role("contentinfo")).not_to_contain_text("Compiling")
        expect(self.page.locator("[aria-busy=true]")).to_have_count(0)
        expect(self.panel).not_to_contain_text(re.compile("Compiling…|Laying out…"))
