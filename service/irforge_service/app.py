"""The application: the gate, the routes behind it, and a short cut to those that compile."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI, Request
from fastapi_offline import FastAPIOffline
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from irforge_service.access.gate import Gate
from irforge_service.http import compression, openapi, problems
from irforge_service.http.observing import observed
from irforge_service.routes import (
    batches,
    cache,
    compiles,
    explorer,
    health,
    jobs,
    listings,
    modules,
    monitoring,
    playground,
    runs,
    shares,
)
from irforge_workers.farm.dispatcher import Dispatcher
from irforge_workers.settings import Settings

_ROUTES = (
    compiles,
    explorer,
    jobs,
    batches,
    runs,
    shares,
    modules,
    cache,
    listings,
    health,
    monitoring,
    playground,
)


def create_app(settings: Settings, bound_host: str) -> ASGIApp:
    dispatcher, gate = Dispatcher(settings), Gate(settings, bound_host)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with gate.running(), dispatcher.running():
            yield

    app = FastAPIOffline(
        title="irforge",
        summary="LLVM optimization as a service",
        version=version("irforge"),
        redoc_url=None,
        lifespan=lifespan,
        exception_handlers=problems.HANDLERS,
        responses=openapi.PROBLEM_RESPONSES,
    )
    app.state.gate = gate
    app.state.dispatcher = dispatcher
    for routes in _ROUTES:
        app.include_router(routes.router)
    openapi.add_schemas(app)
    return observed(_with_cors(_behind_gate(_with_short_cut(app), gate), settings.allowed_origins))


def _with_cors(app: ASGIApp, origins: tuple[str, ...]) -> ASGIApp:
    if not origins:
        return app
    return CORSMiddleware(
        app, origins, allow_methods=["*"], allow_headers=["*"], expose_headers=["*"]
    )


def _behind_gate(app: ASGIApp, gate: Gate) -> ASGIApp:
    async def admit(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            headers = dict(scope["headers"])
            try:
                await gate.admit(scope, headers)
            except Exception as error:
                refusal = await problems.respond(Request(scope), error)
                await refusal(scope, receive, send)
                return
            send = compression.negotiate(scope, headers, send)
        await app(scope, receive, send)

    return admit


def _with_short_cut(app: FastAPI) -> ASGIApp:
    """Call the compile routes directly: routing and middleware cost as much as a cache hit."""

    async def dispatch(scope: Scope, receive: Receive, send: Send) -> None:
        endpoint = scope.get("method") == "POST" and compiles.ENDPOINTS.get(scope["path"])
        if not endpoint:
            await app(scope, receive, send)
            return
        scope["app"] = app
        request = Request(scope, receive)
        try:
            response = await endpoint(request)
        except Exception as error:
            response = await problems.respond(request, error)
        await response(scope, receive, send)

    return dispatch
