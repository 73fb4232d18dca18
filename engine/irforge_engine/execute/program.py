"""The program that the sandbox runs for one side of a run. `protocol` has its messages."""

import ctypes
import os
import signal
from functools import partial

import orjson

from irforge.errors import IrforgeError, problem

from ..sandbox import frames
from ..toolchains.llvmlite_toolchain import reading
from . import harness, protocol
from .calling import Caller, allocate
from .host import Host
from .loading import Loader, find_function
from .protocol import Loaded, Order
from .signature import Signature

_LIBRARIES = ("libm.so.6", "libgcc_s.so.1", "libstdc++.so.6")
_SIGNALS = (signal.SIGSEGV, signal.SIGBUS, signal.SIGILL, signal.SIGFPE, signal.SIGSYS)
_SA_SIGINFO, _SA_ONSTACK = 0x4, 0x8000000
_SIGNAL_STACK_BYTES = 1 << 16

_libc = ctypes.CDLL(None)
_Procedure = ctypes.CFUNCTYPE(None)


class _Action(ctypes.Structure):
    _fields_ = (
        ("handler", ctypes.c_void_p),
        ("mask", ctypes.c_char * 128),
        ("flags", ctypes.c_int),
        ("restorer", ctypes.c_void_p),
    )


class _Stack(ctypes.Structure):
    _fields_ = (("base", ctypes.c_void_p), ("flags", ctypes.c_int), ("size", ctypes.c_size_t))


class Program:
    def __init__(self) -> None:
        for library in _LIBRARIES:
            ctypes.CDLL(library, os.RTLD_GLOBAL)
        for codec in ("ascii", "latin-1", "utf-8-sig"):  # A job can load none.
            "".encode(codec)
        self._host = Host()
        self._loader = Loader(self._host)
        self._handlers = self._loader.load_harness(harness.HANDLERS, "signalled", "exited")
        self._signal_stack = allocate(_SIGNAL_STACK_BYTES)

    def warm_up(self) -> None:
        """Loading the handlers has done that."""

    def run(self, request: list[bytes]) -> list[bytes]:
        order = Order(*orjson.loads(request[0]))
        self._handle(signal.SIGSYS)  # Assembly can name a file.
        try:
            module, _ = reading.read(request[1])
            self._host.check_triple(module.triple)
            function = find_function(module, order.function)
            signature = Signature.of(function)
            if order.signature not in (None, str(signature)):
                detail = f"The signature changed from `{order.signature}` to `{signature}`."
                raise problem("unsupported", detail)
            encoded = signature.encode(order.function, order.arguments)
            code = self._loader.load(module, function, order)
            (calls,) = self._loader.load_harness(harness.caller(signature), "calls")
        except UnicodeDecodeError:
            return _refuse(problem("unsupported", "A run needs every name to be UTF-8."))
        except IrforgeError as error:
            return _refuse(error)
        caller = Caller(signature, order.arguments, encoded)
        fences = [(i, each.start, each.address, each.end) for i, each in caller.buffers.items()]
        _send(protocol.LOADED, Loaded(str(signature), fences))
        os.read(protocol.CHANNEL, 1)

        self._handle(*_SIGNALS)
        _libc.on_exit(ctypes.c_void_p(self._handlers[1]), None)
        for constructor in code.constructors:
            _Procedure(constructor)()
        returned = caller.call(calls, code.function)
        _libc.fflush(None)
        os.closerange(1, 3)  # The repeated calls print to nowhere.
        _send(protocol.RETURNED, returned, *(each.contents() for each in caller.buffers.values()))
        return [protocol.TIMED, orjson.dumps(caller.time())]

    def _handle(self, *numbers: int) -> None:
        _libc.sigaltstack(ctypes.byref(_Stack(self._signal_stack[1], 0, _SIGNAL_STACK_BYTES)), None)
        action = _Action(self._handlers[0], b"", _SA_SIGINFO | _SA_ONSTACK)
        for number in numbers:
            _libc.sigaction(number, ctypes.byref(action), None)


def _refuse(error: IrforgeError) -> list[bytes]:
    return [protocol.REFUSED, orjson.dumps(error.to_problem())]


def _send(kind: bytes, message: tuple[object, ...], *more: bytes) -> None:
    frames.send(partial(os.write, protocol.CHANNEL), [kind, orjson.dumps(list(message)), *more])
