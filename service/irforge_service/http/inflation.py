"""Request bodies in gzip or zstd. A few bytes can stand for gigabytes, so all goes in steps."""

import zlib
from collections.abc import Iterator

import zstandard

from irforge.errors import problem

_GZIP = 16 + zlib.MAX_WBITS
_MAX_FRAMES = 65536
# Input for one step. Each gives at most 8 MiB: gzip inflates 1,032 times, and zstd 32,768 times.
_STEP_BYTES = {"gzip": 8192, "x-gzip": 8192, "zstd": 256}


def check_encoding(encoding: str) -> None:
    if encoding not in _STEP_BYTES:
        raise problem("unsupported_encoding", "`Content-Encoding` must be gzip or zstd.")


def inflate(body: bytes, encoding: str) -> Iterator[bytes]:
    """The content piece by piece, over all the members or frames that the body has."""
    zstd, step, position = zstandard.ZstdDecompressor(), _STEP_BYTES[encoding], 0
    frames = 0
    try:
        while position < len(body):
            if (frames := frames + 1) > _MAX_FRAMES:  # Empty ones cost time and inflate to nothing.
                raise problem("too_large", f"The body has over {_MAX_FRAMES:,} {encoding} frames.")
            stream = zstd.decompressobj() if encoding == "zstd" else zlib.decompressobj(_GZIP)
            while not stream.eof:
                if not (piece := body[position : position + step]):
                    raise problem("invalid_request", f"The {encoding} body is cut short.")
                position += len(piece)
                yield stream.decompress(piece)
            position -= len(stream.unused_data)
    except (zlib.error, zstandard.ZstdError) as error:
        raise problem("invalid_request", f"The body is not valid {encoding}: {error}.") from None
