"""Read and search the code of a trace.

The trace comes from the cache, or is made anew if it has been evicted.
"""

from fastapi import APIRouter, Request
from pydantic import NonNegativeInt

from irforge.errors import problem
from irforge.formats import snapshots
from irforge.models import TraceChange, TraceMatches, TraceQuery, TraceSearchRequest
from irforge_farm.jobs.orders import Order
from irforge_farm.settings import MIB
from irforge_farm.store.data import Blob
from irforge_service import trace_search
from irforge_service.forms import json_form
from irforge_service.forms.json_text import Document
from irforge_service.http import bodies, context, observing, openapi, problems
from irforge_service.open_traces import OpenTrace, OpenTraces

from .compiles import compile_and_wait

router = APIRouter(tags=["compile"])

_TEXTS_BYTES = 32 * MIB
"""Room for the texts that a search has in hand."""


@router.post("/v1/trace/search", openapi_extra=openapi.JSON_TRACE_SEARCH)
async def search_trace(request: Request) -> TraceMatches:
    """Send a request with `trace: true` again, to find the steps that touched some code."""
    module, order, query = await json_form.read(request, _parse_search)
    trace = await _open(request, module, order)
    return await bodies.off_loop(
        request,
        _TEXTS_BYTES,
        lambda: trace_search.search(trace, trace.numbers(query.function), query),
    )


@router.post("/v1/trace/{step}", openapi_extra=openapi.JSON_COMPILE)
async def show_step(request: Request, step: NonNegativeInt) -> TraceChange:
    """Send a request with `trace: true` again, to get the code before and after one of its steps.

    Steps count from 0.
    """
    trace = await _open(request, *await json_form.receive(request, "interactive"))
    if step >= len(trace.steps):
        raise problem("not_found", f"The trace has {len(trace.steps)} steps, counted from 0.")
    before, after = await bodies.off_loop(
        request, min(2 * len(trace), _TEXTS_BYTES), lambda: snapshots.read(trace, step)
    )
    return TraceChange(before=before, after=after, **trace.steps[step]._asdict())


def _parse_search(document: Document, max_module_bytes: int) -> tuple[Blob, Order, TraceQuery]:
    fields = json_form.validate(document.members, TraceSearchRequest)
    if fields.find.line and not fields.source_lines:
        raise problems.invalid("source_lines", "must be true to find a line")
    module = json_form.module_of(fields, document, max_module_bytes)
    return module, json_form.order_of(fields, "interactive"), fields.find


async def _open(request: Request, module: Blob, order: Order) -> OpenTrace:
    """An open trace is used only while the cache has its result, so a purge holds for it too."""
    opened: OpenTraces = request.app.state.open_traces
    order = json_form.obey_cache_control(request, order)
    tenant, inputs = context.tenant(request), {"module": module}
    blob = await context.dispatcher(request).cached_blob(tenant, order, inputs)
    if blob and (trace := opened.get(blob)) is not None:
        observing.note_answer(request, trace.job_id, True)
        return trace
    result = (await compile_and_wait(request, module, order)).result
    if result.snapshots is None:
        raise problems.invalid("trace", "must be true on this route")
    parts = (result.id, result.snapshots, result.report["trace"]["steps"])
    trace = await bodies.off_loop_if_large(request, len(result.snapshots), OpenTrace, *parts)
    if blob:
        opened.keep(blob, trace, result.remarks.start + len(result.remarks))  # They end it.
    return trace
