"""Call a function before and after optimization."""

from functools import partial

from fastapi import APIRouter, Request, Response

from irforge.errors import problem
from irforge.models import CompileOptions
from irforge.runs import Call, Prototype, PrototypeRequest, RunOrder, RunRequest, RunResult
from irforge_farm.accounts.tenants import ANONYMOUS
from irforge_farm.jobs.orders import Order
from irforge_farm.store.data import Blob
from irforge_service.forms import json_form
from irforge_service.forms.json_text import Document
from irforge_service.http import bodies, context, observing, openapi, problems
from irforge_service.http.waiting import while_connected

router = APIRouter(tags=["run"])


@router.post("/v1/run", response_model=RunResult, openapi_extra=openapi.JSON_RUN)
async def run(request: Request) -> Response:
    """Call a function before and after optimization, and compare the results and times."""
    return await _answer(request, RunRequest)


@router.post("/v1/run/prototype", response_model=Prototype, openapi_extra=openapi.JSON_PROTOTYPE)
async def prototype(request: Request) -> Response:
    """The names and types of a function's parameters, as a run takes them."""
    return await _answer(request, PrototypeRequest)


async def _answer(request: Request, form: type[RunRequest | PrototypeRequest]) -> Response:
    require_leave_to_run(request)
    module, order = await json_form.read(request, partial(_parse, form))
    return await answer_with_output(request, module, order)


def require_leave_to_run(request: Request) -> None:
    if context.tenant(request) == ANONYMOUS and not context.settings(request).public_run:
        raise problem(
            "forbidden",
            "Running code needs an API key here. The operator can allow it for everyone with "
            "IRFORGE_PUBLIC_RUN=true.",
        )


async def answer_with_output(request: Request, module: Blob, order: Order) -> Response:
    """For work whose one output, named after its kind, is the answer."""
    work = context.dispatcher(request).compile(
        context.tenant(request), order, {"module": module}, read_only=context.read_only(request)
    )
    result = (await while_connected(request, work)).result
    observing.note_answer(request, result.id, cached=False)
    return bodies.respond(result.outputs[order.kind])


def _parse(
    form: type[RunRequest | PrototypeRequest], document: Document, max_module_bytes: int
) -> tuple[Blob, Order]:
    request = json_form.validate(document.members, form)
    if request.shrink:
        raise problems.invalid("shrink", "a run does not search; give it a search's `recipe`")
    order = json_form.order_of(request, "interactive")
    wanted = RunOrder(
        run=Call.within(request),
        options=CompileOptions.model_validate_json(order.options),
        prototype_only=form is PrototypeRequest,
    )
    order = order._replace(kind="run", options=wanted.model_dump_json(), cache=False)
    return json_form.module_of(request, document, max_module_bytes), order
