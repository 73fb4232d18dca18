import pytest

from irforge_workers.compiler import Compiler
from irforge_workers.installations import select_installations
from irforge_workers.settings import Settings
from tests.support.programs import Clang


@pytest.fixture(scope="session")
def compiler():
    [installation] = select_installations([f"llvm-{Clang.newest().version}"])
    with Compiler(installation, Settings()) as compiler:
        yield compiler
