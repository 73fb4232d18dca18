from tests.passes.conftest import compiler, llvmlite, oldest_compiler
from tests.toolchains.conftest import forge

__all__ = ["compiler", "forge", "llvmlite", "oldest_compiler"]
