"""The application: the gate, and the routes behind it."""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import get_args

from fastapi import FastAPI, Request
from fastapi.routing import APIRoute
from fastapi_offline import FastAPIOffline
from starlette.middleware.cors import CORSMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from irforge.models import Emit
from irforge_farm.farm import Farm
from irforge_farm.jobs.dispatcher import Dispatcher
from irforge_farm.settings import Settings
from irforge_service.access.gate import Gate
from irforge_service.http import bodies, budget, compression, openapi, problems
from irforge_service.http.observing import observed
from irforge_service.open_traces import OpenTraces
from irforge_service.routes import (
    batches,
    bisections,
    builds,
    cache,
    comparisons,
    compiles,
    explorer,
    files,
    health,
    jobs,
    listings,
    modules,
    monitoring,
    names,
    playground,
    runs,
    shares,
    shrinks,
    traces,
    whole,
)

_ROUTES = (
    compiles,
    shrinks,
    comparisons,
    traces,
    whole,
    files,
    builds,
    explorer,
    jobs,
    batches,
    runs,
    bisections,
    names,
    shares,
    modules,
    cache,
    listings,
    health,
    monitoring,
    playground,
)


def create_app(settings: Settings, bound_host: str) -> ASGIApp:
    farm = Farm(settings)
    dispatcher, gate = Dispatcher(farm), Gate(settings, bound_host, farm.database)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        # Enough that long work leaves threads for short work.
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(4 * budget.MAX_THREADS))
        async with gate.running(), dispatcher.running():
            yield
        await farm.close()

    app = FastAPIOffline(
        title="irforge",
        summary="LLVM optimization as a service",
        version=version("irforge"),
        docs_url=None,
        redoc_url=None,
        servers=[{"url": "."}],  # Beside the document, under any path prefix.
        lifespan=lifespan,
        exception_handlers=problems.HANDLERS,
        responses=openapi.PROBLEM_RESPONSES,
    )
    app.state.dispatcher = dispatcher
    app.state.open_traces = OpenTraces()
    app.state.memory, app.state.space = budget.Memory(), budget.BodySpace(settings)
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
        try:
            await app(scope, receive, send)
        finally:
            bodies.give_back_space(scope)

    return admit


def _with_short_cut(app: FastAPI) -> ASGIApp:
    """Call the two compile routes directly.

    FastAPI's routing halves the rate of hits, which then misses 3,000 a second on a busy machine.
    """
    by_path = {route.path: route for route in compiles.router.routes if isinstance(route, APIRoute)}
    routes = {f"/v1/compile/{kind}": by_path["/v1/compile/{kind}"] for kind in get_args(Emit)}
    routes["/v1/compile"] = by_path["/v1/compile"]

    async def dispatch(scope: Scope, receive: Receive, send: Send) -> None:
        if not (route := scope.get("method") == "POST" and routes.get(scope["path"])):
            await app(scope, receive, send)
            return
        scope["app"], scope["route"] = app, route
        request = Request(scope, receive)
        try:
            response = await route.endpoint(request)
        except Exception as error:
            response = await problems.respond(request, error)
        await response(scope, receive, send)

    return dispatch
