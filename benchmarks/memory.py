"""The peak memory of a process that we did not start ourselves, such as a job's."""

import re
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil


def peak_resident_bytes(work: Callable[[], object]) -> int:
    """Of the descendant that used the most CPU time during `work`.

    The kernel keeps the peak, and it is read every 10 ms while the process lives: growth in its
    last moment is missed. The polling costs time, so don't time the same run.
    """
    first_cpu: dict[int, float] = {}
    seen: dict[int, tuple[float, int]] = {}
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(work)
        while not running.done():
            for process in psutil.Process().children(recursive=True):
                with suppress(psutil.NoSuchProcess, FileNotFoundError, ProcessLookupError):
                    cpu = process.cpu_times().user
                    status = Path(f"/proc/{process.pid}/status").read_text()
                    if peak := re.search(r"VmHWM:\s*(\d+) kB", status):
                        used = cpu - first_cpu.setdefault(process.pid, cpu)
                        seen[process.pid] = used, int(peak[1]) * 1024
            time.sleep(0.01)
        running.result()
    return max(seen.values())[1]
