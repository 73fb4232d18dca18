"""Write `llvm.pyi` from the built bridge: `python -m irforge_passes.bridge.stubs`."""

import sys
from pathlib import Path

from nanobind.stubgen import StubGen

from . import build, load

STUB = Path(__file__).with_name("llvm.pyi")
_HEADER = "# Generated from the bindings in src/ by `python -m irforge_passes.bridge.stubs`.\n"


def generate() -> str:
    """The bridge must be loaded."""
    module = sys.modules[f"{__package__}.llvm"]
    generator = StubGen(module)
    generator.put(module)
    stub = str(generator.get()).replace("__hash__(self, /):", "__hash__(self) -> int:")
    opcodes = f"import typing\n\nOpcode = typing.Literal{module.opcodes()}\n"
    return _HEADER + stub.replace("\nVERSION:", f"{opcodes}\nVERSION:")


if __name__ == "__main__":
    load(str(build.build(build.find_llvms()[0])))
    STUB.write_text(generate())
