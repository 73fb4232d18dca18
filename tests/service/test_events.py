import asyncio
from types import SimpleNamespace

from fastapi import Request

from irforge.errors import problem
from irforge_service.http import events


def test_a_quiet_stream_is_kept_alive_and_a_broken_one_says_why():
    sent = []

    async def chunks():
        yield b""
        raise problem("unavailable", "Redis is down.")

    async def send(message):
        sent.append(message)

    async def serve():
        app = SimpleNamespace(state=SimpleNamespace(stopping=asyncio.Future()))
        scope = {"type": "http", "headers": [], "app": app, "confirm_key": lambda: None}
        request = Request(scope, asyncio.Future)
        await events.stream(request, chunks())(request.scope, request.receive, send)

    asyncio.run(serve())
    _, comment, failure, end = sent
    assert comment["body"] == b": ping\n\n"
    assert failure["body"].startswith(b"event: problem\ndata: {")
    assert b'"code":"unavailable"' in failure["body"]
    assert not end.get("more_body")
