import os
from pathlib import Path

import pytest

from tests.support import farm


@pytest.fixture(scope="session")
def service():
    """An `httpx.Client` for one real `irforge serve`, whose cache all tests share."""
    with farm.serve() as server:
        yield server.http


@pytest.fixture(scope="session")
def shared():
    """The folder of outside corpora."""
    folder = os.environ.get("IRFORGE_SHARED")
    if not folder:
        pytest.skip("IRFORGE_SHARED is not set")
    return Path(folder).resolve()
