"""Searches for the smallest object, with both clients."""

import asyncio

import pytest

from irforge import AsyncClient
from irforge.errors import RequestError
from irforge.models import CompileOptions
from tests.support.shrinks import TRIALS, fresh_source, slow_source

C = CompileOptions(language="c")


def last_job(service, relay):
    """The client's last request names it."""
    return service.get(relay.seen[-1][1]).json()


def test_a_search_gives_its_result_or_its_error(client):
    result = client.shrink(fresh_source().encode(), C, trials=TRIALS)
    assert result.shrink.after < result.shrink.before
    assert result.shrink.trials <= TRIALS
    with pytest.raises(RequestError, match="undeclared"):
        client.shrink(b"int x = y;", C, on_progress=print)


def test_progress_is_told_and_an_error_there_cancels_the_job(client, service, relay):
    def give_up(progress):
        raise LookupError(progress.budget)

    with pytest.raises(LookupError, match="1999"):
        client.shrink(slow_source().encode(), C, trials=1999, on_progress=give_up)
    assert last_job(service, relay)["status"] == "cancelled"


def test_cancelling_the_task_cancels_the_job(service, relay):
    async def search():
        async with AsyncClient(str(relay.url)) as client:
            begun = asyncio.Event()
            source = slow_source().encode()
            task = asyncio.create_task(client.shrink(source, C, on_progress=lambda _: begun.set()))
            await begun.wait()
            task.cancel()
            await task

    with pytest.raises(asyncio.CancelledError):
        asyncio.run(search())
    assert last_job(service, relay)["status"] == "cancelled"
