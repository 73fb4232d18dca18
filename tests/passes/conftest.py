import pytest

from irforge_workers.compiler import Compiler
from irforge_workers.installations import find_installations, select_installations
from irforge_workers.settings import Settings


@pytest.fixture(scope="session")
def compiler():
    """The newest LLVM in the real sandbox, with no service in front."""
    with Compiler(find_installations()[0], Settings()) as started:
        yield started


@pytest.fixture(scope="session")
def oldest_compiler():
    installation = [each for each in find_installations() if each.llvm][-1]
    with Compiler(installation, Settings()) as started:
        yield started


@pytest.fixture(scope="session")
def llvmlite():
    """An LLVM with assertions on."""
    with Compiler(select_installations(["llvmlite"])[0], Settings()) as started:
        yield started
