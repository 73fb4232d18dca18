import re

import pytest

from tests.docs.pages import DOCS, PAGES, ROOT, anchors, links

SOURCE = ("benchmarks", "cli", "examples", "irforge", "passes", "scripts", "service", "tests")
SOURCE += ("engine", "farm", "launcher", "workers")


def leads_somewhere(target, page):
    path, _, anchor = target.partition("#")
    file = page.parent / path if path else page
    return file.exists() and (not anchor or anchor in anchors(file))


@pytest.mark.parametrize(
    "page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: str(page.relative_to(ROOT))
)
def test_links_and_named_files_exist(page):
    local = [target for target in links(page) if "://" not in target]
    assert [target for target in local if not leads_somewhere(target, page)] == []
    named = re.findall(rf"`((?:{'|'.join(SOURCE)})/[\w./-]+)`", page.read_text())
    assert [path for path in named if not (ROOT / path).exists()] == []
    assert len(set(anchors(page))) == len(anchors(page)), "two headings have one anchor"


def test_pages_that_the_source_names_exist():
    files = [ROOT / name for name in ("Makefile", "Dockerfile", "docker-compose.yml")]
    for folder in SOURCE:
        for suffix in ("py", "sh", "yml", "ts", "tsx", "cpp", "h"):
            found = (ROOT / folder).rglob(f"*.{suffix}")
            files += (file for file in found if "node_modules" not in file.parts)
    named = {
        target: file
        for file in files
        for target in re.findall(r"docs/[\w-]+\.md(?:#[\w-]+)?", file.read_text())
    }
    assert named
    assert {t: file for t, file in named.items() if not leads_somewhere(t, PAGES[0])} == {}


def test_the_readmes_table_lists_exactly_the_pages_that_exist():
    listed = re.findall(r"^\| \[.*?\]\((docs/.*?)\)", PAGES[0].read_text(), re.M)
    assert sorted(ROOT / path for path in listed) == DOCS
