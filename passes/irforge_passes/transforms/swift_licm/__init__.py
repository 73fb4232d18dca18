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
    """Moves work that never changes out of loops, including bounds and overflow checks.

    Use it when a loop repeats a check whose outcome is the same in every iteration. A *check* is a
    branch to code that never returns, such as Swift's `cond_fail`, a Rust panic, or a trap from
    clang's `-fsanitize-trap` or `__builtin_trap`. The pass also moves computations, loads and
    read-only calls whose results do not change. It is modelled on Swift's loop-invariant code
    motion (LICM).

    By default, the program behaves exactly as before: the same check fails, after the same stores
    and output. So a check may have to stay behind a store, a call, another check or the loop's exit
    test. The pass then *peels* the loop: it puts a copy of the first iteration in front, and keeps
    the check only in that copy.

    **`reorder-checks` and `sink-checks` change what a failing run does.** They move only checks
    that do nothing but trap, and never a panic.

    - With `reorder-checks`, a trap may fire before earlier stores, output and checks, and before a
      call that would have ended the program.
    - With `sink-checks`, a check between a load and a store of the same global moves after the
      store, so that `licm` can keep the global in a register. The global may then hold an
      overflowed value when the trap fires.

    `high-level` lets a front end vouch for calls that read an array's size. Mark the call or the
    function `"irforge.semantics"="array.get_count"` or `"array.get_capacity"`. The pass then trusts
    it to return, to have no effect, and to read only the buffers that its pointer arguments point
    to. The call moves if the loop writes none of those buffers. It moves even if the loop does,
    when you also mark it `"irforge.immutable"`, which promises that the result depends only on the
    arguments.

    `high-level` also assumes, as Swift does, that a *retain* (a call that raises an object's
    reference count) does not change what such a call or a load reads. The exception is a load that
    may read the count itself: one that visibly reads an object's second word, or reads an unknown
    place in the retained object.

    A few smaller rules apply:

    - Inner loops come first, so code that leaves one may leave the outer loop too.
    - Code that only some iterations run stays where it is.
    - Loops in `optsize` and `minsize` functions are not peeled.
    - Calls of `swift_fixLifetime`, which keep an object alive, move to the exit of an innermost
      loop whose only other effects are loads and stores.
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
