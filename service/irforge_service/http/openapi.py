"""The parts of the OpenAPI document that FastAPI cannot infer, as routes read their own bodies."""

from typing import Any, get_args

from fastapi import FastAPI
from pydantic.json_schema import models_json_schema

from irforge.bisections import BisectRequest
from irforge.builds import BuildReport
from irforge.comparisons import ComparisonRequest
from irforge.models import (
    BatchRequest,
    CompileRequest,
    Emit,
    Problem,
    ShrinkRequest,
    Symbols,
    TraceSearchRequest,
)
from irforge.runs import PrototypeRequest, RunRequest
from irforge.whole import Digests, Lookup, WholeRequest
from irforge_service.explorer.requests import QUERY_PARAMETERS, Compilation
from irforge_service.forms import raw_form
from irforge_service.http import problems

Json = dict[str, Any]

_REFERENCE = "#/components/schemas/{model}"
_BINARY = {"schema": {"type": "string", "format": "binary"}}
_NOT_FOR_SHRINKS = ("shrink", "pipeline", "optimize", "recipe", "llvm_options", "split", "trace")
_EXAMPLE_IR = """\
define i32 @square_twice(i32 %x) {
  %a = mul i32 %x, %x
  %b = mul i32 %x, %x
  %sum = add i32 %a, %b
  ret i32 %sum
}
"""
_EXAMPLES = {
    "Optimize": {"ir": _EXAMPLE_IR},
    "A pipeline of your own, with remarks": {
        "ir": _EXAMPLE_IR,
        "pipeline": "function(gvn,instcombine)",
        "remarks": True,
    },
    "C, with remarks on its lines": {
        "source": "int twice(int x) { return x + x; }\nint f(int x) { return twice(x); }\n",
        "language": "c",
        "source_lines": True,
        "remarks": True,
    },
    "Assembly for another target": {
        "ir": _EXAMPLE_IR,
        "emit": ["asm"],
        "target": {"triple": "aarch64-linux-gnu", "cpu": "neoverse-n1"},
    },
}
_BATCH_EXAMPLES = {
    "Many modules": {
        "emit": ["object"],
        "jobs": [{"ir": _EXAMPLE_IR}, {"ir": "define void @nothing() { ret void }"}],
    },
    "One module across pipelines and targets": {
        "ir": _EXAMPLE_IR,
        "emit": ["asm"],
        "pipelines": ["O1", "O3"],
        "targets": ["x86_64-linux-gnu", {"triple": "aarch64-linux-gnu", "cpu": "neoverse-n1"}],
    },
}
_RUN_EXAMPLES = {
    "A scalar": {"ir": _EXAMPLE_IR, "function": "square_twice", "arguments": [7]},
    "A buffer": {
        "ir": "define void @set(ptr %p, double %x) { store double %x, ptr %p  ret void }",
        "function": "set",
        "arguments": [{"type": "f64", "length": 2}, "inf"],
    },
}
_BISECT_EXAMPLES = {
    "Signed overflow": {
        "source": "int grows(int x) { int next = x + 1; return next > x; }",
        "language": "c",
        "function": "grows",
        "arguments": [2147483647],
    },
    "A crash": {"ir": _EXAMPLE_IR, "pipeline": "gvn,trigger-crash-function", "run": False},
}
_EXAMPLE_EVENTS = """\
event: job
data: {"id": "…", "status": "running", …}

event: job
data: {"id": "…", "status": "succeeded", …}
id: end
"""


def _body(content: Json, required: bool = True) -> Json:
    return {"requestBody": {"required": required, "content": content}}


def _json_body(model: str, examples: Json) -> Json:
    schema = {"$ref": _REFERENCE.format(model=model)}
    named = {name: {"value": value} for name, value in examples.items()}
    return _body({"application/json": {"schema": schema, "examples": named}})


def _query_parameter(name: str, schema: Json) -> Json:
    # Of a union, a query can carry only the first member: not null, and not an object.
    plain = {key: value for key, value in schema.items() if key != "anyOf"}
    return {
        "name": name,
        "in": "query",
        "description": schema.get("description", ""),
        "schema": plain | schema.get("anyOf", [{}])[0],
    }


