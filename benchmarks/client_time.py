"""What a build costs the machine that runs it, apart from the farm on the same cores."""

import os
import resource
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import psutil

from irforge_engine.sandbox import kernel
from tests.support import farm

Times = tuple[float, float]
"""Seconds by the clock, and of the client's CPU."""

_PR_SET_CHILD_SUBREAPER = 36


def time_build(command: str, folder: Path, env: dict) -> Times:
    """What the build leaves running, such as the launcher's helper, is ended and counted too."""
    kernel.prctl(_PR_SET_CHILD_SUBREAPER, 1)
    with suppress(ChildProcessError):  # Such as distccd's workers, whose time is not this build's.
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass
    others = psutil.Process().children()
    cpu, start = _children_cpu(), time.perf_counter()
    build = subprocess.Popen(
        ["sh", "-c", command], cwd=folder, env=farm.environment(env), stdout=subprocess.DEVNULL
    )
    while (ended := os.wait())[0] != build.pid:  # distcc-pump waits until its server has gone.
        pass
    seconds, build.returncode = time.perf_counter() - start, ended[1]
    if build.returncode:
        raise subprocess.CalledProcessError(build.returncode, command)
    for left in set(psutil.Process().children()) - set(others):
        left.kill()
        left.wait()
    return seconds, _children_cpu() - cpu


def farm_seconds() -> float:
    """The CPU time of our servers, with the jobs that have ended. It counts in steps of 10 ms."""
    total = 0.0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
