"""Short ways to make a module, shrink it and replay a recipe."""

from random import Random

from irforge.models import CompileOptions, Recipe
from irforge_engine.compiled import Report
from irforge_engine.shrink import Trial, shrink_here
from irforge_engine.shrink.trials import Measurement
from irforge_engine.toolchains.choices import FOR_FUNCTIONS, FOR_MODULES
from tests.support.programs import UNOPTIMIZED, Clang, run


def module_of(source, *flags, language="c", clang=None):
    command = (clang or Clang.newest()).command
    arguments = (*UNOPTIMIZED, "-Oz", "-w", *flags, f"-x{language}", "-", "-o-")
    return run(command, *arguments, stdin=source.encode())


def shrink(compiler, module, trials, **more):
    """The object, and the report of the search."""
    compiled = shrink_here(compiler, module, CompileOptions(shrink=True, trials=trials, **more))
    return compiled.outputs["object"], Report.model_validate_json(compiled.report).shrink


def replay(compiler, module, recipe, emit="object", **more):
    options = CompileOptions(recipe=recipe, emit=(emit,), **more)
    return compiler.compile(module, options).outputs[emit]


def measure(compiler, module, /, **recipe):
    trial = Trial(options=CompileOptions(recipe=recipe, emit=("object",)), rough=True)
    return Measurement.model_validate_json(trial.run(compiler, module))


def random_recipe(compiler, module, seed):
    """It departs from -Oz far more than any that a search would keep."""
    random, plain = Random(seed), measure(compiler, module)

    def some(choices, share):
        return tuple(name for name in choices if random.random() < share)

    def letters(calls):
        return "".join(random.choice("yn") for _ in calls)

    return Recipe(
        module=some(FOR_MODULES, 0.4),
        functions={
            name: some(FOR_FUNCTIONS, random.choice((0.05, 0.2, 0.6)))
            for name in sorted({*plain.functions, *plain.callers})
        },
        inlining={
            caller: {callee: letters(calls) for callee, calls in callees.items()}
            for caller, callees in plain.inlining.items()
            if random.random() < 0.5
        },
    )
