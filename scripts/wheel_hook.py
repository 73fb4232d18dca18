"""Puts the playground's bundle into the wheel. An editable install leaves that to `make`."""

import runpy
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

playground = SimpleNamespace(**runpy.run_path(str(Path(__file__).with_name("playground.py"))))


class Hook(BuildHookInterface):
    def dependencies(self) -> list[str]:
        return [] if playground.is_built() or playground.has_node() else [playground.NODE_PACKAGE]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version != "editable":
            playground.build()
