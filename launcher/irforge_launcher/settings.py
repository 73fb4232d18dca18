"""How the launcher reads its variables."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping


def is_on(environment: "Mapping[str, str]", variable: str) -> bool:
    return environment.get(variable, "").lower() not in ("", "0", "false", "no", "off")
