"""Keep the playground's state under a short id."""

import codecs
import json

from fastapi import APIRouter, Request, Response

from irforge.errors import LimitError, problem
from irforge.shares import MAX_STATE_BYTES, SharedState, ShareLink
from irforge_farm.accounts import shares
from irforge_service.forms import json_form, json_text
from irforge_service.http import context, openapi
from irforge_service.http.bodies import read_body

router = APIRouter(tags=["shares"])

_HEADERS = {"X-Content-Type-Options": "nosniff", "Cache-Control": "private, no-cache"}


@router.post("/v1/shares", status_code=201, openapi_extra=openapi.JSON_SHARE)
async def create_share(request: Request, response: Response) -> ShareLink:
    """Store a JSON object of up to 256 KiB for good. Sharing it again gives the same id."""
    try:
        body = await read_body(request, MAX_STATE_BYTES)
    except LimitError:
        detail = f"A share link holds at most {MAX_STATE_BYTES:,} bytes."
        raise problem("too_large", detail, limit=MAX_STATE_BYTES) from None
    json_form.validate(json_text.load(body), SharedState)
    state = bytes(body).removeprefix(codecs.BOM_UTF8)
    try:  # Unlike orjson, this keeps large integers apart.
        canonical = json.dumps(json.loads(state), sort_keys=True)
    except (RecursionError, ValueError):
        raise problem("invalid_request", "The state is malformed, or nested too deeply.") from None
    quota = context.settings(request).max_shared_bytes
    database, tenant = context.farm(request).database, context.tenant(request)
    share_id = await shares.save(database, tenant, state, canonical, quota)
    response.headers["Location"] = f"/v1/shares/{share_id}"
    return ShareLink(id=share_id)


@router.get("/v1/shares/{share_id}", response_model=SharedState)
async def read_share(request: Request, share_id: str) -> Response:
    """The object as it was shared, by whichever tenant."""
    state = await shares.read(context.farm(request).database, share_id)
    return Response(state, headers=_HEADERS, media_type="application/json")


@router.delete("/v1/shares/{share_id}", status_code=204)
async def remove_share(request: Request, share_id: str) -> None:
    """Remove a link that your tenant made. The tenant `operator` may remove any."""
    await shares.remove_one(context.farm(request).database, context.tenant(request), share_id)
