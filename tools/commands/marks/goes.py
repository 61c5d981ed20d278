"""A go is one player's script, played on a board and watched by the referee."""

from dataclasses import dataclass

from ...rig.board import FirmwareStopped
from ...rig.player import Stuck
from . import referee
from .crashes import Crash, crash_of, stop_a_sleeping_lock_up
from .moment import Moment
from .players.memory import OutOfMemory
from .players.rows import SCRIPTS
from .players.tutor import NewBoard, Script, Tutor
from .story import Play

SEEDS_A_GO = 20


@dataclass(frozen=True)
class Plan:
    name: str
    script: Script
    seed: int = 0  # a script that goes back to an earlier play takes that play's


@dataclass(frozen=True)
class Go:
    plan: Plan
    plays: list[Play]  # one for each power-up
    findings: referee.Findings
    crash: Crash | None
    stuck: str  # why the player gave up, if it did


def plans(explorers: list[Script]) -> list[Plan]:
    """One for each row, and then the explorer's."""
    named = {f"row {number}": script for number, script in SCRIPTS.items()}
    named |= {script.__name__.replace("_", " "): script for script in explorers}
    return [Plan(name, named[name], SEEDS_A_GO * count) for count, name in enumerate(named, 1)]


def play(plan: Plan, new_board: NewBoard, words: list[str]) -> Go:
    tutor = Tutor(new_board, plan.seed)
    crash = None
    stuck = ""
    with tutor.socket:
        try:
            stuck = _follow(plan.script, tutor)
        except FirmwareStopped as stop:
            crash = crash_of(stop, tutor.board)
        except OutOfMemory as full:
            crash = Crash(str(full), [], Moment.end_of(tutor.board), full.statement)
    last = tutor.boards[-1]
    plays = [Play(board, words, gave_up=bool(stuck) and board is last) for board in tutor.boards]
    return Go(plan, plays, referee.watch(plays), crash, stuck)


def _follow(script: Script, tutor: Tutor) -> str:
    """Returns why the player gave up, if it did."""
    try:
        script(tutor)
    except Stuck as stuck:
        stop_a_sleeping_lock_up(tutor.board)
        return str(stuck)
    return ""
