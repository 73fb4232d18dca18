"""Native stand-ins for the library functions whose calls a run must know of."""

import ctypes

from .harness import CLOCK

SHOWN_BYTES = 1 << 20
"""Of an allocation. This much starts as zeros, so that what is never written compares equal."""
_KEPT = 1 << 16

# Each allocator's parameters, the size that it gives, and how much of that has its value already.
_ALLOCATORS = {
    "malloc": ("i64 %a", "add i64 %a, 0", "add i64 0, 0"),
    "_Znwm": ("i64 %a", "add i64 %a, 0", "add i64 0, 0"),
    "_Znam": ("i64 %a", "add i64 %a, 0", "add i64 0, 0"),
    "aligned_alloc": ("i64 %a, i64 %b", "add i64 %b, 0", "add i64 0, 0"),
    "calloc": ("i64 %a, i64 %b", "mul i64 %a, %b", "add i64 %size, 0"),
    "realloc": ("ptr %a, i64 %b", "add i64 %b, 0", "call i64 @malloc_usable_size(ptr %a)"),
}
ALLOCATING = (*_ALLOCATORS, "free")
ENDING = ("exit", "atexit")


class Record(ctypes.Structure):
    """What the hooks have seen."""

    _fields_ = (
        ("exited_at", ctypes.c_int64),
        ("paused", ctypes.c_int64),
        ("count", ctypes.c_int64),
        ("blocks", ctypes.c_int64 * 2 * _KEPT),
    )

    def size_at(self, address: int) -> int | None:
        """Of the live allocation that starts there, if it is among the latest."""
        for number in reversed(range(self.count)[-_KEPT:]):
            start, size = self.blocks[number % _KEPT]
            if start == address:
                return size if size >= 0 else None
        return None


def _allocator(name: str, parameters: str, size: str, kept: str) -> str:
    return f"""
declare ptr @{name}({parameters})
define ptr @hook.{name}({parameters}) {{
  %size = {size}
  %kept = {kept}
  %block = call ptr @{name}({parameters})
  call void @note(ptr %block, i64 %size, i64 %kept)
  ret ptr %block
}}"""


HOOKS = f"""{CLOCK}
%Record = type {{ i64, i64, i64, [{_KEPT} x [2 x i64]] }}
@record = global %Record zeroinitializer
declare i64 @malloc_usable_size(ptr)
declare ptr @memset(ptr, i32, i64)
declare void @free(ptr)
declare void @exit(i32)
declare i32 @on_exit(ptr, ptr)

define void @hook.exit(i32 %status) {{
  %now = call i64 @now()
  store i64 %now, ptr @record
  call void @exit(i32 %status)
  unreachable
}}

define i32 @hook.atexit(ptr %handler) {{
  %failed = call i32 @on_exit(ptr %handler, ptr null)
  ret i32 %failed
}}

define void @hook.free(ptr %block) {{
  call void @note(ptr %block, i64 -1, i64 {SHOWN_BYTES})
  call void @free(ptr %block)
  ret void
}}

define private void @note(ptr %block, i64 %size, i64 %kept) {{
  %paused = load i1, ptr getelementptr (%Record, ptr @record, i64 0, i32 1)
  br i1 %paused, label %done, label %keep
keep:
  %counter = getelementptr %Record, ptr @record, i64 0, i32 2
  %count = atomicrmw add ptr %counter, i64 1 monotonic
  %slot = urem i64 %count, {_KEPT}
  %first = getelementptr %Record, ptr @record, i64 0, i32 3, i64 %slot, i64 0
  %second = getelementptr i64, ptr %first, i64 1
  store ptr %block, ptr %first
  store i64 %size, ptr %second
  %usable = call i64 @malloc_usable_size(ptr %block)
  %end = call i64 @llvm.umin.i64(i64 %usable, i64 {SHOWN_BYTES})
  %fresh = call i64 @llvm.usub.sat.i64(i64 %end, i64 %kept)
  %start = getelementptr i8, ptr %block, i64 %kept
  call ptr @memset(ptr %start, i32 0, i64 %fresh)
  br label %done
done:
  ret void
}}
{"".join(_allocator(name, *parts) for name, parts in _ALLOCATORS.items())}
"""
