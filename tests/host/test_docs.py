import re

import pytest

from checkout import board_files
from on_micropython import on_micropython
from tools.commands.marks.rules.scheme import SCHEME
from tools.commands.pictures.diagrams import HEADERS, Diagram, pins_of
from tools.common.pins import PICO
from tools.common.project import FIRMWARE

DOCS = FIRMWARE / "docs"
PAGES = [*FIRMWARE.glob("*.md"), *sorted(DOCS.glob("*.md"))]


def wiring_table():
    rows = re.findall(r"`(\w+)` \| (\w+) \| (\w+) \| (\d+) \|", (DOCS / "hardware.md").read_text())
    return {
        signal: dict(zip(("teensy", "pico", "header"), pins, strict=True)) for signal, *pins in rows
    }


@pytest.mark.parametrize(("name", "model"), [("teensy", "teensy40"), ("pico", "pico")])
def test_the_table_the_diagram_the_firmware_and_the_simulated_board_agree(name, model):
    documented = {signal: pins[name] for signal, pins in wiring_table().items()}
    assert documented | {"miso": "D12" if name == "teensy" else "GP16"} == pins_of(HEADERS[name])
    wired, aliases = on_micropython(
        "result = [board.model.wiring, {str(k): v for k, v in board.model.pins.items()}]", model
    )
    assert {signal: aliases[pin] for signal, pin in documented.items()} == wired
    drawn = (DOCS / f"wiring-{name}.svg").read_text(encoding="utf-8")
    assert drawn == Diagram(HEADERS[name]).svg(), "run make pictures"


def test_the_picos_header_numbers_are_right():
    for pins in wiring_table().values():
        assert PICO[int(pins["header"]) - 1] == pins["pico"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_tour_names_only_code_that_exists():
    tour = (DOCS / "tour.md").read_text(encoding="utf-8")
    files = {path: data.decode() for path, data in board_files().items() if path.endswith(".py")}
    assert set(re.findall(r"`([\w/]+\.py)`", tour)) <= files.keys()
    members = re.findall(r"`([A-Z]\w+)\.(\w+)`", tour)
    assert members
    for owner, member in members:
        (source,) = [text for text in files.values() if f"class {owner}:" in text]
        assert f"def {member}(" in source or f"self.{member} =" in source


def test_the_rules_list_each_requirement_that_is_marked():
    rules = (DOCS / "rules.md").read_text(encoding="utf-8")
    for row in SCHEME:
        requirements = " ".join(requirement.words for requirement in row.requirements)
        assert f"| {row.number} | {row.marks} | {requirements} |" in rules
