import pytest

from tests.passes.properties.harness import Harness


@pytest.fixture(scope="session")
def harness(compiler, tmp_path_factory):
    return Harness(compiler, tmp_path_factory.mktemp("properties"))
