from typing import get_args

import pytest
from pydantic import BaseModel

from irforge.formats.code_digests import CodeDigests
from irforge.models import CompileOptions, CompileRequest
from irforge_farm.jobs.orders import result_key, to_compile

OTHER_VALUES = {
    "pipeline": "O3",
    "emit": ["asm"],
    "remarks": True,
    "remarks.passes": ["licm"],
    "remarks.kinds": ["missed"],
    "target.triple": "aarch64-linux-gnu",
    "target.cpu": "znver3",
    "target.features": "+avx2",
    "target.abi": "lp64d",
    "target.opt_level": 0,
    "target.relocation": "static",
    "target.code_model": "large",
    "target.function_sections": True,
    "target.data_sections": True,
    "target.retarget": False,
    "target.back_end_flags": ["-funroll-loops"],
    "llvm_options": ["-inline-threshold=5"],
    "toolchain": "llvm-19",
    "language": "c",
    "clang_options": ["-DN=1"],
    "source_lines": True,
    "strip_optnone": True,
    "for_machine_code": True,
    "optimize": False,
    "trace": True,
    "split": True,
    "shrink": True,
    "trials": 5,
    "recipe": {},
    "recipe.module": ["minsize"],
    "recipe.functions": {"f": ["no-licm"]},
    "recipe.inlining": {"f": {"g": "y"}},
}
ONLY_ONE_VALUE = {"recipe.version"}


def field_paths(model):
    for name, field in model.model_fields.items():
        for member in get_args(field.annotation) or [field.annotation]:
            if isinstance(member, type) and issubclass(member, BaseModel):
                yield from (f"{name}.{path}" for path in field_paths(member))
            else:
                yield name


def key(fields=None, tenant="a", identity="1", digest="0" * 64, name="module", kind=None):
    request = CompileRequest.model_validate({"module": digest, **(fields or {})})
    order = to_compile(request)
    code = CodeDigests(f"{request.toolchain or 'llvm-22'} {identity}", "", {}).scope(order.options)
    return result_key(tenant, code, order._replace(kind=kind or order.kind), {name: digest})


@pytest.mark.parametrize("path", sorted(set(field_paths(CompileOptions)) - ONLY_ONE_VALUE))
def test_every_field_changes_the_key(path):
    outer, _, inner = path.partition(".")
    if inner:
        assert key({outer: {inner: OTHER_VALUES[path]}}) != key({outer: {}})
    else:
        needed = {"shrink": True} if path == "trials" else {}
        assert key({**needed, outer: OTHER_VALUES[path]}) != key(needed)


def test_no_option_is_declared_outside_the_options():
    rest = set(CompileRequest.model_fields) - set(CompileOptions.model_fields)
    assert rest == {"ir", "bitcode", "source", "module", "cache", "priority"}


@pytest.mark.parametrize(
    "change",
    [{"tenant": "b"}, {"identity": "2"}, {"digest": "1" * 64}, {"name": "other"}, {"kind": "run"}],
)
def test_what_surrounds_the_request_changes_the_key(change):
    assert key(**change) != key()


def test_the_order_of_llvm_options_changes_the_key():
    assert key({"llvm_options": ["-a", "-b"]}) != key({"llvm_options": ["-b", "-a"]})


def test_synonyms_share_a_key():
    assert key({"pipeline": "O2", "toolchain": "llvm-22", "target": {}}) == key()
    assert key({"emit": ["asm", "ir"]}) == key({"emit": ["ir", "asm", "ir"]})


def test_priority_stays_out_of_the_key():
    assert key({"priority": "batch"}) == key({"priority": "interactive"}) == key()
