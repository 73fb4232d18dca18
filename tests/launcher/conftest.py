import uuid

import pytest

from tests.launcher.relay import relaying
from tests.support.launcher import Project
from tests.support.programs import Clang


@pytest.fixture(scope="session")
def cc():
    return Clang.newest().command


@pytest.fixture
def project(tmp_path, service):
    """Its `a.c` is new to the farm."""
    made = Project(tmp_path, str(service.base_url))
    made.write("a.h", "#define FACTOR 3\n")
    made.write(
        "a.c",
        f'#include "a.h"\nconst char mark[] = "{uuid.uuid4()}";\n'
        "void scale(int *a, int n) {\n  for (int i = 0; i < n; i++) a[i] *= FACTOR;\n}\n",
    )
    yield made
    made.close()


@pytest.fixture
def relay(project, service):
    with relaying(project, service) as server:
        yield server
