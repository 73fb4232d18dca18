"""Each file crosses the network once, however many compiles need it at the same time."""

import threading
from collections.abc import Callable, Iterable, Iterator, Mapping

from ..disk import digests

_BATCH_BYTES, _ANONYMOUS_BATCH_BYTES = 8 << 20, 1 << 20
_PULSE_SECONDS = 1


class Uploads:
    def __init__(self, anonymous: bool) -> None:
        self._anonymous = anonymous
        self._there: set[str] = set()
        self._on_the_way: set[str] = set()
        self._changed = threading.Condition()

    def forget(self, lost: Iterable[str]) -> None:
        with self._changed:
            self._there.difference_update(lost)

    def supply(
        self,
        files: Mapping[str, str],
        find_missing: Callable[[list[str]], list[str]],
        send: Callable[[bytes], object],
        pulse: Callable[[], object],
    ) -> bool:
        """`files` has digests by path. False if one of them has changed since."""
        paths = {digest: path for path, digest in files.items()}
        while True:
            with self._changed:
                if not (needed := paths.keys() - self._there):
                    return True
                if claimed := needed - self._on_the_way:
                    self._on_the_way |= claimed
                else:
                    self._changed.wait(_PULSE_SECONDS)
            arrived: set[str] = set()
            try:
                pulse()
                if claimed:
                    # The farm may name only what it was asked about.
                    missing = claimed.intersection(find_missing(sorted(claimed)))
                    for body in batches({each: paths[each] for each in missing}, self._anonymous):
                        send(body)
                    arrived = claimed
            except ChangedError:
                return False
            finally:
                if claimed:
                    with self._changed:
                        self._there |= arrived
                        self._on_the_way -= claimed
                        self._changed.notify_all()


class ChangedError(Exception):
    """A file no longer has the digest under which it was to be sent."""


def batches(paths: Mapping[str, str], anonymous: bool) -> Iterator[bytes]:
    """The bodies of `POST /v1/files`. `paths` is by digest."""
    body, most = bytearray(), _ANONYMOUS_BATCH_BYTES if anonymous else _BATCH_BYTES
    for digest, path in paths.items():
        if (content := digests.content(path, digest)) is None:
            raise ChangedError(path)
        if body and len(body) + 8 + len(content) > most:
            yield bytes(body)
            body.clear()
        body += len(content).to_bytes(8) + content
    if body:
        yield bytes(body)
