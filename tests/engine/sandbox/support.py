import ast
import time

import psutil


def evaluate(sandbox, script, *payload):
    """What the script leaves in `result`."""
    (result,) = sandbox.run([script.encode(), *payload]).frames
    return ast.literal_eval(result.decode())


def eventually(condition):
    deadline = time.monotonic() + 30
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return value


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
