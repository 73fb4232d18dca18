import os
from pathlib import Path

import pytest

from irforge import Client
from irforge_engine.compiler import Compiler
from irforge_engine.installations import find_installations, select_installations
from irforge_farm.settings import Settings
from tests.support import farm
from tests.support.forge import each_forge, forge

__all__ = ["each_forge", "forge"]


@pytest.fixture(scope="session")
def service():
    """An `httpx.Client` for one real `irforge serve`, whose cache all tests share."""
    with farm.serve() as server:
        yield server.http


@pytest.fixture
def client(service):
    with Client(str(service.base_url)) as connected:
        yield connected


@pytest.fixture(scope="session")
def compiler():
    """The newest LLVM in the real sandbox, with no service in front."""
    with Compiler(find_installations()[0], Settings()) as started:
        yield started


@pytest.fixture(scope="session")
def oldest_compiler():
    installation = [each for each in find_installations() if each.llvm and not each.julia][-1]
    with Compiler(installation, Settings()) as started:
        yield started


@pytest.fixture(scope="session")
def llvmlite():
    """An LLVM with assertions on."""
    with Compiler(select_installations(["llvmlite"])[0], Settings()) as started:
        yield started


@pytest.fixture(scope="session")
def shared():
    """The folder of outside corpora."""
    folder = os.environ.get("IRFORGE_SHARED")
    if not folder:
        pytest.skip("IRFORGE_SHARED is not set")
    return Path(folder).resolve()
