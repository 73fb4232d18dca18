"""Every Python pass by name: ours, and those that installed packages add."""

import pkgutil
from functools import cache
from importlib import import_module
from typing import NamedTuple

from . import plugins, transforms
from .framework import Declared
from .stock import stock_passes


class Registry(NamedTuple):
    passes: dict[str, Declared]
    origins: dict[str, str]
    """`irforge`, or the package that installed the pass."""


@cache
def registry() -> Registry:
    """Call it before confinement: it imports the packages."""
    found = Registry({}, {})
    installed = [(plugin.package, plugin.load()) for plugin in plugins.installed()]
    for origin, declared in [*(("irforge", each) for each in _built_in()), *installed]:
        if not isinstance(declared, Declared):
            raise TypeError(f"an entry point of {origin} names something that is not a pass")
        if declared.name in found.passes or declared.name in stock_passes():
            raise ValueError(f"{origin} has a pass '{declared.name}', and that name is taken")
        found.passes[declared.name] = declared
        found.origins[declared.name] = origin
    return found


def _built_in() -> list[Declared]:
    modules = pkgutil.walk_packages(transforms.__path__, f"{transforms.__name__}.")
    exported = (each for module in modules for each in vars(import_module(module.name)).values())
    return list({id(each): each for each in exported if isinstance(each, Declared)}.values())
