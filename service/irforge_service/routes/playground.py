"""The playground's page and its assets, which are built from `service/playground/`."""

from pathlib import Path

from fastapi import APIRouter, Request, Response
from starlette.staticfiles import StaticFiles

from irforge.errors import problem

router = APIRouter(include_in_schema=False)

BUNDLE = Path(__file__).parents[1] / "bundle"
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "worker-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}
_files = StaticFiles(directory=BUNDLE, check_dir=False)


@router.get("/")
async def page(request: Request) -> Response:
    if not BUNDLE.is_dir():
        raise problem("not_found", "The playground is not built; `make run` builds it. See /docs.")
    return await _serve(request, "index.html", "no-cache")


@router.get("/assets/{name}")
async def asset(request: Request, name: str) -> Response:
    """Each is named after its content."""
    return await _serve(request, f"assets/{name}", "public, max-age=31536000, immutable")


async def _serve(request: Request, path: str, caching: str) -> Response:
    response = await _files.get_response(path, request.scope)
    response.headers.update(_HEADERS | {"Cache-Control": caching})
    return response
