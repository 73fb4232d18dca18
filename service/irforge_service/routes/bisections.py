"""Find the step of a compile that changes what a program does, or at which LLVM fails."""

from fastapi import APIRouter, Request, Response

from irforge.bisections import Bisection, BisectOrder, BisectRequest
from irforge.models import CompileOptions
from irforge.runs import Call
from irforge_farm.jobs.orders import Order
from irforge_farm.store.data import Blob
from irforge_service.forms import json_form
from irforge_service.forms.json_text import Document
from irforge_service.http import openapi
from irforge_service.routes.runs import answer_with_output, require_leave_to_run

router = APIRouter(tags=["run"])


@router.post("/v1/bisect", response_model=Bisection, openapi_extra=openapi.JSON_BISECT)
async def bisect(request: Request) -> Response:
    """Name the pass and function at which a run's sides begin to differ, or a compile crashes."""
    module, order, runs_code = await json_form.read(request, _parse)
    if runs_code:
        require_leave_to_run(request)
    return await answer_with_output(request, module, json_form.obey_cache_control(request, order))


def _parse(document: Document, max_module_bytes: int) -> tuple[Blob, Order, bool]:
    request = json_form.validate(document.members, BisectRequest)
    order = json_form.order_of(request, "interactive")
    wanted = BisectOrder(
        run=Call.within(request) if request.run else None,
        options=CompileOptions.model_validate_json(order.options),
    )
    order = order._replace(kind="bisect", options=wanted.model_dump_json())
    return json_form.module_of(request, document, max_module_bytes), order, request.run
