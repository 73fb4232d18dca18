"""The answer to whatever llvmlite cannot do exactly."""

from irforge.errors import IrforgeError, problem


def cannot(ability: str) -> IrforgeError:
    return problem(
        "unsupported",
        f"the llvmlite toolchain cannot {ability}; install llvm-22-dev on the workers to get "
        "the llvm-22 toolchain",
    )
