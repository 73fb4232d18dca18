"""The ways in which a compile ends up with the local compiler."""


class Fallback(Exception):  # noqa: N818
    """The command is to run locally. `reason` is what `--stats` counts."""

    def __init__(self, reason: str, detail: str = "", is_news: bool = False) -> None:
        super().__init__(f"{reason}: {detail}" if detail else reason)
        self.reason = reason
        self.detail = detail
        self.is_news = is_news
        """Whether the user is told without having asked."""


class FarmFault(Fallback):
    """A working farm would have compiled it. Strict mode makes this an error."""
