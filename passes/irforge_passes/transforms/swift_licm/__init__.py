"""Loop-invariant code motion that also moves failure checks. After Swift's LICM.cpp.

An instruction is invariant when its operands are and nothing in the loop writes what it reads.
It then gives the same value in every iteration, and the only question is whether it may run
early. Hoisted code keeps its order, so each move need only commute with what stays behind:

- A speculatable instruction commutes with everything.
- One that may be undefined must be certain to run in the first iteration.
- A check, or a read-only call that may throw or hang, must also have no effect before it.

A check that cannot move is still decided by the first iteration, so peeling that iteration
removes it from the rest and reorders nothing.

As in the original, code that only some iterations run is left alone: hoisting it may cost more
than it saves, and alias scopes declared in the loop would not cover the iterations that skip it.

Loops of one height in the loop tree are disjoint. They are planned together and then edited, so
analyses are recomputed a few times for each height rather than for each loop.
"""

from collections import defaultdict

from ...framework import Report, function_pass
from ...ir import Block, Function, Loop, loops
from .calls import has_lifetime_markers
from .checks import Checks
from .hoisting import hoist_all
from .options import Options
from .peeling import peel_all
from .planning import Planner
from .sinking import sink_checks, sink_lifetime_markers

EXAMPLE = """
declare void @llvm.trap()

define void @fill(ptr noalias %out, ptr %count, i64 %k, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %body ]
  %length = load i64, ptr %count
  %outside = icmp uge i64 %k, %length
  br i1 %outside, label %fail, label %body
body:
  %slot = getelementptr i64, ptr %out, i64 %i
  store i64 %k, ptr %slot
  %next = add i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %loop, label %done
fail:
  call void @llvm.trap()
  unreachable
done:
  ret void
}
"""


def headers_by_height(function: Function) -> list[list[Block]]:
    """The innermost loops come first."""
    heights: dict[Block, int] = {}
    levels = defaultdict(list)
    for loop in loops(function):
        height = max((heights[inner] + 1 for inner in loop.inner_headers), default=0)
        heights[loop.header] = height
        levels[height].append(loop.header)
    return [levels[height][::-1] for height in range(len(levels))]


def current_loops(headers: list[Block]) -> list[Loop]:
    """Removing a check whose trap fell through can remove the only way round a loop."""
    return [Loop(each, *each.describe_loop()) for each in headers if each.loop_header is each]


@function_pass("swift-licm", example=EXAMPLE)
def run(function: Function, options: Options, report: Report) -> None:
    """Moves invariant instructions, loads, read-only calls and failure checks out of loops.

    After Swift's LICM. A check is a branch to code that never returns, such as Swift's
    `cond_fail`, clang's `-fsanitize-trap` and `__builtin_trap`, or a Rust panic. Inner loops come
    first, and what leaves them may leave the outer loop too. Code that only some iterations run
    stays. Calls of `swift_fixLifetime` sink to the exit of an innermost loop that only loads and
    stores.

    By default behaviour is kept exactly: the same check fails, after the same stores and output.
    When an invariant check follows a store, a call, another check or the loop's exit test, the
    first iteration is peeled and the check is removed from the others. `optsize` and `minsize`
    functions are not peeled.

    With `high-level`, a call or function marked `"irforge.semantics"="array.get_count"` or
    `"array.get_capacity"` is trusted to return, to have no effect, and to read only the buffers
    that its pointer arguments point to. It is hoisted if the loop writes none of them, or if it is
    also marked `"irforge.immutable"`, which promises that the result depends on the arguments
    alone. As in Swift, a retain is then assumed not to write what such a call or a load reads,
    unless the load visibly reads an object's second word, which is its reference count.

    **`reorder-checks` and `sink-checks` change what a failing run does.** They move only bare
    traps, never a panic. With the first, a trap may fire before earlier stores, output and checks,
    and before a call that would have ended the program. With the second, a global may hold a
    wrapped value when the trap fires.
    """
    if function.has_attribute("presplitcoroutine"):
        report.missed(function, "Coroutine", "not run: a coroutine may resume on another thread")
        return
    for height, headers in enumerate(headers_by_height(function)):
        checks = Checks()
        plans = [Planner(loop, checks, options, report).plan() for loop in current_loops(headers)]
        hoist_all(plans, report)
        peel_all(current_loops([plan.loop.header for plan in plans if plan.kept]), options, report)
        if height == 0 and options.sink_checks:
            sink_checks(current_loops(headers), report)
        if height == 0 and has_lifetime_markers(function.module):
            sink_lifetime_markers(current_loops(headers), report)
