import pytest

from tests.passes.conftest import compiler  # noqa: F401
from tests.properties.harness import Harness


@pytest.fixture(scope="session")
def harness(compiler, tmp_path_factory):  # noqa: F811
    return Harness(compiler, tmp_path_factory.mktemp("properties"))
