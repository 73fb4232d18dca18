"""Tenants' names."""

import re

NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]{0,63}")
"""Nothing in it separates the parts of a Redis key or a path, or is special in a pattern."""

DEFAULT = "default"
"""All callers of a service that needs no key."""

ANONYMOUS = "_anonymous"
"""All callers of a public playground who have no key. No key can be made for this name."""

OPERATOR = "operator"
"""The one tenant that may see figures which cover the others."""
