"""The limit on a process's open files, which many systems start at 1,024."""

import resource
from contextlib import suppress

_WANTED = 65_536


def raise_limit() -> int:
    """Answers the new one."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):  # macOS allows less than its hard limit says.
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, _WANTED)), hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]
