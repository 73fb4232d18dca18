"""Programs for the sandbox, which run the Python that a test sends them."""

import ctypes
import os
import resource
import signal
import socket
import subprocess
import sys
import threading
import time

from irforge.errors import problem
from irforge_engine.toolchains.interface import Outcome

ctypes.CDLL("libstdc++.so.6", ctypes.RTLD_GLOBAL)
libc = ctypes.CDLL(None, use_errno=True)
MODULES = (ctypes, os, resource, signal, socket, subprocess, sys, threading, time)


def execute(source, **names):
    scope = {module.__name__: module for module in MODULES} | {"libc": libc} | names
    exec(source, scope)
    return scope


class Script:
    """Answers with the `repr` of what the script leaves in `result`."""

    def warm_up(self):
        pass

    def run(self, request):
        return [repr(execute(request[0], payload=request[1:]).get("result")).encode()]


class ScriptedToolchain:
    """Takes a script for a module, to end a job in ways that LLVM cannot be made to on demand."""

    def __init__(self, default_triple, only_pipeline):
        pass

    def compile(self, module, request):
        size = {"functions": 0, "blocks": 0, "instructions": 0}
        outcome = Outcome({"ir": b"", "object": b""}, stats={"before": size, "after": size})
        if not module.startswith(b";"):
            execute(module, outcome=outcome, problem=problem)
        return outcome


def load_scripted(_locator):
    return ScriptedToolchain
