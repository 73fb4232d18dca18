import pytest

from tests.farm.store.places import Place
from tests.support import farm, s3


@pytest.fixture(scope="session")
def minio():
    if not s3.MINIO:
        pytest.skip(s3.NO_MINIO)
    with s3.minio() as env:
        yield env


@pytest.fixture(scope="module", params=["folder", "redis", "s3"])
def place(request, tmp_path_factory):
    credentials = request.getfixturevalue("minio") if request.param == "s3" else {}
    folder = tmp_path_factory.mktemp(request.param)
    with farm.redis_server(folder) as server, pytest.MonkeyPatch.context() as patch:
        for name, value in credentials.items():
            patch.setenv(name, value)
        place = Place(request.param, folder, server.url)
        with place.redis:
            yield place
