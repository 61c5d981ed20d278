"""Runs one scenario on a board, and returns its recordings and any crash."""

from contextlib import closing
from dataclasses import dataclass

from ....autoplay.board import FirmwareStopped
from ....autoplay.player import Stuck
from ..rules import referee
from ..scenarios.memory import OutOfMemory
from ..scenarios.scenario import Scenario
from ..scenarios.tutor import NewBoard, Script, Tutor
from .crashes import Crash, crash_of, stop_a_sleeping_lock_up
from .moment import Moment
from .timeline import Recording


@dataclass(frozen=True)
class Run:
    scenario: Scenario
    recordings: list[Recording]  # one for each power-up
    findings: referee.Findings
    crash: Crash | None
    stuck: str  # why the player gave up, if it did


def recordings_of(runs: list[Run]) -> list[Recording]:
    return [recording for run in runs for recording in run.recordings]


def run_scenario(scenario: Scenario, new_board: NewBoard, words: list[str]) -> Run:
    crash = None
    stuck = ""
    with closing(Tutor(new_board, scenario.seed)) as tutor:
        try:
            stuck = _follow(scenario.script, tutor)
        except FirmwareStopped as stop:
            crash = crash_of(stop, tutor.board)
        except OutOfMemory as full:
            crash = Crash(str(full), [], Moment.end_of(tutor.board), full.statement)
    last = tutor.boards[-1]
    recordings = [
        Recording(board, words, gave_up=bool(stuck) and board is last) for board in tutor.boards
    ]
    return Run(scenario, recordings, referee.check_one_run(recordings), crash, stuck)


def _follow(script: Script, tutor: Tutor) -> str:
    """Runs a script. Returns the reason why the player gave up, or "" if it did not."""
    try:
        script(tutor)
    except Stuck as stuck:
        stop_a_sleeping_lock_up(tutor.board)
        return str(stuck)
    return ""
