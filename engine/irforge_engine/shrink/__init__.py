"""Searches for the recipe that gives a module its smallest object.

    steps ─> search ─> climb ─> gains ─> moves ─> trials

A trial is one compile of the whole module by one recipe, so it is cached like any other. It
reports each function's size, which lets every function try a change of its own in the same trial.
A recipe only picks among LLVM's own transformations, each of which keeps the program's meaning,
so a misjudged gain costs bytes and nothing else.
"""

from .steps import Round, Shrinker, shrink_here
from .trials import Trial

__all__ = ["Round", "Shrinker", "Trial", "shrink_here"]
