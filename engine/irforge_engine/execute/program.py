"""The program that the sandbox runs for one side of a run. `protocol` has its messages."""

import ctypes
import io
import os
import signal
import time
from functools import partial
from typing import Any

import orjson

from irforge.errors import IrforgeError, problem
from irforge.runs import Prototype

from ..sandbox import frames
from ..toolchains.llvmlite_toolchain import reading
from . import arguments, harness, hooks, memory, pointees, protocol, values
from .calling import Caller, CommandLine, allocate
from .host import Host
from .loading import Code, Loader, find_function
from .pointees import Pointee
from .protocol import Loaded, Order, Returned
from .prototype import describe
from .signature import Signature

_LIBRARIES = ("libm.so.6", "libgcc_s.so.1", "libstdc++.so.6")
_SIGNALS = (signal.SIGSEGV, signal.SIGBUS, signal.SIGILL, signal.SIGFPE, signal.SIGSYS)
_SA_SIGINFO, _SA_ONSTACK = 0x4, 0x8000000
_SIGNAL_STACK_BYTES = 1 << 16
_FE_DFL_ENV = ctypes.c_void_p(-1)
_ENDING_AT_ONCE = ("_exit", "_Exit", "quick_exit")
_STREAMS = {"_ZSt4cout": "_ZNSo5flushEv", "_ZSt4clog": "_ZNSo5flushEv"} | dict.fromkeys(
    ("_ZSt5wcout", "_ZSt5wclog"), "_ZNSt13basic_ostreamIwSt11char_traitsIwEE5flushEv"
)
"""C++'s, each with its `flush`. After `sync_with_stdio(false)` they have buffers of their own."""

