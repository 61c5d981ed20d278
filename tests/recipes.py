"""Follows the recipes of docs/changes.md."""

import re

from games import game_files, with_line
from tools.base.project import FIRMWARE


def recipe(heading):
    page = (FIRMWARE / "docs" / "changes.md").read_text(encoding="utf-8")
    return page.split(f"## {heading}")[1].split("\n## ")[0]


def after_the_recipe(heading):
    """The board's files, with that section's diffs applied, unless they are in already."""
    files, path = game_files(), None
    for named, diff in re.findall(
        r"`(firmware/\S+\.py|main.py)`|```diff\n((?s:.*?))```", recipe(heading)
    ):
        path = named or path
        old, new = (
            "".join(line[1:] for line in diff.splitlines(keepends=True) if line[0] != left_out)
            for left_out in "+-"
        )
        text = files[path].decode().replace("\r\n", "\n")
        if diff.startswith("-"):
            files = with_line(path, new.rstrip(), files)
        elif new not in text:
            files[path] = text.replace(old, new).encode()
    return files
