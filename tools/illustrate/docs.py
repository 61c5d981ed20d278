"""Rewrites every picture in docs/."""

from ..project import FIRMWARE
from .wiring import HEADERS, Diagram

DOCS = FIRMWARE / "docs"


def illustrate() -> int:
    for name, header in HEADERS.items():
        (DOCS / f"wiring-{name}.svg").write_text(Diagram(header).svg(), encoding="utf-8")
    print(f"Redrew the pictures in {DOCS}")
    return 0
