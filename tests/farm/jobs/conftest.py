import pytest

from irforge.formats.code_digests import CodeDigests


@pytest.fixture(scope="session")
def offer(compiler):
    """What a worker advertises of a made-up build."""

    def describe(build, version="22"):
        named = {"name": build.rpartition(".")[0], "llvm_version": version}
        toolchain = compiler.catalog.toolchain.model_copy(update=named)
        catalog = compiler.catalog.model_copy(update={"toolchain": toolchain})
        return catalog, CodeDigests(build, "", {})

    return describe
