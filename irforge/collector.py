"""Keeping Python's cycle collector out of the parsing of a large answer."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_LARGE_BYTES = 1 << 20


@contextmanager
def paused_for(size: int) -> Iterator[None]:
    """Collecting between the objects of 100,000 remarks would triple the time, and free none."""
    pause = size > _LARGE_BYTES and gc.isenabled()
    try:
        if pause:
            gc.disable()
        yield
    finally:
        if pause:
            gc.enable()
