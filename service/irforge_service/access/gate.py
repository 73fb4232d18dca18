"""Every request passes here first, and leaves with a tenant or a refusal."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from functools import partial

from starlette.types import Scope

from irforge import typed
from irforge.errors import ServiceError, problem
from irforge_farm.accounts import api_keys
from irforge_farm.accounts.rates import RateLimits
from irforge_farm.accounts.tenants import ANONYMOUS, DEFAULT, OPERATOR
from irforge_farm.database.connection import Database
from irforge_farm.settings import Settings
from irforge_service.access import addresses
from irforge_service.access.browsers import BrowserChecks, Headers
from irforge_service.access.keyring import Keyring

_PROBES = ("/healthz", "/readyz")
_PAGES = ("/", "/builds", "/docs", "/openapi.json", "/irforge-cc")
_PAGE_ASSETS = ("/assets/", "/static-offline-docs/")
_FOR_OPERATORS = ("/metrics", "/v1/status")
# A job's result cannot be evicted while it is kept, so strangers could fill Redis with them.
# Strangers are also one tenant, so they would see each other's builds.
_NOT_FOR_ANONYMOUS = ("/v1/jobs", "/v1/batches", "/v1/cache", "/v1/builds", *_FOR_OPERATORS)
_STORE_NOTHING = (
    "/v1/compile",
    "/v1/shrink",
    "/v1/listing",
    "/v1/compare",
    "/v1/demangle",
    "/v1/trace/",
    "/v1/run",
    "/v1/bisect",
    "/api/",
    "/v1/whole/lookup",
)
"""With a read-only key, these compile what is not cached as if with `cache: false`."""
_HOW = "Send one as `Authorization: Bearer KEY`; `irforge keys create` makes them."


class Gate:
    def __init__(self, settings: Settings, bound_host: str, database: Database) -> None:
        self._settings = settings
        self._anonymous_settings = settings.for_anonymous()
        self._keyring = Keyring(database, settings.keys_marker)
        self._rates = RateLimits(database)
        self._browsers = BrowserChecks(settings, bound_host)
        exposed = addresses.is_exposed(bound_host)
        self._always_needs_key = exposed or settings.require_keys or bool(settings.trusted_proxies)
        # Such a server goes by names that it cannot know, and a page that rebinds one has no key.
        self._any_host = exposed and not settings.allowed_hosts
        self._limits_keyless = "rate_limit" in settings.model_fields_set

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        task = asyncio.create_task(self._keep_up())
        try:
            yield
        finally:
            task.cancel()
            await asyncio.wait([task])

    async def admit(self, scope: Scope, headers: Headers) -> None:
        """Put the caller's `tenant`, `settings` and `confirm_key` in the scope, or raise."""
        path = scope["path"]
        scope["settings"] = self._settings
        scope["confirm_key"] = partial(self._confirm_key, headers)
        if path in _PROBES:
            return
        if not self._any_host:
            self._browsers.check_host(headers)
        self._browsers.check_origin(headers)
        if path in _PAGES or path.startswith(_PAGE_ASSETS):
            return
        await self._keyring.make_current()
        if key := self._identify(headers):
            self._admit_tenant(scope, key)
        elif self._settings.public:
            self._admit_anonymous(scope, headers)
        elif self._needs_key():
            raise problem("unauthorized", f"This service needs an API key. {_HOW}")
        elif addresses.came_through_proxy(scope, headers) or self._browsers.is_alias(headers):
            raise problem("unauthorized", f"Behind a proxy, this service needs an API key. {_HOW}")
        else:
            scope["tenant"], scope["operator"] = DEFAULT, True
            if self._limits_keyless:
                self._rates.spend(DEFAULT, self._settings.rate_limit)

    def _confirm_key(self, headers: Headers) -> None:
        """For an answer that goes on and on: raise if the caller's key no longer holds."""
        if not self._identify(headers) and self._needs_key():
            raise problem("unauthorized", f"This service needs an API key. {_HOW}")

    def _needs_key(self) -> bool:
        return self._always_needs_key or self._keyring.ever_had_keys

    def _identify(self, headers: Headers) -> api_keys.Record | None:
        """None if the header is no concern of ours, such as one meant for a proxy."""
        scheme, *words = headers.get(b"authorization", b"").split() or [b""]
        if scheme.lower() != b"bearer" or not words:
            return None
        key = self._keyring.find(typed.bare(b"".join(words).decode(errors="replace")).encode())
        if key is None and self._needs_key():
            raise problem("unauthorized", "The API key is unknown, or has been revoked.")
        return key

    def _admit_tenant(self, scope: Scope, key: api_keys.Record) -> None:
        tenant = scope["tenant"] = key.tenant
        scope["read_only"], scope["operator"] = key.read_only, tenant == OPERATOR
        reads = scope["method"] in ("GET", "HEAD") or scope["path"].startswith(_STORE_NOTHING)
        if key.read_only and not reads:
            raise problem("read_only", "This key takes cached results, and may store nothing.")
        if scope["path"] in _FOR_OPERATORS and not scope["operator"]:
            raise problem(
                "forbidden",
                f"Totals cover all tenants, so they need a key of the tenant `{OPERATOR}`.",
            )
        self._rates.spend(tenant, self._settings.rate_limit)

    def _admit_anonymous(self, scope: Scope, headers: Headers) -> None:
        self._browsers.check_host(headers)
        if scope["path"].startswith(_NOT_FOR_ANONYMOUS):
            raise problem("unauthorized", f"This route needs an API key. {_HOW}")
        scope["tenant"], scope["settings"] = ANONYMOUS, self._anonymous_settings
        client = addresses.subscriber(addresses.peer(scope))
        self._rates.spend(f"{ANONYMOUS}:{client}", self._settings.public_rate_limit)

    async def _keep_up(self) -> None:
        while True:
            for step in (self._keyring.refresh, self._rates.settle):
                with contextlib.suppress(ServiceError):
                    await step()
            await asyncio.sleep(api_keys.TRUSTED_SECONDS / 3)
