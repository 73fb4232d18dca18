"""How much the fuzz tests try. `IRFORGE_FUZZ=full` gives the full counts, and takes minutes."""

import os

FULL = os.environ.get("IRFORGE_FUZZ") == "full"


def count(quick, full):
    return full if FULL else quick
