"""Call a function before and after optimization."""

from fastapi import APIRouter, Request, Response

from irforge.errors import problem
from irforge.models import CompileOptions
from irforge.runs import Call, RunOrder, RunRequest, RunResult
from irforge_farm.accounts.tenants import ANONYMOUS
from irforge_farm.jobs.orders import Order
from irforge_farm.store.data import Blob
from irforge_service.forms import json_form
from irforge_service.forms.json_text import Document
from irforge_service.http import bodies, context, observing, openapi
from irforge_service.http.waiting import while_connected

router = APIRouter(tags=["run"])


@router.post("/v1/run", response_model=RunResult, openapi_extra=openapi.JSON_RUN)
async def run(request: Request) -> Response:
    """Call a function before and after optimization, and compare the results and times."""
    settings, tenant = context.settings(request), context.tenant(request)
    if tenant == ANONYMOUS and not settings.public_run:
        raise problem(
            "forbidden",
            "Running code needs an API key here. The operator can allow it for everyone with "
            "IRFORGE_PUBLIC_RUN=true.",
        )
    module, order = await json_form.read(request, _parse)
    work = context.dispatcher(request).compile(
        tenant, order, {"module": module}, read_only=context.read_only(request)
    )
    result = (await while_connected(request, work)).result
    observing.note_answer(request, result.id, cached=False)
    return bodies.respond(result.outputs["run"])


def _parse(document: Document, max_module_bytes: int) -> tuple[Blob, Order]:
    request = json_form.validate(document.members, RunRequest)
    order = json_form.order_of(request, "interactive")
    wanted = RunOrder(
        run=Call(function=request.function, arguments=request.arguments),
        options=CompileOptions.model_validate_json(order.options),
    )
    order = order._replace(kind="run", options=wanted.model_dump_json(), cache=False)
    return json_form.module_of(request, document, max_module_bytes), order
