"""A scenario is a script of presses, with a name and a random seed."""

from dataclasses import dataclass

from .rows import SCRIPTS
from .tutor import Script

SEEDS_A_SCENARIO = 20  # each power-up in it takes the next one


@dataclass(frozen=True)
class Scenario:
    name: str
    script: Script
    seed: int = 0  # a script that replays an earlier recording uses that recording's seed


def all_scenarios(explorers: list[Script]) -> list[Scenario]:
    """A scenario for each row, and then one for each of the exploring scripts."""
    named = {f"row {number}": script for number, script in SCRIPTS.items()}
    named |= {script.__name__.replace("_", " "): script for script in explorers}
    return [Scenario(name, named[name], SEEDS_A_SCENARIO * n) for n, name in enumerate(named, 1)]
