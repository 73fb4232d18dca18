"""Remarks are written once, by the job, and read only as far as they are wanted."""

import copy
import json
import pickle

import pytest

from irforge import Client
from irforge.models import CompileOptions, CompileResult
from irforge.remarks.unread import UnreadRemarks, headlines

NAMES = [
    b"plain",
    b'},{"kind":"passed","args":[]}]}',
    b',"remarks":[{"kind":',
    b"back\\slash\\",
    b"tab\t, line\n, escape\x1b, delete\x7f",
    "naïve 名前 🦀".encode(),
    b"not \xff UTF-8 \xe2\x82",
]
OPTIONS = CompileOptions(pipeline="inline", remarks=True, emit=["bitcode"])


def module_of(names, calls=1):
    symbols = ['@"' + "".join(f"\\{byte:02x}" for byte in name) + '"' for name in names]
    body = "".join(f"call void {symbol}()\n" for symbol in symbols) * calls
    declarations = "".join(f"declare void {symbol}()\n" for symbol in symbols)
    return f"{declarations}define void @f() {{\n{body}ret void\n}}"


def compiled(service, module):
    with Client(str(service.base_url)) as client:
        return client.compile(module.encode(), OPTIONS)


@pytest.mark.parametrize("calls", [1, 500])
def test_any_name_comes_through_every_way_of_reading(service, calls):
    module = module_of(NAMES, calls)
    answer = service.post("/v1/compile", json={"ir": module} | OPTIONS.model_dump(mode="json"))
    written = json.loads(answer.content)["remarks"]
    expected = [name.decode(errors="replace") for name in NAMES] * calls
    assert [each["args"][0]["value"] for each in written] == expected

    remarks = compiled(service, module).remarks
    assert isinstance(remarks, UnreadRemarks)
    assert [each["message"] for each in headlines(remarks)] == [e["message"] for e in written]
    assert [remarks[n].args[0].value for n in range(len(remarks))] == expected
    assert remarks == CompileResult.model_validate_json(answer.content).remarks


def test_they_do_what_a_list_does(service):
    result = compiled(service, module_of([b"a", b"b", b"c"]))
    remarks, pickled = result.remarks, pickle.dumps(result)
    assert [each.args[0].value for each in remarks[::-2]] == ["c", "a"]
    with pytest.raises(IndexError):
        remarks[3]
    remarks[-1].message = "edited"
    assert [each.message for each in copy.copy(remarks)][2] == "edited"
    remarks.reverse()
    del remarks[1]
    assert (len(remarks), remarks[0].message, len(remarks + remarks)) == (2, "edited", 4)
    assert CompileResult.model_validate_json(result.model_dump_json()) == result
    assert len(pickle.loads(pickled).model_dump()["remarks"]) == 3


def test_an_empty_array_has_none():
    remarks = UnreadRemarks.of_array(b"[]")
    assert (len(remarks), list(headlines(remarks)), list(remarks)) == (0, [], [])
