"""What a route needs besides its input. Plain functions: dependency injection is too slow."""

from fastapi import Request

from irforge_farm.farm import Farm
from irforge_farm.jobs.dispatcher import Dispatcher
from irforge_farm.settings import Settings


def settings(request: Request) -> Settings:
    """With the limits that hold for this caller."""
    found: Settings = request.scope["settings"]
    return found


def dispatcher(request: Request) -> Dispatcher:
    found: Dispatcher = request.app.state.dispatcher
    return found


def tenant(request: Request) -> str:
    found: str = request.scope["tenant"]
    return found


def read_only(request: Request) -> bool:
    return bool(request.scope.get("read_only"))


def is_operator(request: Request) -> bool:
    """Whether the caller may see figures that cover all tenants."""
    return bool(request.scope.get("operator"))


def farm(request: Request) -> Farm:
    return dispatcher(request).farm
