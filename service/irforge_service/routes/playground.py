"""The pages and their assets, which are built from `service/playground/`."""

from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from secrets import token_urlsafe

from fastapi import APIRouter, Request, Response
from fastapi.openapi.docs import get_swagger_ui_html
from fastapi.responses import HTMLResponse
from starlette.staticfiles import StaticFiles

from irforge.errors import problem

router = APIRouter(include_in_schema=False)

BUNDLE = Path(__file__).parents[1] / "bundle"
# A proxy may serve `/` at `/prefix`, from where the page's relative addresses lead out of it.
# Only the browser can tell, and no script file would load, so this one stands in the page.
_ADD_SLASH = (
    'if (!location.pathname.endsWith("/")) '
    'location.replace(location.origin + location.pathname + "/" + location.hash)'
)
_ADD_SLASH_DIGEST = b64encode(sha256(_ADD_SLASH.encode()).digest()).decode()
_POLICY = (
    f"default-src 'none'; script-src 'self' 'sha256-{_ADD_SLASH_DIGEST}'; "
    "img-src 'self'; connect-src 'self'; worker-src 'self'; "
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
    return _page("index.html", f"<script>{_ADD_SLASH}</script>")


@router.get("/builds")
def builds() -> Response:
    return _page("builds.html")


@router.get("/docs")
def docs() -> Response:
    """FastAPI's own has absolute addresses, which fail under a path prefix."""
    return get_swagger_ui_html(
        openapi_url="openapi.json",
        title="irforge API",
        swagger_js_url="static-offline-docs/swagger-ui-bundle.js",
        swagger_css_url="static-offline-docs/swagger-ui.css",
        swagger_favicon_url="static-offline-docs/favicon.png",
    )


def _page(name: str, first: str = "") -> Response:
    """The editor writes a style sheet of its own, which the nonce lets through."""
    index = BUNDLE / name
    if not index.is_file():
        raise problem("not_found", "The playground is not built; `make run` builds it. See /docs.")
    nonce = token_urlsafe(16)
    own = {"Content-Security-Policy": f"{_POLICY} 'nonce-{nonce}'", "Cache-Control": "no-store"}
    text = index.read_text().replace("STYLE_NONCE", nonce).replace("<title>", f"{first}<title>")
    return HTMLResponse(text, headers=_HEADERS | own)


@router.get("/assets/{name}")
async def asset(request: Request, name: str) -> Response:
    """Each is named after its content."""
    response = await _files.get_response(f"assets/{name}", request.scope)
    response.headers.update(_HEADERS | {"Cache-Control": "public, max-age=31536000, immutable"})
    return response
