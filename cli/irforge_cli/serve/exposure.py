"""The rule for an address that other machines can reach: keys, or a public playground."""

from contextlib import AbstractContextManager

from irforge_cli.admin.farm_redis import ask
from irforge_cli.failure import CommandError
from irforge_service.access.addresses import is_exposed
from irforge_workers.farm import api_keys


def check_exposure(host: str, public: bool, redis_url: AbstractContextManager[str]) -> None:
    """Call before binding anything. Enters `redis_url` only if the keys decide."""
    if public or not is_exposed(host):
        return
    refusal = f"will not listen on {host!r}, which is not a loopback address"
    try:
        with redis_url as url:
            has_keys = ask(url, api_keys.read()) is not None
    except CommandError as error:
        raise CommandError(f"{refusal}, without seeing API keys: {error}") from None
    if not has_keys:
        raise CommandError(
            f"{refusal}, without API keys. Make one with `irforge keys create --tenant NAME` "
            "(and the same --data-dir or IRFORGE_REDIS_URL), or pass --public for a playground "
            "that anyone may use within tight limits"
        )
