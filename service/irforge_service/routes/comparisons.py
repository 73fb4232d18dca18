"""Compile one source in two ways, and say what differs."""

from fastapi import APIRouter, Request, Response

from irforge.comparisons import Comparison, ComparisonRequest
from irforge.errors import IrforgeError
from irforge_farm.jobs.orders import Order, to_compile
from irforge_farm.store.data import Blob
from irforge_service.forms import json_form
from irforge_service.forms.json_text import Document
from irforge_service.http import bodies, openapi
from irforge_service.remarks import comparison
from irforge_service.routes.compiles import compile_and_wait

router = APIRouter(tags=["compile"])


@router.post("/v1/compare", response_model=Comparison, openapi_extra=openapi.JSON_COMPARE)
async def compare(request: Request) -> Response:
    """Compile a source in two ways, and get the remarks gained and lost, and functions' sizes."""
    module, orders = await json_form.read(request, _parse)
    answers = []
    for side, order in orders.items():
        try:
            answers.append(await compile_and_wait(request, module, order))
        except IrforgeError as error:
            error.members["side"] = side
            raise
    cost = comparison.cost(*answers)
    return bodies.respond(
        await bodies.off_loop_if_large(request, cost, comparison.render, *answers)
    )


def _parse(document: Document, max_module_bytes: int) -> tuple[Blob, dict[str, Order]]:
    a = json_form.validate(document.members, ComparisonRequest)
    order = json_form.order_of(a, "interactive")
    priority = json_form.priority_of(a.priority, "interactive", shrinks=a.b.shrink)
    other = to_compile(a.b)._replace(cache=order.cache, priority=priority)
    return json_form.module_of(a, document, max_module_bytes), {"A": order, "B": other}
