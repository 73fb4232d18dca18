"""Large JSON is read and written in steps, and must mean what it means when taken whole."""

import asyncio
import base64
import hashlib
import json
import random

import pytest

from irforge.errors import IrforgeError
from irforge_farm.jobs.waiting import Answer
from irforge_farm.store.data import Data
from irforge_farm.store.results import Result
from irforge_service.forms import json_form, json_text

AWKWARD = ["a", "\\", '"', "\n", "\0", "é", "€", "😀", '"ir":"', "\\u0041", ",:[{"]


@pytest.fixture(autouse=True)
def tiny_steps(monkeypatch):
    monkeypatch.setattr(json_text, "PIECE_BYTES", 0)
    monkeypatch.setattr(json_text, "_LONG_BYTES", 20)
    monkeypatch.setattr(json_text, "STEP_BYTES", 17)
    monkeypatch.setattr(json_form, "STEP_BYTES", 17)


def awkward(rng):
    return "".join(rng.choices(AWKWARD, k=rng.randrange(60)))


def module(document, string, *, encoded=False):
    digest, data = document.module(string, 1 << 20, base64=encoded)
    assert digest == hashlib.sha256(bytes(data)).hexdigest()
    return bytes(data)


def test_modules_are_the_same_wherever_the_steps_fall():
    rng, left_out = random.Random(1), 0
    for _ in range(300):
        text, other, binary = awkward(rng), awkward(rng), rng.randbytes(rng.randrange(150))
        members = {
            "x": other,
            "ir": text,
            "jobs": [{"bitcode": base64.encodebytes(binary).decode()}],
        }
        body = json.dumps(members, ensure_ascii=rng.random() < 0.5, indent=rng.choice([None, 1]))
        document = json_text.Document(Data.of(body.encode()))
        left_out += document.members["ir"] != text
        assert document.members["x"] == other
        assert module(document, document.members["ir"]) == text.encode()
        assert module(document, document.members["jobs"][0]["bitcode"], encoded=True) == binary
    assert left_out > 200


@pytest.mark.parametrize("fault", [b"\\q", b"\xff", b"\n", b"\\ud83d", b"\\ude00", b"\\u12"])
def test_a_fault_in_a_long_string_is_found(fault):
    for before in range(25, 60):
        for after in (0, 30):
            body = b'{"ir":"%s%s%s"}' % (b"x" * before, fault, b"x" * after)
            document = json_text.Document(Data.of(body))
            with pytest.raises(IrforgeError, match="not JSON"):
                module(document, document.members["ir"])


@pytest.mark.parametrize("tail", ["AA==AAAA", "AA==" + "A" * 40, "A", "AA", "AA*A", "AAAé"])
def test_bad_base64_in_a_long_string_is_found(tail):
    for groups in range(6, 30):
        document = json_text.Document(
            Data.of(json.dumps({"bitcode": "AAAA" * groups + tail}).encode())
        )
        with pytest.raises(IrforgeError, match="not base64"):
            module(document, document.members["bitcode"], encoded=True)


def test_an_answer_is_the_same_wherever_the_steps_fall():
    rng = random.Random(2)
    for _ in range(100):
        text, binary = awkward(rng), rng.randbytes(rng.randrange(150))
        outputs = {"ir": Data.of(text.encode()), "object": Data.of(binary)}
        answer = Answer(Result("1", {"diagnostics": []}, outputs, Data.of(b"[]")), "llvm", True)
        parts = asyncio.run(json_form.render(None, answer, {"id": "2"}))
        rendered = json.loads(b"".join(map(bytes, parts)))
        assert rendered["result"]["outputs"] == {
            "ir": text,
            "object": base64.b64encode(binary).decode(),
        }
