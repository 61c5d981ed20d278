"""Hatchling runs this while it builds the wheel, to put the game into it."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class GameFiles(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # that uses the checkout itself
            return
        sys.path.append(self.root)
        from tools.common.game_files import game_files

        root = Path(self.root)
        for path in [*game_files(root), "docs/micropython.md"]:
            build_data["force_include"][str(root / path)] = f"teensy_snake/board/{path}"
