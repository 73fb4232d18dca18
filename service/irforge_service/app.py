"""The application: its routes, and a short cut to those that compile."""

from importlib.metadata import version

from fastapi import FastAPI, Request
from fastapi_offline import FastAPIOffline
from starlette.types import ASGIApp, Receive, Scope, Send

from irforge_service import openapi, problems
from irforge_service.routes import batches, compiles, health, jobs, listings, modules
from irforge_workers.farm.dispatcher import Dispatcher
from irforge_workers.settings import Settings


def create_app(settings: Settings) -> ASGIApp:
    dispatcher = Dispatcher(settings)
    app = FastAPIOffline(
        title="irforge",
        summary="LLVM optimization as a service",
        version=version("irforge"),
        redoc_url=None,
        lifespan=lambda _: dispatcher.running(),
        exception_handlers=problems.HANDLERS,
        responses=openapi.PROBLEM_RESPONSES,
    )
    app.state.settings = settings
    app.state.dispatcher = dispatcher
    for routes in (compiles, jobs, batches, modules, listings, health):
        app.include_router(routes.router)
    openapi.add_schemas(app)
    return _with_short_cut(app)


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
