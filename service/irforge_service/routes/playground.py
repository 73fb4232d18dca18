"""The pages and their assets, which are built from `service/playground/`."""

from pathlib import Path
from secrets import token_urlsafe

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from starlette.staticfiles import StaticFiles

from irforge.errors import problem

router = APIRouter(include_in_schema=False)

BUNDLE = Path(__file__).parents[1] / "bundle"
_POLICY = (
    "default-src 'none'; script-src 'self'; img-src 'self'; connect-src 'self'; worker-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; style-src 'self'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}
_files = StaticFiles(directory=BUNDLE, check_dir=False)


@router.get("/")
def playground() -> Response:
    return _page("index.html")


@router.get("/builds")
def builds() -> Response:
    return _page("builds.html")


def _page(name: str) -> Response:
    """The editor writes a style sheet of its own, which the nonce lets through."""
    index = BUNDLE / name
    if not index.is_file():
        raise problem("not_found", "The playground is not built; `make run` builds it. See /docs.")
    nonce = token_urlsafe(16)
    own = {"Content-Security-Policy": f"{_POLICY} 'nonce-{nonce}'", "Cache-Control": "no-store"}
    return HTMLResponse(index.read_text().replace("STYLE_NONCE", nonce), headers=_HEADERS | own)


@router.get("/assets/{name}")
async def asset(request: Request, name: str) -> Response:
    """Each is named after its content."""
    response = await _files.get_response(f"assets/{name}", request.scope)
    response.headers.update(_HEADERS | {"Cache-Control": "public, max-age=31536000, immutable"})
    return response
