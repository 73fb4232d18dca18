import re
from contextlib import ExitStack

import pytest

from tests.playground.driving import Playground, chromium


@pytest.fixture(scope="module")
def browser():
    """Not for the whole session: its event loop would keep other tests from starting theirs."""
    with chromium() as launched:
        yield launched


@pytest.fixture
def visit(browser, service):
    """Opens the page. A console error or an outside request fails the test.

    Chromium logs every 4xx answer as an error, so a test lists those it expects in `statuses`.
    """
    faults = []

    def open_page(path="/", statuses=(), url=None, **options):
        origin = url or str(service.base_url).rstrip("/")
        context = browser.new_context(permissions=["clipboard-read", "clipboard-write"], **options)
        stack.callback(context.close)

        def on_console(message):
            status = re.match(r"Failed to load resource: .* status of (\d+)", message.text)
            if message.type == "error" and not (status and int(status[1]) in statuses):
                faults.append(message.text)

        def on_request(request):
            if not request.url.removeprefix("blob:").startswith(f"{origin}/"):
                faults.append(request.url)

        context.on("console", on_console)
        context.on("request", on_request)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        page = context.new_page()
        page.goto(origin + path)
        return Playground(page)

    with ExitStack() as stack:
        yield open_page
    assert faults == []
