"""Every interface and feature on generated inputs of three sizes, to find the worst gaps."""

from .builds_cpu import builds_cpu
from .features import features, start_up
from .interfaces import interfaces, launcher

__all__ = ["builds_cpu", "features", "interfaces", "launcher", "start_up"]
