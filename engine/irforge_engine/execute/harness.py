"""The native code around a run, as IR: LLVM then sees to the calling convention."""

import struct

from .protocol import CHANNEL, DETAIL_BYTES, SIGNALLED
from .signature import SLOT_BYTES, Signature

_CLOCK_MONOTONIC = 1
_WIDE = f"i{8 * SLOT_BYTES}"
CLOCK = f"""
declare i32 @clock_gettime(i32, ptr)

define private i64 @now() {{
  %time = alloca [2 x i64]
  call i32 @clock_gettime(i32 {_CLOCK_MONOTONIC}, ptr %time)
  %both = load [2 x i64], ptr %time
  %seconds = extractvalue [2 x i64] %both, 0
  %fraction = extractvalue [2 x i64] %both, 1
  %whole = mul i64 %seconds, 1000000000
  %sum = add i64 %whole, %fraction
  ret i64 %sum
}}
"""


def _handler() -> str:
    """It uses no Python and no heap, since the code that ran may have wrecked both."""
    header = struct.pack("<H2Q", 2, 1, DETAIL_BYTES)  # As `sandbox.frames` has it.
    escaped = "".join(f"\\{byte:02X}" for byte in header)
    return f"""
@header = private constant [{len(header)} x i8] c"{escaped}"
declare i64 @write(i32, ptr, i64)
declare void @_exit(i32)

define void @signalled(i32 %number, ptr %info, ptr %context) {{
  %tag = alloca i8
  store i8 {ord(SIGNALLED)}, ptr %tag
  call i64 @write(i32 {CHANNEL}, ptr @header, i64 {len(header)})
  call i64 @write(i32 {CHANNEL}, ptr %tag, i64 1)
  call i64 @write(i32 {CHANNEL}, ptr %info, i64 {DETAIL_BYTES})
  call void @_exit(i32 1)
  unreachable
}}
"""


HANDLER = _handler()


def caller(signature: Signature) -> str:
    """`calls(function, rows, count)` makes a call for each row, and returns their nanoseconds.

    A row has a slot for the result, and then one for each argument.
    """
    lines, operands = [], []
    for slot, parameter in enumerate(signature.parameters, 1):
        lines.append(f"%slot{slot} = getelementptr {_WIDE}, ptr %row, i64 {slot}")
        if parameter.type.startswith("i") and parameter.type != _WIDE:
            lines.append(f"%wide{slot} = load {_WIDE}, ptr %slot{slot}, align 1")
            lines.append(f"%value{slot} = trunc {_WIDE} %wide{slot} to {parameter.type}")
        else:
            lines.append(f"%value{slot} = load {parameter.type}, ptr %slot{slot}, align 1")
        operands.append(f"{parameter.type} {parameter.passing} %value{slot}")
    result = signature.result
    call = (
        f"call {signature.convention} {result.passing} {result.type} ({signature.types}) "
        f"%function({', '.join(operands)})"
    )
    if result.type == "void":
        lines.append(call)
    else:
        lines += [f"%result = {call}", f"store {result.type} %result, ptr %row, align 1"]
    body = "\n  ".join(lines)
    return f"""{CLOCK}
@started = global i64 0

define i64 @calls(ptr %function, ptr %rows, i64 %count) {{
entry:
  %start = call i64 @now()
  store i64 %start, ptr @started
  br label %test
test:
  %i = phi i64 [0, %entry], [%next, %call]
  %more = icmp ult i64 %i, %count
  br i1 %more, label %call, label %done
call:
  %row = getelementptr [{len(signature.parameters) + 1} x {_WIDE}], ptr %rows, i64 %i
  {body}
  %next = add i64 %i, 1
  br label %test
done:
  %end = call i64 @now()
  %elapsed = sub i64 %end, %start
  ret i64 %elapsed
}}
"""
