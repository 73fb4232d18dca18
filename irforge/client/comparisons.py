"""Compiling one module in two ways."""

from irforge.client.modules import post, request_for
from irforge.client.session import Session, Steps
from irforge.comparisons import Comparison
from irforge.models import CompileOptions


def compare(
    session: Session, module: bytes, a: CompileOptions, b: CompileOptions
) -> Steps[Comparison]:
    """The remarks that B gained and lost, and the sizes of the functions."""
    other = b.model_dump(mode="json", exclude_defaults=True)
    request = request_for(module, a, True, None) | {"b": other}
    return post(session, Comparison, "/v1/compare", module, request)