PROBLEM_RESPONSES: dict[int | str, Json] = {
    400: {
        "description": "The request is not valid HTTP, or its URL is over 64 KiB",
        "content": {"text/plain": {}},
    },
    "default": {
        "description": "An RFC 9457 problem document",
        "content": {problems.MEDIA_TYPE: {"schema": {"$ref": _REFERENCE.format(model="Problem")}}},
    },
}
JSON_COMPILE = _json_body("CompileRequest", _EXAMPLES)
JSON_SHRINK = _json_body("ShrinkRequest", {"A short search": {"ir": _EXAMPLE_IR, "trials": 8}})
JSON_TRACE_SEARCH = _json_body("TraceSearchRequest", {})
JSON_COMPARE = _json_body(
    "ComparisonRequest", {"O2 against no passes": {"ir": _EXAMPLE_IR, "b": {"pipeline": ""}}}
)
JSON_BATCH = _json_body("BatchRequest", _BATCH_EXAMPLES)
JSON_RUN = _json_body("RunRequest", _RUN_EXAMPLES)
JSON_PROTOTYPE = _json_body("PrototypeRequest", {})
JSON_BISECT = _json_body("BisectRequest", _BISECT_EXAMPLES)
JSON_WHOLE = _json_body("WholeRequest", {})
JSON_LOOKUP = _json_body("Lookup", {})
JSON_DIGESTS = _json_body("Digests", {})
JSON_BUILD_REPORT = _json_body("BuildReport", {})
JSON_SHARE = _json_body("SharedState", {"A state": {"version": 1, "ir": _EXAMPLE_IR}})
JSON_SYMBOLS = _json_body("Symbols", {"C++": {"symbols": ["_Z6squarei"]}})
BARE_OUTPUT = {
    "responses": {
        "200": {
            "content": {
                "text/plain": {},
                "application/octet-stream": _BINARY,
                "application/json": {},
            }
        }
    }
}
EVENTS = {
    "responses": {
        "200": {"content": {"text/event-stream": {"example": _EXAMPLE_EVENTS}}},
        "204": {"description": "`Last-Event-ID` shows that the caller has seen the last event"},
    }
}
_RAW_MODULE = _body(
    {
        "text/plain": {"schema": {"type": "string"}, "example": _EXAMPLE_IR},
        "application/octet-stream": _BINARY,
    },
    required=False,
)
RAW_COMPILE = {
    **_RAW_MODULE,
    "parameters": [
        {
            "name": "kind",
            "in": "path",
            "required": True,
            "schema": {"type": "string", "enum": list(get_args(Emit))},
        },
        *(_query_parameter(name, schema) for name, schema in raw_form.PARAMETERS.items()),
    ],
    **BARE_OUTPUT,
}
RAW_SHRINK = {
    **_RAW_MODULE,
    "parameters": [
        _query_parameter(name, schema)
        for name, schema in raw_form.PARAMETERS.items()
        if name not in _NOT_FOR_SHRINKS
    ],
    "responses": {
        "200": {"content": {"application/octet-stream": _BINARY, "application/json": {}}}
    },
}
JSON_OR_TEXT: Json = {
    "responses": {
        "200": {
            "description": "JSON if `Accept` names it, or else text",
            "content": {"text/plain": {"schema": {"type": "string"}}},
        }
    }
}
EXPLORER_COMPILE = JSON_OR_TEXT | {
    **_body(
        {
            **_json_body("Compilation", {"IR": {"source": _EXAMPLE_IR}})["requestBody"]["content"],
            "text/plain": {"schema": {"type": "string"}, "example": _EXAMPLE_IR},
        }
    ),
    "parameters": [_query_parameter(name, {"type": "string"}) for name in QUERY_PARAMETERS],
}
UPLOAD = _body({"application/octet-stream": _BINARY})


def add_schemas(app: FastAPI) -> None:
    infer = app.openapi

    def document() -> Json:
        _, schemas = models_json_schema(
            [
                (model, "validation")
                for model in (
                    CompileRequest,
                    ShrinkRequest,
                    ComparisonRequest,
                    BatchRequest,
                    TraceSearchRequest,
                    RunRequest,
                    PrototypeRequest,
                    BisectRequest,
                    Symbols,
                    Compilation,
                    Problem,
                    WholeRequest,
                    Lookup,
                    Digests,
                    BuildReport,
                )
            ],
            ref_template=_REFERENCE,
        )
        inferred = infer()
        inferred["components"]["schemas"].update(schemas["$defs"])
        inferred["components"]["securitySchemes"] = {"key": {"type": "http", "scheme": "bearer"}}
        inferred["security"] = [{"key": []}, {}]
        return inferred

    app.openapi = document  # type: ignore[method-assign]
