from tests.toolchains.conftest import forge

__all__ = ["forge"]
