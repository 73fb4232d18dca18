"""Every Python pass by name: ours, and those that installed packages add."""

import pkgutil
from importlib import import_module
from typing import NamedTuple

from irforge.errors import IrforgeError

from . import transforms
from .framework import Declared, syntax
from .stock import stock_passes


class Registry(NamedTuple):
    passes: dict[str, Declared]
    origins: dict[str, str]
    """`irforge`, or the package that installed the pass."""


_NESTINGS = {"module", "cgscc", "function", "loop", "loop-mssa"}
_loaded = Registry({}, {})


def registry() -> Registry:
    """What `load` has found."""
    return _loaded


def load(only_pipeline: str | None = None) -> None:
    """Call it before confinement: it imports the packages, unless the only pipeline needs none."""
    if _loaded.passes or (only_pipeline is not None and _is_stock(only_pipeline)):
        return
    from . import plugins

    installed = [(plugin.package, plugin.load()) for plugin in plugins.installed()]
    for origin, declared in [*(("irforge", each) for each in _built_in()), *installed]:
        if not isinstance(declared, Declared):
            raise TypeError(f"an entry point of {origin} names something that is not a pass")
        if declared.name in _loaded.passes or declared.name in stock_passes():
            raise ValueError(f"{origin} has a pass '{declared.name}', and that name is taken")
        _loaded.passes[declared.name] = declared
        _loaded.origins[declared.name] = origin


def _is_stock(pipeline: str) -> bool:
    try:
        names = {each.name for each in syntax.walk(syntax.parse(pipeline))} if pipeline else set()
    except IrforgeError:  # The job will say so.
        return False
    return names <= stock_passes().keys() | _NESTINGS


def _built_in() -> list[Declared]:
    modules = pkgutil.walk_packages(transforms.__path__, f"{transforms.__name__}.")
    exported = (each for module in modules for each in vars(import_module(module.name)).values())
    return list({id(each): each for each in exported if isinstance(each, Declared)}.values())