_libc = ctypes.CDLL(None)
_Procedure = ctypes.CFUNCTYPE(None)
_Ending = ctypes.CFUNCTYPE(None, ctypes.c_int)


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
        _libc._ZNSt8ios_base4InitC1Ev(ctypes.create_string_buffer(1))  # Makes the streams.
        # Python has turned off the buffer of `stdin`, and a system call for each byte is slow.
        self._input_buffer = ctypes.create_string_buffer(io.DEFAULT_BUFFER_SIZE)
        stdin, size = ctypes.c_void_p.in_dll(_libc, "stdin"), len(self._input_buffer)
        _libc.setbuffer(stdin, self._input_buffer, ctypes.c_size_t(size))
        self._host = Host()
        self._loader = Loader(self._host)
        (self._handler,) = self._loader.load_harness(harness.HANDLER, "signalled")
        names = (*hooks.ENDING, *hooks.ALLOCATING)
        exports = ("record", *(f"hook.{name}" for name in names))
        record, *addresses = self._loader.load_harness(hooks.HOOKS, *exports)
        self._record = hooks.Record.from_address(record)
        self._on_exit = _Ending(partial(self._exited, flush=True))
        self._on_quick_exit = _Ending(partial(self._exited, flush=False))
        self._hooks = dict(zip(names, addresses, strict=True))
        self._hooks |= dict.fromkeys(_ENDING_AT_ONCE, _address(self._on_quick_exit))
        self._hooks["__cxa_atexit"] = _address(_libc["__cxa_atexit"])
        self._signal_stack = allocate(_SIGNAL_STACK_BYTES)

    def warm_up(self) -> None:
        """Loading the handlers has done that."""

    def run(self, request: list[bytes]) -> list[bytes]:
        order = Order(*orjson.loads(request[0]))
        self._handle(signal.SIGSYS)  # Assembly can name a file.
        try:
            loaded, code = self._load(request[1], order)
        except UnicodeDecodeError:
            return _refuse(problem("unsupported", "A run needs every name to be UTF-8."))
        except IrforgeError as error:
            return _refuse(error)
        _send(protocol.LOADED, loaded)
        if not code or os.read(protocol.CHANNEL, 1) != protocol.START:
            return []

        self._handle(*_SIGNALS)
        self._result = Pointee(None)
        for handler in (_address(self._on_exit), *code.destructors):  # `exit` starts at the last.
            _libc.on_exit(ctypes.c_void_p(handler), None)
        for constructor in code.constructors:
            _Procedure(constructor)()
        slot = self._caller.call()
        self._result = self._read_result(slot)
        if self._prototype.program:
            _libc.exit(int.from_bytes(slot[:1]))
        self._report(None, self._caller.first_ns, flush=True)
        self._record.paused = True
        # Copies of a `std::string` would share its characters.
        repeat = order.repeat and all(
            declared.holds_result or declared.type.startswith("const ")
            for given, declared in zip(self._encoded, self._prototype.parameters, strict=True)
            if given.std_string
        )
        return [protocol.TIMED, orjson.dumps(self._caller.time() if repeat else [])]

    def _load(self, text: bytes, order: Order) -> tuple[Loaded, Code | None]:
        module, _ = reading.read(text)
        self._host.check_triple(module.triple)
        function = find_function(module, order.function)
        signature = Signature.of(function)
        if order.signature not in (None, str(signature)):
            detail = f"The signature changed from `{order.signature}` to `{signature}`."
            raise problem("unsupported", detail)
        prototype = self._prototype = Prototype.model_validate(
            order.prototype or describe(order.function, module, function, signature)
        )
        loaded = Loaded(str(signature), prototype.model_dump(), [], [], [])
        if order.arguments is None:
            return loaded, None
        if prototype.program and not order.arguments:
            self._command_line = CommandLine(order.argv or [])
            encoded = self._command_line.arguments[: len(signature.parameters)]
        elif order.argv:
            detail = "`argv`: this is for a C program's `main`, in place of `arguments`"
            raise problem("invalid_request", detail, field="argv")
        else:
            encoded = arguments.encode(signature, prototype, order.arguments)
        # Watching allocations takes time, so only a function that may return one has it.
        unwatched = () if signature.result.type == "ptr" else hooks.ALLOCATING
        used = {name: hook for name, hook in self._hooks.items() if name not in unwatched}
        code = self._loader.load(module, function, order, used)
        calls, started = self._loader.load_harness(harness.caller(signature), "calls", "started")
        self._started = ctypes.c_int64.from_address(started)
        self._encoded = encoded
        self._caller = Caller(signature, encoded, calls, code.function)
        buffers = self._caller.buffers.items()
        return loaded._replace(
            fences=[(index, each.start, each.address, each.end) for index, each in buffers],
            buffers=[
                (each.element, None if each.std_string else len(each.data))
                for each in encoded
                if each.element
            ],
            notes=[each.note for each in encoded if each.note],
        ), code

    def _read_result(self, slot: bytes) -> Pointee:
        _libc.fesetenv(_FE_DFL_ENV)  # Another rounding mode would change how we show a float.
        if not (kind := self._prototype.result):
            return Pointee(None)
        if kind.kind != "number":
            address = int.from_bytes(slot[:8], "little")
            return pointees.follow(address, kind, self._caller.buffers, self._record)
        value = values.show(slot, kind.number or "")
        names = (name for name, number in kind.names.items() if number == value)
        letter = ascii(chr(slot[0])) if kind.character else None
        return Pointee(value, next(names, letter))

    def _exited(self, status: int, *, flush: bool) -> None:
        """Called from within the user's code, to which there is no way back."""
        try:
            if not self._record.paused:
                end, start = self._record.exited_at or time.monotonic_ns(), self._started.value
                elapsed = self._caller.first_ns or max(1, end - (start or end))
                self._report(status & 0xFF, elapsed, flush=flush)
        finally:
            os._exit(0)

    def _report(self, exit_status: int | None, nanoseconds: int, *, flush: bool) -> None:
        if flush:
            for stream, method in _STREAMS.items():
                _libc[method](ctypes.byref(ctypes.c_char.in_dll(_libc, stream)))
            _libc.fflush(None)
        os.closerange(1, 3)  # The repeated calls print to nowhere.
        buffers = [self._read_buffer(index) for index in self._caller.buffers]
        addresses, stray_write = [offsets for _, offsets in buffers], self._caller.stray_write()
        returned = Returned(*self._result, exit_status, nanoseconds, addresses, stray_write)
        _send(protocol.RETURNED, returned, *(data for data, _ in buffers))

    def _read_buffer(self, index: int) -> tuple[bytes, list[int]]:
        """Its contents, and where they hold addresses."""
        data, given = self._caller.buffers[index].contents(), self._encoded[index]
        if given.std_string:
            return memory.std_string(data), []
        numbers = self._prototype.parameters[index].number
        return data, [] if numbers else memory.addresses_in(data, given.data)

    def _handle(self, *numbers: int) -> None:
        _libc.sigaltstack(ctypes.byref(_Stack(self._signal_stack[1], 0, _SIGNAL_STACK_BYTES)), None)
        action = _Action(self._handler, b"", _SA_SIGINFO | _SA_ONSTACK)
        for number in numbers:
            _libc.sigaction(number, ctypes.byref(action), None)


def _address(function: Any) -> int:
    return ctypes.cast(function, ctypes.c_void_p).value or 0


def _refuse(error: IrforgeError) -> list[bytes]:
    return [protocol.REFUSED, orjson.dumps(error.to_problem())]


def _send(kind: bytes, message: tuple[object, ...], *more: bytes) -> None:
    frames.send(partial(os.write, protocol.CHANNEL), [kind, orjson.dumps(list(message)), *more])
