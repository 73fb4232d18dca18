import asyncio
import random
import threading

import pytest
import zstandard
from irforge_workers.farm import results

from irforge.errors import IrforgeError, problem
from irforge_engine.compiled import Compiled
from irforge_farm.settings import MIB


def packed(output):
    outputs = {"ir": output, "asm": b"ret\n"}
    return results.pack("j", Compiled(report=b'{"stats":{}}', outputs=outputs, remarks=b"[1]"))


@pytest.mark.parametrize("size", [0, 1, 4000, 4100, 3 * MIB])
def test_an_entry_gives_back_what_went_in(size):
    output = random.Random(size).randbytes(size)
    result = asyncio.run(results.unpack_off_loop(packed(output)))
    assert result[:2] == ("j", {"stats": {}})
    assert (result.outputs, result.remarks) == ({"ir": output, "asm": b"ret\n"}, b"[1]")


def test_a_large_entry_is_compressed_and_knows_its_size_in_memory():
    entry = packed(b"  ret void\n" * 100_000)
    assert len(entry) < 2000
    assert 1_100_000 < results.unpack(entry).size < 1_100_200


def test_a_long_error_survives_compression():
    with pytest.raises(IrforgeError) as caught:
        results.unpack(results.pack("j", problem("invalid_ir", "x" * 9000, line=3)))
    assert (caught.value.detail, caught.value.members) == ("x" * 9000, {"line": 3})


def test_only_a_large_entry_leaves_the_event_loop(monkeypatch):
    monkeypatch.setattr(results, "unpack", lambda _: threading.current_thread())
    assert asyncio.run(results.unpack_off_loop(packed(bytes(9000)))) is threading.main_thread()
    assert asyncio.run(results.unpack_off_loop(packed(bytes(MIB)))) is not threading.main_thread()


def test_an_entry_that_inflates_past_the_cap_is_refused(monkeypatch):
    monkeypatch.setattr(results, "MAX_INFLATED_BYTES", MIB)
    with pytest.raises(IrforgeError, match="over the limit of 1,048,576 bytes"):
        results.unpack(packed(bytes(MIB)))


def test_a_damaged_entry_is_never_served():
    entry = packed(random.Random(1).randbytes(9000))
    flipped = entry[:5000] + bytes([entry[5000] ^ 1]) + entry[5001:]
    sizeless = zstandard.ZstdCompressor(write_content_size=False).compress(bytes(9000))
    for damaged in (flipped, entry[:-9], entry[:4], sizeless):
        with pytest.raises(IrforgeError, match="damaged"):
            results.unpack(damaged)
