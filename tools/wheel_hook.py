"""Builds the site into the wheel, so that an installed copy needs neither Node nor network."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from tools import site

        built = Path(self.root, ".cache", "wheel-site")
        site.build(built)
        build_data["force_include"][str(built)] = "patience/site"
