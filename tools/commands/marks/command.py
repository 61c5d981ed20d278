"""`marks`: marks the project's game on a simulated board, or the game on a real board."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from ...autoplay.board import LinkError
from ...autoplay.usb_board import UsbBoard
from ...common.errors import ToolError
from ...common.pins import MODELS
from ...common.project import project_folder
from ...common.sources import Game, checked_adapter, checked_game
from ...common.student import Changes
from ...micro.simulator.models import default_wiring
from ...usb.identity import identify
from ...usb.session import connect
from ...usb.stored_files import restoring_the_files
from .recording.phases import check_the_phases
from .recording.runner import Run, run_scenario
from .recording.simulated import Marker
from .report import terminal
from .report.html_report import write_report
from .report.results import Results
from .report.source_code import Code
from .scenarios import explorer
from .scenarios.scenario import Scenario, all_scenarios
from .scenarios.tutor import NewBoard

SAMPLE = ["Your Name", "n1234567"]  # what is set when the student gives none
TRIES_OVER_USB = 4
ON_A_BOARD = [
    "A board plays in real time, so it explored less than make marks does, and tried no menu. It "
    "cannot tell which lines ran. Run make marks without ON=board too.",
    "Presses and the knob were fed in at the pins, and the frames were read on their way to the "
    "display. The switches and the display itself are what make check covers.",
]


@contextmanager
def _reporting_our_own_errors() -> Iterator[None]:
    """Reports a bug in the marker as such. Its traceback would look like the game's crash."""
    try:
        yield
    except (ArithmeticError, AssertionError, AttributeError, LookupError, ValueError) as error:
        where = traceback.extract_tb(error.__traceback__)[-1]
        raise ToolError(
            f"Not marked, because of a bug in the marker: {error!r}, in {where.filename}, line "
            f"{where.lineno}. Check the game manually, with docs/demo.md."
        ) from error


@_reporting_our_own_errors()
def run(on: str, port: str | None, changes: Changes, output: Path, model: str) -> int:
    if output.is_file():
        output.unlink()  # whatever happens now, an earlier run's marks must not pass for these
    if on == "board":
        adapter = checked_adapter(project_folder()).decode()
        with connect(port, "run make marks again") as board:
            identity = identify(board)
            where = f"the {identity}."
            words = _words(board.call("installed.settings") | changes)
            new_board = partial(UsbBoard, board, adapter, default_wiring(identity.platform))
            with restoring_the_files(board):
                results = played_over_usb(lambda seed, _: new_board(seed), words)
        notes = ON_A_BOARD
    else:
        game = checked_game()
        results = simulated(game, _words(changes), model)
        where = f"real MicroPython and a simulated {MODELS[model]}."
        notes = game.notes
    terminal.show(results)
    print(f"Played on {where}", *notes, sep="\n")
    write_report(results, where, notes, output)
    print(f"Report: {output.resolve()}")
    return int(results.has_faults)


def _words(known: Changes) -> list[str]:
    return [str(known.get("name") or SAMPLE[0]), str(known.get("number") or SAMPLE[1])]


def simulated(game: Game, words: list[str], model: str) -> Results:
    print("Playing your game. This takes a few seconds.", file=sys.stderr, flush=True)
    marker = Marker(game.files, game.adapter, words, model)
    marker.play(all_scenarios(explorer.ON_THE_SIMULATOR))
    marker.try_every_screen()
    return marker.results()


def played_over_usb(new_board: NewBoard, words: list[str]) -> Results:
    print("Watch the board's display. This takes about eight minutes.", flush=True)
    runs = []
    for scenario in all_scenarios(explorer.ON_A_BOARD):
        run = _play_over_usb(scenario, new_board, words)
        runs.append(run)
        check_the_phases(runs)
        terminal.show_progress(scenario.name)
        if run.crash and run.crash.is_a_lock_up:
            break
    return Results(runs, Code({}, {}))


def _play_over_usb(scenario: Scenario, new_board: NewBoard, words: list[str]) -> Run:
    for _ in range(TRIES_OVER_USB):  # the same seeds and the same clock give the same game
        try:
            return run_scenario(scenario, new_board, words)
        except LinkError:
            print(f"The board fell silent, or data was lost. Playing {scenario.name} again.")
    raise ToolError("Not marked, because the USB link keeps failing. Try another cable.")
