"""Follows the recipes of docs/changes.md."""

import re
import subprocess
import sys

from games import game_files, with_line
from tools.common.project import ADAPTER, FIRMWARE, write_files
from tools.common.sources import checked_adapter

STEP = re.compile(
    r"^- `(?P<deleted>\S+)`$"
    r"|Replace all of `(?P<replaced>\S+)`:\s+```python\n(?P<code>(?s:.*?))```"
    r"|`(?P<named>firmware/\S+\.py|tools/adapter.py|main.py)`"
    r"|```diff\n(?P<diff>(?s:.*?))```",
    re.MULTILINE,
)


def recipe(heading):
    page = (FIRMWARE / "docs" / "changes.md").read_text(encoding="utf-8")
    return page.split(f"## {heading}")[1].split("\n## ")[0]


def after_the_recipe(*headings):
    """The board's files after those sections' steps, with the adapter if they change it."""
    files, path = game_files(), None
    for step in STEP.finditer("".join(map(recipe, headings))):
        path = step["named"] or path
        if step["deleted"]:
            files = {name: files[name] for name in files if not name.startswith(step["deleted"])}
        elif step["replaced"]:
            files[step["replaced"]] = step["code"].encode()
        elif step["diff"]:
            files = _with_the_diff(files, path, step["diff"].splitlines(keepends=True))
    return files


def _with_the_diff(files, path, lines):
    """A diff that is in already changes nothing."""
    old, new = ("".join(line[1:] for line in lines if line[0] != left_out) for left_out in "+-")
    if path == ADAPTER:
        files.setdefault(ADAPTER, checked_adapter(FIRMWARE))
    if len(lines) == 2 and lines[0].startswith("-") and '"' in new:
        return with_line(path, new.rstrip(), files)
    text = files[path].decode().replace("\r\n", "\n")
    return files if new in text else files | {path: text.replace(old, new).encode()}


def write_a_checkout(folder, files):
    """With our tools and tests, and that game."""
    ours = [*FIRMWARE.glob("tests/**/*.py"), *FIRMWARE.glob("tools/**/*.py")]
    ours.append(FIRMWARE / "pyproject.toml")
    write_files(folder, {path.relative_to(FIRMWARE): path.read_bytes() for path in ours})
    write_files(folder, files)


def engine_tests(folder, files, only="", its_text=""):
    """What pytest prints for a student who has that game."""
    its_test = {f"tests/engine/{only}": its_text.encode()} if its_text else {}
    write_a_checkout(folder, files | its_test)
    command = [sys.executable, "-m", "pytest", "--tb=short", f"tests/engine/{only}"]
    return subprocess.run(command, cwd=folder, env={}, capture_output=True, text=True).stdout
