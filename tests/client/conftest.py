"""Each test runs with `Client`, and with `AsyncClient` behind a blocking front."""

import asyncio
import inspect
import uuid
from contextlib import ExitStack

import pytest

from irforge import AsyncClient, Client
from tests.support.relay import relaying


class Awaiting:
    def __init__(self, runner, client):
        self._runner, self._client = runner, client

    def __getattr__(self, name):
        async def call(*args, **kwargs):
            answer = getattr(self._client, name)(*args, **kwargs)
            return [each async for each in answer] if inspect.isasyncgen(answer) else await answer

        return lambda *args, **kwargs: self._runner.run(call(*args, **kwargs))


@pytest.fixture(params=["blocking", "async"])
def connect(request):
    with ExitStack() as stack:

        def connect(url, **settings):
            if request.param == "blocking":
                return stack.enter_context(Client(str(url), **settings))
            runner = stack.enter_context(asyncio.Runner())
            client = Awaiting(runner, AsyncClient(str(url), **settings))
            stack.callback(client.aclose)
            return client

        yield connect


@pytest.fixture
def relay(service):
    with relaying(service) as relay:
        yield relay


@pytest.fixture
def client(connect, relay):
    return connect(relay.url)


@pytest.fixture
def new_module():
    """Makes a module that the service has not seen, which optimizes to `ret i32 VALUE`."""
    text = "define i32 @f{}() {{ %x = add i32 {}, 0  ret i32 %x }}"
    return lambda value=42: text.format(uuid.uuid4().hex, value).encode()


@pytest.fixture
def pauses(monkeypatch):
    """The pauses that clients ask for, which are not made."""
    from irforge.client import session

    asked, pause = [], session.Pause
    monkeypatch.setattr(session, "Pause", lambda seconds: asked.append(seconds) or pause(0))
    return asked
