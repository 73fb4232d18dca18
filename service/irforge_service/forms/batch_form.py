"""A batch request, expanded into one module and order for each of its jobs."""

from itertools import product
from math import prod
from typing import Any, NamedTuple

import orjson

from irforge.errors import IrforgeError, problem
from irforge.models import BatchRequest, CompileFields, CompileOptions
from irforge.models.requests import INPUT_NAMES, INPUTS
from irforge_farm.jobs.orders import Order
from irforge_farm.settings import MIB
from irforge_farm.store.data import Blob
from irforge_service.forms import json_form
from irforge_service.forms.json_text import Document
from irforge_service.http import problems

MAX_JOBS = 2_000

_AXES = {"pipelines": "pipeline", "targets": "target"}
_MAX_OPTION_BYTES = 64 * MIB
"""Every job holds a copy of the shared options, so a small body can stand for a great deal."""


class Entry(NamedTuple):
    index_in_jobs: int | None
    """None if the batch has no `jobs`."""
    module: Blob
    orders: list[Order]


def parse(document: Document, max_module_bytes: int) -> list[Entry]:
    _count_jobs(document.members)
    batch = json_form.validate(document.members, BatchRequest)
    variants = _variants(batch)
    shared = _given(batch, batch)
    shared_module = _module(batch, document, max_module_bytes)
    entries, option_bytes = [], 0
    for position, job in enumerate(batch.jobs):
        index = position if "jobs" in batch.model_fields_set else None
        try:
            fields = shared | _given(job, batch)
            module = _module(job, document, max_module_bytes) or shared_module
            if not module:
                raise problem("invalid_request", f"give one of {INPUT_NAMES}")
        except IrforgeError as error:
            raise at_entry(index, error) from None
        orders = []
        for variant in variants:
            orders.append(_order(index, job.model_copy(update=fields | variant)))
            option_bytes += len(orders[-1].options)
            _check(option_bytes, _MAX_OPTION_BYTES, "bytes of options, over all its jobs")
        entries.append(Entry(index, module, orders))
    return entries


def _order(index: int | None, fields: CompileFields) -> Order:
    order = json_form.order_of(fields, "batch")
    if fields.shrink or fields.trials or fields.recipe:
        try:  # An entry's options and the batch's, each valid, may not go together.
            json_form.validate(orjson.loads(order.options), CompileOptions)
        except IrforgeError as error:
            raise at_entry(index, error) from None
    return order


def at_entry(index: int | None, error: IrforgeError) -> IrforgeError:
    if index is None:
        return error
    field = ".".join(filter(None, [f"jobs.{index}", error.members.get("field")]))
    members = error.members | {"field": field, "index": index}
    return problem(error.code, f"`jobs.{index}`: {error.detail}", **members)


def _check(amount: int, limit: int, unit: str) -> None:
    if amount > limit:
        raise problem("too_large", f"A batch holds at most {limit:,} {unit}.", limit=limit)


def _count_jobs(members: dict[str, Any]) -> None:
    """Before anything is spent on validating them."""
    lists = [items for name in ("jobs", *_AXES) if isinstance(items := members.get(name), list)]
    _check(prod(len(items) or 1 for items in lists), MAX_JOBS, "jobs")


def _variants(batch: BatchRequest) -> list[dict[str, Any]]:
    axes = {field: values for axis, field in _AXES.items() if (values := getattr(batch, axis))}
    return [dict(zip(axes, values, strict=True)) for values in product(*axes.values())]


def _given(fields: CompileFields, batch: BatchRequest) -> dict[str, Any]:
    """The options that were spelt out."""
    for axis, field in _AXES.items():
        if getattr(batch, axis) and field in fields.model_fields_set:
            raise problems.invalid(field, f"cannot be given along with `{axis}`")
    names = fields.model_fields_set & CompileFields.model_fields.keys() - INPUTS
    return {name: value for name in names if (value := getattr(fields, name)) is not None}


def _module(fields: CompileFields, document: Document, max_module_bytes: int) -> Blob | None:
    inputs = sum(getattr(fields, name) is not None for name in INPUTS)
    if inputs > 1:
        raise problem("invalid_request", f"give only one of {INPUT_NAMES}")
    return json_form.module_of(fields, document, max_module_bytes) if inputs else None
