"""Request bodies in gzip or zstd. A few bytes can stand for gigabytes, so all goes in steps."""

import zlib
from collections.abc import Iterator
from typing import Any

import zstandard

from irforge.errors import problem

_GZIP = 16 + zlib.MAX_WBITS
_MAX_FRAMES = 65536
# Input for one step. Each gives at most 8 MiB: gzip inflates 1,032 times, and zstd 32,768 times.
_STEP_BYTES = {"gzip": 8192, "x-gzip": 8192, "zstd": 256}


class Inflater:
    """Takes a body as it arrives, with all the members or frames that it has."""

    def __init__(self, encoding: str) -> None:
        if encoding not in _STEP_BYTES:
            raise problem("unsupported_encoding", "`Content-Encoding` must be gzip or zstd.")
        self._encoding = encoding
        self._zstd = zstandard.ZstdDecompressor() if encoding == "zstd" else None
        self._frame: Any = None
        self._frames = 0

    def inflate(self, sent: bytes, *, last: bool) -> Iterator[bytes]:
        position, name = 0, self._encoding
        while piece := sent[position : position + _STEP_BYTES[name]]:
            self._frame = self._frame or self._new_frame()
            try:
                yield self._frame.decompress(piece)
            except (zlib.error, zstandard.ZstdError) as error:
                detail = f"The body is not valid {name}: {error}."
                raise problem("invalid_request", detail) from None
            position += len(piece)
            if self._frame.eof:
                position -= len(self._frame.unused_data)
                self._frame = None
        if last and self._frame:
            raise problem("invalid_request", f"The {name} body is cut short.")

    def _new_frame(self) -> Any:
        self._frames += 1
        if self._frames > _MAX_FRAMES:  # Empty ones cost time and inflate to nothing.
            detail = f"The body has over {_MAX_FRAMES:,} {self._encoding} frames."
            raise problem("too_large", detail)
        return self._zstd.decompressobj() if self._zstd else zlib.decompressobj(_GZIP)
