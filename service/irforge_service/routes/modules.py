"""Upload a module once, and compile it many times by its digest."""

from fastapi import APIRouter, Request, Response

from irforge.errors import problem
from irforge.models import Sha256, StoredModule
from irforge_service.http import context, openapi
from irforge_service.http.bodies import read_module

router = APIRouter(tags=["modules"])


@router.put("/v1/modules/{sha256}", status_code=201, openapi_extra=openapi.UPLOAD)
async def upload_module(request: Request, sha256: Sha256) -> StoredModule:
    """Store a module, as text or bitcode, under the SHA-256 of its bytes."""
    digest, body = module = await read_module(request, to_queue=1)
    if digest != sha256:
        raise problem("digest_mismatch", f"The body's SHA-256 is {digest}.", field="sha256")
    await context.farm(request).store.upload(context.tenant(request), [module])
    return StoredModule(module=digest, size=len(body or ""))


@router.head("/v1/modules/{sha256}", response_class=Response)
async def find_module(request: Request, sha256: Sha256) -> Response:
    """200 if the module is stored, 404 if it has to be uploaded."""
    if not await context.farm(request).store.has(context.tenant(request), sha256):
        raise problem("module_not_found", "The module has not been uploaded, or has expired.")
    return Response()
