import asyncio
import random

import pytest

from irforge.errors import IrforgeError, problem
from irforge_farm.settings import MIB
from irforge_farm.store import results
from irforge_farm.store.data import Data


def packed(output):
    return results.pack("j", {"ir": output, "asm": b"ret\n"}, b'{"stats":{}}', b"[1]")


def unpacked(content):
    return asyncio.run(results.unpack(Data.of(content)))


@pytest.mark.parametrize("size", [0, 1, 4000, 4100, 3 * MIB])
def test_a_result_gives_back_what_went_in(size):
    output = random.Random(size).randbytes(size)
    result = unpacked(packed(output))
    assert result[:2] == ("j", {"stats": {}})
    outputs = {kind: bytes(data) for kind, data in result.outputs.items()}
    assert (outputs, bytes(result.remarks)) == ({"ir": output, "asm": b"ret\n"}, b"[1]")


def test_a_large_result_is_compressed_and_inflated_to_a_file():
    content = packed(b"  ret void\n" * 200_000)
    assert len(content) < 2000
    assert not isinstance(unpacked(content).outputs["ir"].source, bytes)


def test_a_long_error_comes_back_whole():
    content = results.pack_failure("j", problem("invalid_ir", "x" * 9000, line=3))
    assert results.is_failure(content)
    assert not results.is_failure(packed(b'"problem"'))
    with pytest.raises(IrforgeError) as caught:
        unpacked(content)
    assert (caught.value.detail, caught.value.members) == ("x" * 9000, {"line": 3})
