"""Faulty passes, and a harmless one to hide them among."""

import ctypes
import time

from irforge_passes.framework import function_pass
from irforge_passes.ir import Builder


@function_pass("harmless")
def harmless(function, options, report):
    """It always changes the code, so that no step can be ruled out without a run."""
    function.set_attribute("visits", str(int(function.attribute("visits") or 0) + 1))


@function_pass("miscompile")
def miscompile(function, options, report):
    for product in function.instructions("mul"):
        product.replace_and_erase(Builder.before(product).binary("add", *product.operands))


@function_pass("segfault")
def segfault(function, options, report):
    if function.instructions("mul"):
        ctypes.string_at(0)


@function_pass("throw")
def throw(function, options, report):
    if function.instructions("mul"):
        raise ValueError("planted")


@function_pass("corrupt")
def corrupt(function, options, report):
    for product in function.instructions("mul"):
        product.set_operand(0, product)


@function_pass("dawdle")
def dawdle(function, options, report):
    end = time.monotonic() + 0.1
    while time.monotonic() < end:
        pass
