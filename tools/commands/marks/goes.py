"""A go is one player's script, played on a board and watched by the referee."""

import json
import re
from dataclasses import dataclass

from ...base.tracebacks import places_in
from ...rig.board import Board, FirmwareStopped
from ...rig.player import Stuck
from ...rig.simulator import Simulator
from . import referee
from .moment import Moment
from .players.rows import SCRIPTS, Script
from .players.tutor import NewBoard, Tutor
from .rules.row import Row
from .story import Play

SEEDS_A_GO = 10
LOOK_FOR_LIFE_MS = 2000
LOCK_UP = re.compile(r"a lock-up in (?P<place>.+?, line \d+)(: )?(?P<why>.*)")


@dataclass(frozen=True)
class Plan:
    name: str
    script: Script
    seed: int
    row: Row | None = None


@dataclass(frozen=True)
class Crash:
    """Or a lock-up, or any other end of the program."""

    what: str
    places: list[str]  # the guilty line first, then its callers
    moment: Moment

    @property
    def is_a_lock_up(self) -> bool:
        return "lock-up" in self.what


@dataclass(frozen=True)
class Go:
    plan: Plan
    plays: list[Play]  # one for each power-up
    findings: list[referee.Findings]
    crash: Crash | None
    stuck: str  # why the player gave up, if it did


def plans(explorers: list[Script]) -> list[Plan]:
    """One for each row, and then the explorer's."""
    named: list[tuple[str, Script, Row | None]] = []
    named += [(f"row {row.number}", script, row) for row, script in SCRIPTS.items()]
    named += [(script.__name__.replace("_", " "), script, None) for script in explorers]
    return [
        Plan(name, script, SEEDS_A_GO * count, row)
        for count, (name, script, row) in enumerate(named, 1)
    ]


def simulators(files: dict[str, bytes], words: list[str]) -> NewBoard:
    settings = json.dumps({"name": words[0], "number": words[1]}).encode()
    return lambda seed, kept: Simulator(files | {"settings.json": settings} | kept, seed)


def play(plan: Plan, new_board: NewBoard, words: list[str]) -> Go:
    tutor = Tutor(new_board, plan.seed)
    crash = None
    stuck = ""
    with tutor.socket:
        try:
            stuck = _follow(plan.script, tutor)
        except FirmwareStopped as stop:
            crash = _crash_of(stop, tutor.board)
    last = tutor.boards[-1]
    plays = [Play(board, words, gave_up=bool(stuck) and board is last) for board in tutor.boards]
    return Go(plan, plays, [referee.watch(one) for one in plays], crash, stuck)


def _follow(script: Script, tutor: Tutor) -> str:
    """Returns why the player gave up, if it did."""
    try:
        script(tutor)
    except Stuck as stuck:
        _stop_a_sleeping_lock_up(tutor.board)
        return str(stuck)
    return ""


def _stop_a_sleeping_lock_up(board: Board) -> None:
    """An endless loop that sleeps gets past the watchdog. But the engine is then never updated."""
    updates = board.told["updates"]
    board.run(LOOK_FOR_LIFE_MS)
    has_ended_the_game = updates > 0 and board.state.lives < 1  # it may then stop on purpose
    if board.told["updates"] == updates and not has_ended_the_game:
        traceback = board.interrupt()
        places = places_in(traceback) or ["main.py"]
        raise FirmwareStopped(f"a lock-up in {places[0]}: the game never gets past it", traceback)


def _crash_of(stop: FirmwareStopped, board: Board) -> Crash:
    places = places_in(stop.traceback)
    error_lines = [line for line in stop.traceback.splitlines() if line.startswith(stop.cause)]
    what = error_lines[-1].rstrip(": ") if error_lines else stop.cause
    if loop := LOCK_UP.search(what):  # this names the loop, where a traceback names a line in it
        places = [loop["place"], *places[1:]]
        what = f"a lock-up: {loop['why'] or 'it never ends'}"
    return Crash(what, places, Moment.end_of(board))
