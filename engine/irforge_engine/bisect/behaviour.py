"""What the program does at a stage, and how two such behaviours differ."""

import time
from collections.abc import Callable, Iterator, Sequence
from hashlib import sha256
from itertools import zip_longest
from typing import NamedTuple

from irforge.errors import IrforgeError, ServiceError, problem
from irforge.runs import Prototype, RunSide

from ..execute.comparison import on_side
from ..execute.executor import Executor
from ..execute.protocol import Order

_FEWEST_EXECUTIONS, _MOST_EXECUTIONS = 3, 8
_REPEATING_SECONDS = 1.0
"""Beyond the fewest, executions stop after this long."""
_QUOTED_CHARACTERS = 120


class Behaviour(NamedTuple):
    """Of one execution."""

    outcome: RunSide | IrforgeError
    seconds: float

    @property
    def digest(self) -> str:
        if isinstance(self.outcome, IrforgeError):
            return self.outcome.code
        told = self.outcome.model_dump_json(exclude={"nanoseconds", "noise"})
        return sha256(told.encode()).hexdigest()

    @property
    def timed_out(self) -> bool:
        return self.digest == "timeout"

    @property
    def is_of_code_generator(self) -> bool:
        """Whether the IR did not become machine code, so that nothing ran."""
        return self.digest in ("llvm_crash", "compile_error", "syntax_error", "invalid_ir")


class Bench:
    """Executes the stages of one subject."""

    def __init__(
        self, executor: Executor, order: Order, stdin: str, cancelled: Callable[[], bool]
    ) -> None:
        self.order = order
        self._executor = executor
        self._stdin = stdin.encode()
        self._cancelled = cancelled

    def begin(self, ir: bytes) -> Behaviour:
        """The unoptimized code, which must come to its end. It fixes how all else is called."""
        start = time.monotonic()
        with on_side("before"):
            done = self._executor.execute(ir, self.order, self._cancelled, self._stdin)
        prototype = done.prototype.model_dump()
        self.order = self.order._replace(signature=done.signature, prototype=prototype)
        return Behaviour(done.side, time.monotonic() - start)

    def once(self, ir: bytes, opt_level: int | None = None) -> Behaviour:
        if self._cancelled():  # A short execution never asks.
            raise problem("cancelled", "The job was cancelled.")
        order = self.order if opt_level is None else self.order._replace(opt_level=opt_level)
        outcome: RunSide | IrforgeError
        start = time.monotonic()
        try:
            outcome = self._executor.execute(ir, order, self._cancelled, self._stdin).side
        except IrforgeError as error:
            if isinstance(error, ServiceError) or error.code in ("cancelled", "target_mismatch"):
                raise
            outcome = error
        return Behaviour(outcome, time.monotonic() - start)

    def repeatedly(self, first: bytes, second: bytes) -> tuple[list[Behaviour], list[Behaviour]]:
        """By turns, so that the clock or a busy moment affects both."""
        deadline = time.monotonic() + _REPEATING_SECONDS
        firsts: list[Behaviour] = []
        seconds: list[Behaviour] = []
        for count in range(_MOST_EXECUTIONS):
            if count >= _FEWEST_EXECUTIONS and time.monotonic() > deadline:
                break
            firsts.append(self.once(first))
            # Waiting for the limit again would tell no more.
            seconds.append(seconds[-1] if count and seconds[-1].timed_out else self.once(second))
        return firsts, seconds

    def agree_without_optimizing(self, first: bytes, second: bytes) -> bool:
        """Whether both come to the same end once the back end's own passes are off."""
        if not self.order.opt_level:
            return False
        one, other = (self.once(ir, opt_level=0) for ir in (first, second))
        return isinstance(one.outcome, RunSide) and one.digest == other.digest

    def contrast(self, first: Behaviour, second: Behaviour) -> tuple[str, str]:
        """A sentence for each, about the first thing in which they differ."""
        prototype = Prototype.model_validate(self.order.prototype)
        given = zip(prototype.parameters, self.order.arguments or (), strict=False)
        buffers = [
            each.name for each, value in given if each.kind != "number" and value is not None
        ]
        one, other = first.outcome, second.outcome
        if isinstance(one, IrforgeError) or isinstance(other, IrforgeError):
            one_end, other_end = (
                each.detail if isinstance(each, IrforgeError) else _ending(each)
                for each in (one, other)
            )
            return one_end, other_end
        return next(_differences(one, other, buffers), (_ending(one), _ending(other)))


def _differences(one: RunSide, other: RunSide, buffers: list[str]) -> Iterator[tuple[str, str]]:
    if _ending(one) != _ending(other):
        yield _ending(one), _ending(other)
    lines = [side.printed.splitlines(keepends=True) for side in (one, other)]
    for index, a, b in _unequal(*lines):
        start = next(i for i, _, _ in _unequal(a or "", b or ""))
        start = max(0, start - _QUOTED_CHARACTERS // 2) if start >= _QUOTED_CHARACTERS else 0
        yield _prints(index + 1, a, start), _prints(index + 1, b, start)
    memories = [("the result", one.contents or [], other.contents or [])]
    memories += zip((f"`{name}`" for name in buffers), one.buffers, other.buffers, strict=False)
    for name, ours, theirs in memories:
        for index, a, b in _unequal(ours, theirs):
            place = f"in element {index} of {name}"
            yield f"It leaves {a or 'nothing'} {place}.", f"It leaves {b or 'nothing'} {place}."


def _unequal(
    one: Sequence[str], other: Sequence[str]
) -> Iterator[tuple[int, str | None, str | None]]:
    return ((index, a, b) for index, (a, b) in enumerate(zip_longest(one, other)) if a != b)


def _prints(number: int, line: str | None, start: int) -> str:
    if line is None:
        return f"It prints no line {number}."
    return f"Line {number} of its output is {_quoted(line, start)}."


def _ending(side: RunSide) -> str:
    if side.exit_status is not None:
        return f"It exits with status {side.exit_status}."
    if side.value is None:
        return "It returns."
    if side.value == "string":
        return f"It returns {_quoted(side.text or '', 0)}."
    return f"It returns {side.value}" + (
        f" ({side.text[:_QUOTED_CHARACTERS]})." if side.text else "."
    )


def _quoted(text: str, start: int) -> str:
    end = start + _QUOTED_CHARACTERS
    return "…" * bool(start) + repr(text[start:end].removesuffix("\n")) + "…" * (len(text) > end)
