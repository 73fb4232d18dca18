"""The rule for an address that other machines can reach: keys, or a public playground."""

from collections.abc import Awaitable, Callable

from irforge_cli.failure import CommandError
from irforge_farm.accounts import api_keys
from irforge_farm.farm import Farm
from irforge_service.access.addresses import is_exposed

Ask = Callable[[Callable[[Farm], Awaitable[bytes]]], bytes]


def check_exposure(host: str, public: bool, ask: Ask) -> None:
    """Call before binding anything. `ask` runs a query on the farm, only if the keys decide."""
    if public or not is_exposed(host):
        return
    refusal = f"will not listen on {host!r}, which is not a loopback address"
    try:
        has_keys = ask(lambda farm: api_keys.revision(farm.database))
    except CommandError as error:
        raise CommandError(f"{refusal}, without seeing API keys: {error}") from None
    if not has_keys:
        raise CommandError(
            f"{refusal}, without API keys. Make one with `irforge keys create --tenant NAME` "
            "(and the same --data-dir or IRFORGE_REDIS_URL), or pass --public for a playground "
            "that anyone may use within tight limits"
        )
