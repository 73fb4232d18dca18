"""Remarks for other programs: LLVM's YAML, and JSON. No control character is left raw."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from irforge.remarks.records import NOWHERE, Place

from .report import Report


def llvm_yaml(report: Report) -> Iterator[str]:
    """Names stay mangled, as LLVM's tools expect."""

    def debug_loc(indent: str, at: Place) -> str:
        if at == NOWHERE:
            return ""
        file = _scalar(report.relative(at.file))
        return f"{indent}DebugLoc: {{ File: {file}, Line: {at.line}, Column: {at.column} }}\n"

    for remark, _ in report.remarks:
        yield (
            f"--- !{remark.kind.title()}\nPass: {_scalar(remark.pass_name)}\n"
            f"Name: {_scalar(remark.name)}\n{debug_loc('', remark.place)}"
            f"Function: {_scalar(remark.function)}\n"
        )
        if remark.args:
            yield "Args:\n"
        for key, value, at in remark.args:
            yield f"  - {_scalar(key)}: {_scalar(value)}\n{debug_loc('    ', at)}"
        yield "...\n"


@lru_cache(maxsize=1 << 16)
def _scalar(text: str) -> str:
    """LLVM's reader undoes no escapes, so they are kept for the text that needs them."""
    reserved = ("true", "false", "null", "yes", "no", "on", "off")
    if re.fullmatch(r"[A-Za-z_][\w./-]*", text, re.ASCII) and text.lower() not in reserved:
        return text
    if text.isprintable():
        return "'" + text.replace("'", "''") + "'"
    return '"' + text.encode("unicode_escape").decode().replace('"', '\\"') + '"'


def api_json(report: Report) -> Iterator[str]:
    def location(at: Place) -> object:
        return None if at == NOWHERE else {**at._asdict(), "file": report.relative(at.file)}

    yield '{"remarks": '
    yield from _array(
        {
            "kind": remark.kind,
            "pass": remark.pass_name,
            "name": remark.name,
            "function": remark.function,
            "demangled": report.readable[remark.function],
            "location": location(remark.place),
            "message": remark.message,
            "args": [{"key": k, "value": v, "location": location(at)} for k, v, at in remark.args],
            **({"hot": report.hot[remark]} if remark in report.hot else {}),
            "count": count,
        }
        for remark, count in report.remarks
    )
    yield "}\n"


def _array(items: Iterable[object]) -> Iterator[str]:
    yield "["
    for position, item in enumerate(items):
        yield (",\n" if position else "\n") + json.dumps(item)
    yield "\n]"
