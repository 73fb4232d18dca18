from pathlib import Path

import pytest

from tests.support import plugins

PLANTED = ("harmless", "miscompile", "segfault", "throw", "corrupt", "dawdle")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    source = Path(__file__).with_name("planted.py")
    return plugins.install(tmp_path_factory.mktemp("site"), source, PLANTED)
