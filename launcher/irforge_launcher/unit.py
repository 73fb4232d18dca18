"""All that the front end leaves of a compile but the module: enough to finish it on the farm."""

import marshal

Query = list[tuple[str, str]]
"""The query parameters of the raw compile route."""

_FORMAT = "unit-1"  # Change it when `request.derive` would no longer give what is stored.


class Unit:
    def __init__(
        self, digest: str, size: int, request: Query, messages: bytes, dependencies: bytes
    ) -> None:
        self.digest = digest
        self.size = size
        self.request = request
        self.messages = messages
        self.dependencies = dependencies

    def to_entry(self) -> dict[str, bytes]:
        return {_FORMAT: marshal.dumps(vars(self), 2)}

    @staticmethod
    def from_entry(entry: dict[str, bytes] | None) -> "Unit | None":
        return Unit(**marshal.loads(entry[_FORMAT])) if entry and _FORMAT in entry else None
