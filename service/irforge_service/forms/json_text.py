"""Reading JSON of any size. The modules in a large document stay in its file, and are decoded in
steps, since a parser would hold the GIL and several copies of each."""

import binascii
import codecs
import re
import secrets
from base64 import b64decode
from collections.abc import Iterable, Iterator
from hashlib import sha256
from typing import Any

import orjson

from irforge.errors import IrforgeError, problem
from irforge_farm.store.data import PIECE_BYTES, Blob, Data, Spool
from irforge_service.http import problems
from irforge_service.http.bodies import STEP_BYTES, check_size

_MAX_VALUES = 1_500_000
_MAX_MEMBERS = 100_000
"""Both are above what the largest batch needs."""
_LONG_BYTES = 4096
_MODULE_KEY = re.compile(rb'[{,\s]"(?:ir|source|bitcode)"\s*:\s*"\Z')
_KEY_BYTES = 128
_LONGEST_ESCAPE = len(r"\ud83d\ude00")
_RAW_HINT = "To send a module as it is, use POST /v1/compile/{kind}."


class Document:
    """In `members`, a long module is only a token. `module` gives the real one."""

    def __init__(self, body: Data) -> None:
        self._left_out: dict[str, Data] = {}
        self._modules = Spool(in_memory=0)
        if len(body) <= PIECE_BYTES:
            self.members = load(body)
            return
        kept, position = [], 0
        for start, end in _long_strings(body):
            before = body.part(0, start).part(max(0, start - _KEY_BYTES), _KEY_BYTES)
            if _MODULE_KEY.search(bytes(before)):
                token = secrets.token_hex(16)
                self._left_out[token] = body.part(start, end - start)
                kept += [bytes(body.part(position, start - position)), token.encode()]
                position = end
        kept.append(bytes(body.part(position, len(body))))
        self.members = _parse(b"".join(kept), whole=not self._left_out)

    def module(self, string: str, limit: int, *, base64: bool) -> Blob:
        escaped = self._left_out.get(string)
        text: Iterable[bytes] = [string.encode()] if escaped is None else _unescape(escaped)
        pieces = _from_base64(text) if base64 else text
        if escaped is None:
            check_size(len(content := b"".join(pieces)), limit, "module")
            return Blob.of(content)
        start, digest = self._modules.size, sha256()
        for piece in pieces:
            check_size(self._modules.size - start + len(piece), limit, "module")
            self._modules.write(piece)
            digest.update(piece)
        return Blob(digest.hexdigest(), self._modules.data().part(start, self._modules.size))


def load(body: Data) -> dict[str, Any]:
    """All of it, in memory."""
    if len(body) > 4 * _MAX_MEMBERS:
        _long_strings(body)
    return _parse(bytes(body), whole=True)


def as_text(content: bytes, complaint: str) -> str:
    if b"\0" in content[:4]:
        raise problem("invalid_request", f"{complaint}: it is UTF-16, UTF-32 or binary.")
    try:
        return content.decode()
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        fault = f"line {line} has the byte {content[error.start]:#04x}"
        raise problem("invalid_request", f"{complaint}: {fault}.") from None


def _parse(text: bytes, *, whole: bool) -> dict[str, Any]:
    try:
        document = orjson.loads(text.removeprefix(codecs.BOM_UTF8))
    except orjson.JSONDecodeError as error:
        raise _not_json(text, error, whole=whole) from None
    if not isinstance(document, dict):
        raise problem("invalid_request", "The body must be a JSON object.")
    return document


def _not_json(text: bytes, error: orjson.JSONDecodeError, *, whole: bool) -> IrforgeError:
    # orjson calls any other encoding a fault with surrogates.
    as_text(text, "The body is not JSON in UTF-8")
    fault = str(error) if whole else error.msg  # A position within a part would mislead.
    excerpt = error.doc[error.pos : error.pos + 20]
    place = f"{fault}, at {excerpt!r}" if excerpt else fault
    return problem("invalid_request", f"The body is not JSON: {place}. {_RAW_HINT}")


def _long_strings(body: Data) -> list[tuple[int, int]]:
    """Where the content of each starts and ends.

    Refuses a crowded document: once parsed, a value takes dozens of times its bytes, and a faulty
    member hundreds.
    """
    found: list[tuple[int, int]] = []
    opened: int | None = None
    position = members = values = strings = 0
    escaping = False
    for piece in body.pieces(STEP_BYTES):
        masked = b"_" + piece[1:] if escaping else piece
        if b'"' in masked or masked.endswith(b"\\"):
            masked = masked.replace(b"\\\\", b"__").replace(b'\\"', b"__")
        escaping = masked.endswith(b"\\")
        runs = masked.split(b'"')
        outside = b"".join(runs[opened is not None :: 2])
        members += outside.count(b":")
        values += sum(map(outside.count, b",[{"))
        strings += len(runs) // 2
        if members > _MAX_MEMBERS or values > _MAX_VALUES or strings > 2 * _MAX_VALUES:
            limits = f"{_MAX_VALUES:,} values or {_MAX_MEMBERS:,} members"
            raise problem("too_large", f"The JSON has over {limits}.")
        for run in runs[:-1]:
            position += len(run) + 1
            if opened is not None and position - opened > _LONG_BYTES:
                found.append((opened, position - 1))
            opened = position if opened is None else None
        position += len(runs[-1])
    return found


def _unescape(content: Data) -> Iterator[bytes]:
    """A cut within a character or an escape does not parse, so it moves back until it does."""
    while piece := bytes(content.part(0, STEP_BYTES)):
        cuts = _LONGEST_ESCAPE if len(piece) < len(content) else 1
        for size in range(len(piece), len(piece) - cuts, -1):
            try:
                text = orjson.loads(quoted := b'"%s"' % piece[:size])
                break
            except orjson.JSONDecodeError as error:
                if size == len(piece) - cuts + 1:
                    raise _not_json(quoted, error, whole=False) from None
        yield text.encode()
        content = content.part(size, len(content))


def _from_base64(text: Iterable[bytes]) -> Iterator[bytes]:
    rest = b""
    try:
        for piece in text:
            if digits := piece.translate(None, b" \t\r\n"):
                # The last group waits, so that padding before more digits is seen to be wrong.
                size = max(0, len(rest) - 4) // 4 * 4
                if b"=" in rest[:size]:
                    raise binascii.Error("Excess data after padding")
                yield b64decode(rest[:size], validate=True)
                rest = rest[size:] + digits
        yield b64decode(rest, validate=True)
    except binascii.Error as error:
        raise problems.invalid("bitcode", f"not base64 ({error})") from None
