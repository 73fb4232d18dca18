import pytest

from tests.support.programs import Clang

SMALLEST = "define void @f() { ret void }"


@pytest.fixture(scope="session")
def clang(service):
    """The clang built on the same LLVM as the service's default toolchain."""
    toolchain = service.post("/v1/compile", json={"ir": SMALLEST}).json()["toolchain"]
    if toolchain == "llvmlite":
        pytest.skip("needs llvm-22-dev")
    return Clang(int(toolchain.removeprefix("llvm-")))


@pytest.fixture(scope="session")
def compile_to(service):
    """The bare output of the raw route, as a build tool gets it."""

    def post(kind, module, **fields):
        answer = service.post(f"/v1/compile/{kind}", content=module, params=fields, timeout=280)
        assert answer.status_code == 200, answer.text
        return answer.content

    return post
