"""The steps for a board that we cannot use yet. Their one source is docs/micropython.md."""

import re

from ..project import FIRMWARE


def section(heading: str) -> str:
    page = (FIRMWARE / "docs" / "micropython.md").read_text(encoding="utf-8")
    text = page.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return re.sub(r"[`<>]", "", text).strip()


def install_micropython(*families: str) -> str:
    steps = [
        f"To install MicroPython on a {family}:\n{section(family)}"
        for family in families or ("Teensy", "Pico")
    ]
    return "\n\n".join(["", *steps, "Then flash again."])
