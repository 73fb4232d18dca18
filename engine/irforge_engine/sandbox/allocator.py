"""Jobs allocate with mimalloc, on transparent huge pages, wherever it is installed."""

import ctypes
import ctypes.util
from pathlib import Path

_LIBRARY = "libmimalloc.so.2"


def environment() -> dict[str, str]:
    """For the fork server."""
    if ctypes.util.find_library("mimalloc") != _LIBRARY:
        return {}
    # mimalloc would take reserved huge pages first, and a fork that finds none left gets SIGBUS.
    reserved = any(int(pool.read_text()) for pool in Path("/proc/sys/vm").glob("nr_*hugepages"))
    return {
        "LD_PRELOAD": _LIBRARY,
        "MIMALLOC_LARGE_OS_PAGES": "0" if reserved else "1",
        # A job is over too soon to gain from giving pages back, and would pay to fault them in.
        "MIMALLOC_ALLOW_DECOMMIT": "0",
        "MIMALLOC_PAGE_RESET": "0",
        "MIMALLOC_ARENA_RESERVE": "0",  # What is reserved ahead would escape the memory limit.
    }


def exit_when_exhausted() -> None:
    """mimalloc's `operator new` aborts without a word, so exit with its error number first."""
    process = ctypes.CDLL(None)
    if hasattr(process, "mi_register_error"):
        process.mi_register_error(process._exit, None)
