"""Share links, keys, and hostile text."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.playground.driving import write
from tests.service.test_tenants import keys
from tests.support import farm

VERSION_1 = json.loads(Path(__file__).with_name("share-version-1.json").read_text())
MARKUP = "<img src=x onerror=alert(1)><script>alert(2)</script>"


def link_to(http, state):
    return "/#" + http.post("/v1/shares", json=state).json()["id"]


def share(ui):
    """The state that the page stores."""
    with ui.page.expect_request("**/v1/shares") as request:
        ui.press("Share")
    expect(ui.toast).to_contain_text("Copied the link")
    return request.value.post_data_json


def test_a_shared_link_opens_the_same_page(visit):
    ui = visit(statuses=[413])
    ui.example("merge-load-store")
    ui.show("Remarks")
    share(ui)
    assert ui.page.evaluate("navigator.clipboard.readText()") == ui.page.url

    other = visit("/#" + ui.page.url.partition("#")[2])
    expect(other.rows).to_contain_text(["4 loads", "4 stores"])
    other.source.press("Enter")
    expect(other.page).to_have_url(re.compile(r"/$"))

    ui.open("large.ll", "; padding\n" * 30_000)
    expect(ui.source).to_contain_text("padding")
    ui.press("Share")
    expect(ui.toast.locator(".failure")).to_contain_text("at most")


def test_a_version_1_link_opens_with_all_that_it_holds(visit, service):
    ui = visit(link_to(service, VERSION_1))
    expect(ui.panel.get_by_label("int x")).to_have_value("7")
    ui.press("Run")
    expect(ui.panel.get_by_role("cell", name="42", exact=True)).to_have_count(2)
    assert share(ui).items() >= VERSION_1.items()


def test_a_malformed_link_opens_in_part_or_says_why_not(visit, service):
    junk = dict.fromkeys(VERSION_1, [{"__proto__": 1}])  # noqa: RUF024
    state = junk | {"version": 1, "source": "define void @kept() { ret void }", "view": "toString"}
    ui = visit(link_to(service, state), statuses=[404])
    expect(ui.output).to_contain_text("@kept")
    for link, complaint in [
        (link_to(service, {"version": 99}), "nothing that this release can open"),
        ("/#../jobs", "not a share link"),
        ("/#unknown", re.compile("no such|no share", re.IGNORECASE)),
    ]:
        ui.page.evaluate("hash => location.hash = hash", link[1:])
        expect(ui.toast).to_contain_text(complaint)
    expect(ui.output).to_contain_text("@kept")


def test_hostile_text_stays_text(visit, service):
    source = f"""define internal i32 @"{MARKUP}"(i32 %"{MARKUP}") {{
          ret i32 %"{MARKUP}"
        }}
        define i32 @f() {{
        "{MARKUP}":
          %r = call i32 @"{MARKUP}"(i32 1)
          ret i32 %r
        }}"""
    state = {"version": 1, "source": source, "setup": {"pipeline": "inline"}}
    ui = visit(link_to(service, state | {"rival": {"pipeline": ""}}), statuses=[422])
    expect(ui.source.locator(".note")).to_have_attribute("title", re.compile(re.escape(MARKUP)))
    for view in ("Output", "Passes", "Remarks", "Graph", "Compare", "Run"):
        ui.show(view)
        expect(ui.panel).to_contain_text(MARKUP)
        expect(ui.page.locator("main :is(img[src], script)")).to_have_count(0)
    write(ui.source, f'@a = global ptr @"{MARKUP}"')
    expect(ui.alert).to_contain_text(MARKUP)
    expect(ui.source.locator(".note")).to_contain_text(MARKUP)


def test_the_policy_allows_no_inline_code(service, browser):
    policies = [service.get("/").headers["content-security-policy"] for _ in range(2)]
    assert policies[0] != policies[1]
    assert "default-src 'none'" in policies[0]
    assert "unsafe" not in policies[0]


def test_a_key_is_asked_for_and_never_shared(visit):
    with farm.redis_server() as redis, farm.worker(redis.url), farm.api(redis.url) as api:
        api.wait_for("/readyz")
        key = keys("create", "team", url=redis.url).stdout.strip()
        api.http.headers["Authorization"] = f"Bearer {key}"
        ui = visit(link_to(api.http, VERSION_1 | {"view": "output"}), [401], api.url)
        for complaint, attempt in [("needs a key", "wrong"), ("refused this key", f" {key} ")]:
            expect(ui.page.get_by_role("dialog")).to_contain_text(complaint)
            ui.page.get_by_label("Key", exact=True).fill(attempt)
            ui.press("Use key")
        expect(ui.output).to_contain_text("scaled:")
        assert key not in json.dumps(share(ui))
        ui.press("Copy as curl")
        expect(ui.toast).to_contain_text("Copied the command")
        command = ui.page.evaluate("navigator.clipboard.readText()")
        assert "$IRFORGE_API_KEY" in command
        assert key not in command


def test_a_rate_limit_is_waited_out(visit):
    ui = visit(statuses=[429])
    ui.settle()
    refusal = {"status": 429, "headers": {"Retry-After": "1"}, "json": {"code": "rate_limited"}}
    ui.page.route("**/v1/listing", lambda route: route.fulfill(**refusal), times=1)
    ui.press("Assembly")
    expect(ui.output).to_contain_text("dot:")
