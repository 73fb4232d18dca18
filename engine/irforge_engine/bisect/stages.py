"""A compile up to one of its steps."""

from collections.abc import Callable
from typing import NamedTuple, Self

from pydantic import BaseModel, TypeAdapter, ValidationError

from irforge.bisections import BisectOrder, Step
from irforge.errors import IrforgeError, problem
from irforge.models import CompileOptions
from irforge.runs import RunOrder

from ..compiler import Compiler, explain_death
from ..execute import comparison
from ..execute.executor import Executor
from ..execute.protocol import Order
from ..sandbox.process import DiedError
from ..sandbox.protocol import Spec
from ..toolchains.stops import Progress, Stop, read_log

_PROGRESS = TypeAdapter(Progress)


class Subject(NamedTuple):
    """What every stage starts from, so that clang runs only once."""

    module: bytes
    options: CompileOptions
    order: Order | None
    """None if no code is to run."""


class StageOrder(CompileOptions):
    """What a worker gets in place of a compile's options."""

    stop: Stop


class Stage(BaseModel):
    """A compile that has reached its stop, or else its end."""

    steps: int
    changing: list[int]
    """Without a stop: the steps that admit a change."""
    invalid: str | None = None
    """What the verifier says against the IR."""
    last: Step | None = None
    functions: dict[str, str] = {}
    """The text of each. Like `last`, it comes only if the stop is to be explained."""
    ir: bytes = b""

    @classmethod
    def of(cls, report: bytes, ir: bytes) -> Self:
        try:
            return cls.model_validate_json(report).model_copy(update={"ir": ir})
        except ValidationError as error:  # The input may have corrupted the job.
            raise problem("llvm_crash", "The job's answer was malformed.") from error


class Failure(NamedTuple):
    """A compile that crashed, or in which a pass failed."""

    error: IrforgeError
    progress: Progress | None
    """None if it did not come as far as its first step."""

    @classmethod
    def of(cls, error: IrforgeError) -> Self:
        """Raises any other error, such as the input's own or a limit."""
        if "progress" not in error.members:
            raise error
        progress = error.members.pop("progress")
        return cls(error, _PROGRESS.validate_python(progress) if progress else None)


def prepare(
    compiler: Compiler,
    executor: Callable[[], Executor],
    module: bytes,
    wanted: BisectOrder,
    cancelled: Callable[[], bool],
) -> Subject:
    if not wanted.run:
        module, options, *_ = compiler.front_end.translate(module, wanted.options, cancelled, False)
        return Subject(module, _with_one_back_end(compiler, module, options, cancelled), None)
    as_run = RunOrder(run=wanted.run, options=wanted.options)
    plain, options, order = comparison.prepare(compiler, module, as_run, cancelled)
    executor().describe(plain, order, cancelled)  # Says so if there is no such function.
    return Subject(comparison.pinned(plain, order.function), options, order._replace(repeat=False))


def _with_one_back_end(
    compiler: Compiler, module: bytes, options: CompileOptions, cancelled: Callable[[], bool]
) -> CompileOptions:
    """For assembly and an object it runs twice. Only one of those can be followed."""
    if not {"asm", "object"} <= set(options.emit):
        return options
    for_assembly, for_object = (
        options.model_copy(update={"emit": (k,)}) for k in ("asm", "object")
    )
    try:
        compile_stage(compiler, module, for_assembly, Stop(None), cancelled)
    except IrforgeError as error:
        Failure.of(error)
        return for_assembly
    return for_object


def compile_stage(
    compiler: Compiler,
    module: bytes,
    options: CompileOptions,
    stop: Stop,
    cancelled: Callable[[], bool],
) -> tuple[bytes, bytes]:
    """For `Stage.of`. Its errors are for `Failure.of`."""
    return compiler.compile_up_to(module, options, stop, _explain, cancelled)


def _explain(death: DiedError, spec: Spec) -> IrforgeError:
    progress, log = read_log(death.log)
    error = explain_death(DiedError(death.cause, log), spec)
    if error.code != "memory_limit" and (progress or not death.lost_some_log):
        error.members["progress"] = list(progress or ())
    return error
