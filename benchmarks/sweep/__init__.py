"""Every interface and feature on generated inputs of three sizes, to find the worst gaps."""

from .features import features, start_up
from .interfaces import interfaces, launcher

__all__ = ["features", "interfaces", "launcher", "start_up"]
