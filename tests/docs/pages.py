"""The manual's pages, parsed as GitHub parses them."""

import re
from dataclasses import dataclass
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
DOCS = sorted(ROOT.glob("docs/*.md"))
PAGES = [ROOT / "README.md", *DOCS, ROOT / "CONTRIBUTING.md", ROOT / "benchmarks/README.md"]


@dataclass
class Block:
    page: str
    section: str
    line: int
    language: str
    tags: set[str]
    code: str
    lead: str
    """The paragraph before it."""

    def __str__(self):
        return f"{self.page}:{self.line}"


def tokens(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text())


def blocks(page):
    section = lead = ""
    parsed = tokens(page)
    for previous, token in zip([None, *parsed], parsed, strict=False):
        if token.type == "inline":
            lead = token.content
            section = lead if previous.tag == "h2" else section
        elif token.type in ("fence", "code_block"):
            language, *tags = token.info.split() or [""]
            name, line = str(page.relative_to(ROOT)), token.map[0] + 1
            yield Block(name, section, line, language, set(tags), token.content, lead)


def anchors(page):
    parsed = tokens(page)
    titles = (parsed[i + 1].content for i, t in enumerate(parsed) if t.type == "heading_open")
    return [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]


def links(page):
    inline = (child for token in tokens(page) for child in token.children or ())
    return [target for each in inline if (target := each.attrGet("href") or each.attrGet("src"))]
