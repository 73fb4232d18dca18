"""Which LLVM wrote some bitcode. llvmlite does not say, so this reads the identification block.

The format is described in LLVM's BitCodeFormat document.
"""

import string

_WRAPPER_MAGIC = b"\xde\xc0\x17\x0b"
_CHAR6 = string.ascii_lowercase + string.ascii_uppercase + string.digits + "._"
_ENTER_BLOCK, _UNABBREVIATED, _FIRST_ABBREVIATION = 1, 3, 4
_IDENTIFICATION_BLOCK = 13
_LONGEST = 100


class _Bits:
    def __init__(self, data: bytes) -> None:
        self._rest = int.from_bytes(data, "little")

    def fixed(self, width: int) -> int:
        self._rest, value = divmod(self._rest, 1 << width)
        return value

    def variable(self, width: int) -> int:
        more, value = divmod(self.fixed(width), 1 << (width - 1))
        return value | (self.variable(width) << (width - 1) if more else 0)


def producer_of(bitcode: bytes) -> str:
    """Such as `LLVM22.1.8`. Empty when the block is not laid out as LLVM writes it."""
    start = int.from_bytes(bitcode[8:12], "little") if bitcode.startswith(_WRAPPER_MAGIC) else 0
    header = _Bits(bitcode[start + 4 : start + 8])
    if (header.fixed(2), header.variable(8)) != (_ENTER_BLOCK, _IDENTIFICATION_BLOCK):
        return ""
    block = _Bits(bitcode[start + 12 : start + 2 * _LONGEST])
    block.fixed(27)  # Defines the first abbreviation: an array of six-bit characters.
    form = block.fixed(5)
    if form == _FIRST_ABBREVIATION:
        return "".join(_CHAR6[block.fixed(6)] for _ in range(min(block.variable(6), _LONGEST)))
    if form == _UNABBREVIATED:
        _record_code, length = block.variable(6), block.variable(6)
        return "".join(chr(block.variable(6) % 128) for _ in range(min(length, _LONGEST)))
    return ""
