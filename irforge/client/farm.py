"""What the farm offers, how it is doing, and the purge of the caller's cache."""

from irforge.client.session import Session, Steps
from irforge.models import PassInfo, ServedToolchain, TargetInfo
from irforge.status import FarmStatus


def toolchains(session: Session) -> Steps[list[ServedToolchain]]:
    """Those that some worker offers now, the default first."""
    return session.fetch(list[ServedToolchain], "GET", "/v1/toolchains")


def passes(session: Session, toolchain: str | None = None) -> Steps[list[PassInfo]]:
    """The passes that a pipeline can name."""
    return session.fetch(list[PassInfo], "GET", "/v1/passes", params=_choice(toolchain))


def targets(session: Session, toolchain: str | None = None) -> Steps[list[TargetInfo]]:
    """The architectures, each with its CPUs and features."""
    return session.fetch(list[TargetInfo], "GET", "/v1/targets", params=_choice(toolchain))


def status(session: Session) -> Steps[FarmStatus]:
    """The workers, the queues and the hit rate."""
    return session.fetch(FarmStatus, "GET", "/v1/status")


def purge(session: Session) -> Steps[dict[str, int]]:
    """Delete the caller's cached `results` and uploaded `modules`, and count them."""
    return session.fetch(dict[str, int], "DELETE", "/v1/cache")


def _choice(toolchain: str | None) -> dict[str, str]:
    return {"toolchain": toolchain} if toolchain else {}
