"""The files that a compile reads, from clang's own preprocessor, as `clang -M` lists them."""

import os
import re

from ..cc1 import steps as cc1
from ..cc1.steps import Steps
from .compilers import Compiler
from .invocation import Invocation

_REPLACED = ("-emit-obj", "-emit-llvm-bc", "-E", "-MT", "-MP", "-MV", *cc1.OUTPUTS)
_LIST_THEM = ("-Eonly", "-w", "-MG", "-sys-header-deps", "-MT", "x", "-dependency-file", "-")


def listed(compiler: Compiler, invocation: Invocation, steps: Steps) -> list[str]:
    if steps[0][0] != "-cc1":
        return []
    words = iter(steps[0][:-1])
    arguments = [compiler.program]
    for word in words:
        if word in _REPLACED and (word == "-MT" or word in cc1.OUTPUTS):
            next(words, None)
        elif word not in _REPLACED:
            arguments.append(word)
    arguments += [*_LIST_THEM, cc1.source(steps)]
    _, rule = invocation.capture(compiler.program, arguments, messages=False)
    names = re.findall(r"(?:\\ |[^ \n])+", os.fsdecode(rule).replace("\\\n", " "))[1:]
    return [re.sub(r"\\([ #])|\$(\$)", r"\1\2", name) for name in names]
