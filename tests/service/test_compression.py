"""Compressed request bodies and answers."""

import gzip
import hashlib
import json

import pytest
import zstandard

from irforge_service.http.inflation import Inflater
from tests.service.samples import fresh, many_loops, problem

PACK = {"gzip": gzip.compress, "zstd": zstandard.compress}
each_encoding = pytest.mark.parametrize("encoding", PACK)


def post(service, body, encoding, path="/v1/compile/ir"):
    return service.post(path, content=body, headers={"Content-Encoding": encoding})


@each_encoding
def test_a_compressed_body_is_the_same_request(service, encoding):
    ir, pack = many_loops(20).encode(), PACK[encoding]
    plain = service.post("/v1/compile/ir", content=ir)
    for body in (pack(ir), pack(ir[:100]) + pack(ir[100:])):
        answer = post(service, body, encoding)
        assert (answer.content, answer.headers["x-irforge-cached"]) == (plain.content, "true")
    document = pack(json.dumps({"ir": ir.decode()}).encode())
    assert post(service, document, encoding, "/v1/compile").json()["cached"]
    path = f"/v1/modules/{hashlib.sha256(ir).hexdigest()}"
    upload = service.put(path, content=pack(ir), headers={"Content-Encoding": encoding})
    assert upload.json()["size"] == len(ir)


@each_encoding
def test_a_damaged_body_is_refused(service, encoding):
    whole = PACK[encoding](fresh().encode())
    for body in (whole[:-3], whole + b"trailing", fresh().encode()):
        assert encoding in problem(post(service, body, encoding), 422, "invalid_request")["detail"]


def test_another_encoding_is_refused(service):
    problem(post(service, b"x", "br"), 415, "unsupported_encoding")


@each_encoding
def test_inflating_stops_at_the_limit(service, encoding):
    frame = PACK[encoding](bytes(32 << 20))
    assert max(map(len, Inflater(encoding).inflate(frame, last=True))) < 9 << 20
    problem(post(service, frame * 300, encoding), 413, "too_large")


@pytest.mark.parametrize(
    ("headers", "expected"),
    [
        ({"Accept-Encoding": "gzip"}, "gzip"),
        ({"Accept-Encoding": "gzip, zstd"}, "zstd"),
        ({"Accept-Encoding": "gzip;q=0.5, zstd;q=0"}, "gzip"),
        ({"Accept-Encoding": "identity"}, None),
        ({"Accept-Encoding": "gzip, deflate"}, None),
    ],
)
def test_answers_are_compressed_when_it_pays(service, headers, expected):
    ir = many_loops(30)
    plain = service.post("/v1/compile/ir", content=ir, headers={"Accept-Encoding": ""})
    answer = service.post("/v1/compile/ir", content=ir, headers=headers)
    assert answer.headers.get("content-encoding") == expected
    assert answer.content == plain.content
    assert "content-encoding" not in service.get("/healthz", headers=headers).headers


def test_behind_a_proxy_a_librarys_list_counts(service):
    headers = {"Accept-Encoding": "gzip, deflate", "X-Forwarded-For": "192.0.2.1"}
    assert service.get("/openapi.json", headers=headers).headers["content-encoding"] == "gzip"
