"""What clients import: `Client` and `AsyncClient`, `irforge.models` and `irforge.errors`.

The clients load on first use, since the command line and the fork server import this package too.
"""

TYPE_CHECKING = False  # Type checkers know the name, and importing `typing` takes milliseconds.

__all__ = ["AsyncClient", "Client"]

if TYPE_CHECKING:
    from irforge.client import AsyncClient, Client
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from irforge import client

        return getattr(client, name)
