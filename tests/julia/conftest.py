import pytest

from tests.julia.harness import JULIA, Julia


@pytest.fixture(scope="session")
def julia(service, pytestconfig):
    """Julia, where `using IRForge` works and reaches the suite's service."""
    if not JULIA:
        pytest.skip("Julia is not installed")
    return Julia(str(service.base_url), pytestconfig.cache.mkdir("julia-depot"))
