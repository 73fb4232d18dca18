"""Upload many files at once, each only once. They are stored as uploaded modules are."""

from fastapi import APIRouter, Request

from irforge.errors import problem
from irforge.whole import MAX_FILES, Digests, MissingFiles
from irforge_farm.store.data import Blob, Data
from irforge_service.forms import json_form
from irforge_service.http import bodies, context, openapi

router = APIRouter(tags=["whole compiles"])

_SIZE_BYTES = 8
_AT_ONCE = 250
"""So that no step holds Redis up."""


@router.post("/v1/files/missing", openapi_extra=openapi.JSON_DIGESTS)
async def find_missing_files(request: Request) -> MissingFiles:
    """Which of these have to be uploaded."""
    asked = await json_form.read_as(request, Digests)
    store = context.farm(request).store
    return MissingFiles(missing=await store.lacking(context.tenant(request), asked.digests))


@router.post("/v1/files", status_code=204, openapi_extra=openapi.UPLOAD)
async def upload_files(request: Request) -> None:
    """For each file, send its size in 8 bytes, the most significant first, and then its bytes."""
    body = await bodies.read_body(request, context.settings(request).max_module_bytes, to_queue=1)
    files = await bodies.off_loop_if_large(request, len(body), _files_in, body)
    store = context.farm(request).store
    for start in range(0, len(files), _AT_ONCE):
        await store.upload(context.tenant(request), files[start : start + _AT_ONCE])


def _files_in(body: Data) -> list[Blob]:
    files: list[Blob] = []
    position = 0
    while position < len(body):
        size = int.from_bytes(bytes(body.part(position, _SIZE_BYTES)))
        if (position := position + _SIZE_BYTES + size) > len(body):
            raise problem("invalid_request", f"The body ends within file {len(files) + 1}.")
        if len(files) == MAX_FILES:
            raise problem("too_large", f"A request holds at most {MAX_FILES:,} files.")
        files.append(Blob.of_data(body.part(position - size, size)))
    return files
