import pytest

from tests.fuzz.watched import watched_farm


@pytest.fixture(scope="session")
def watched():
    with watched_farm() as farm:
        yield farm
