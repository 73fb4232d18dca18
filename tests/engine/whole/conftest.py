import shutil
from contextlib import closing
from pathlib import Path

import pytest

from irforge_engine.installations import find_installations
from irforge_engine.whole.clangs import describe
from irforge_engine.whole.compiler import WholeCompiler
from irforge_farm.settings import Settings
from tests.support.whole import CLANG


@pytest.fixture(scope="session")
def whole():
    clang = describe(Path(shutil.which(CLANG)), find_installations()[0].llvm)
    with closing(WholeCompiler(clang, Settings())) as compiler:
        yield compiler
