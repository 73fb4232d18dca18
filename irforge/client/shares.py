"""Share links: JSON objects kept under short ids."""

from collections.abc import Mapping
from typing import Any

from irforge.client.session import Session, Steps, path_of
from irforge.shares import ShareLink


def share(session: Session, state: Mapping[str, Any]) -> Steps[str]:
    """Store an object that has an integer `version`. Sharing it again gives the same id."""
    return (yield from session.fetch(ShareLink, "POST", "/v1/shares", json=dict(state))).id


def shared(session: Session, share_id: str) -> Steps[dict[str, Any]]:
    """The object as it was shared."""
    return session.fetch(dict[str, Any], "GET", path_of("shares", share_id))


def unshare(session: Session, share_id: str) -> Steps[None]:
    """Remove a link that the caller's tenant made."""
    yield from session.call("DELETE", path_of("shares", share_id))
