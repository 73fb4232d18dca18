import pytest

from tests.julia.harness import JULIA, Julia, depot


@pytest.fixture(scope="session")
def julia(service, pytestconfig):
    """Julia, where `using IRForge` works and reaches the suite's service."""
    if not JULIA:
        pytest.fail("Julia 1.12 is not installed; `make julia` installs it")
    return Julia(str(service.base_url), depot(pytestconfig))
