"""The page of builds, on a real build through `irforge-cc`."""

import uuid

import pytest
from playwright.sync_api import expect

from scripts.playground import SOURCE
from tests.playground.test_accessibility import assert_accessible
from tests.service.test_tenants import keys
from tests.support import farm
from tests.support.builds import launcher_settings, reported, shell
from tests.support.programs import Clang

MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def build(service, tmp_path_factory):
    """The second of two, with a hit, a miss, a fallback and a link."""
    folder, name = tmp_path_factory.mktemp("build"), f"{MARKUP} {uuid.uuid4()}"
    sources = {
        "same.c": f'const char *mark = "{name}";\n',
        "loop.c": '#include "factor.h"\n[[clang::overloadable]] void scale(int *a, int n) {\n'
        f"  for (int i = 0; i < n; i++) a[i] *= FACTOR;\n}}\n// {name}\n",
        f"{MARKUP}.c": "int main(void) { return __TIME__[0] == 0; }\n",
    }
    for file, text in sources.items():
        (folder / file).write_text(text)
    cc = f"irforge-cc {Clang.newest().command}"
    env = launcher_settings(service.base_url, folder / "cache") | {"IRFORGE_REMARKS": "saved"}
    for factor, named in ((3, "first"), (5, name)):
        (folder / "factor.h").write_text(f"#define FACTOR {factor}\n")
        script = f'for each in *.c; do {cc} -O2 -c "$each"; done; {cc} *.o -o app'
        shell(script, folder, env | {"IRFORGE_BUILD_ID": named})
    return reported(service, name, 4)


def test_a_build_from_the_playground_to_its_remarks(visit, build):
    page = visit().page
    page.get_by_role("link", name="Builds", exact=True).click()
    page.get_by_role("link", name=build["name"]).click()
    sheet = page.get_by_role("article")
    expect(sheet.get_by_role("heading", level=2)).to_have_text(build["name"])
    expect(sheet).to_contain_text("Hit rate33%")
    expect(sheet.get_by_role("img", name="4 files in").locator(".event")).to_have_count(4)
    expect(page.get_by_role("region", name="Why it missed")).to_contain_text("factor.h")
    expect(page.get_by_role("region", name="Why it fell back")).to_contain_text(f"clock{MARKUP}.c")
    expect(page.get_by_role("region", name="Slowest files").get_by_role("row")).to_have_count(5)
    expect(page.locator("main img")).to_have_count(0)

    sheet.get_by_role("link", name="Files", exact=True).click()
    page.get_by_label("Find").fill("loop")
    expect(sheet.get_by_role("row")).to_have_count(2)
    page.get_by_role("link", name="Remarks of loop.c").click()
    page.reload()
    vectorized = sheet.get_by_role("row").filter(has_text="vectorized loop")
    expect(vectorized).to_contain_text("loop.c:3scale(int*, int)")

    page.get_by_role("link", name="Farm", exact=True).click()
    expect(page.get_by_role("region", name="Workers")).to_contain_text("llvm-")
    expect(page.get_by_role("region", name="Queues")).to_contain_text("interactive")
    expect(page.get_by_role("region", name="Store")).to_contain_text("Redis's memory")


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 1280), ("light", 360)])
def test_every_view_passes_axe_and_fits_the_screen(visit, build, scheme, width):
    ui = visit("/builds", color_scheme=scheme, viewport={"width": width, "height": 640})
    ui.page.evaluate((SOURCE / "node_modules/axe-core/axe.min.js").read_text())
    ui.page.get_by_role("link", name=build["name"]).click()
    for view, text in (("Overview", "Slowest"), ("Remarks", "vectorized"), ("Farm", "Workers")):
        ui.page.get_by_role("link", name=view, exact=True).click()
        expect(ui.page.get_by_role("article")).to_contain_text(text)
        assert_accessible(ui)


def test_a_tenant_gives_its_key_and_is_not_shown_the_farm(visit):
    with farm.redis_server() as redis, farm.api(redis.url) as api:
        key = keys("create", "team", url=redis.url).stdout.strip()
        api.wait_for("/healthz")
        ui = visit("/builds", statuses=[401], url=api.url)
        ui.page.get_by_label("Key", exact=True).fill(key)
        ui.press("Use key")
        expect(ui.page.get_by_role("main")).to_contain_text("No builds yet")
        expect(ui.page.get_by_role("link", name="Farm")).to_have_count(0)
        ui.page.close()
