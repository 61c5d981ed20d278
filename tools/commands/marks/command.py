"""`marks`: the checkout's game on a simulated board, or the game that is on a real one."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ...base.errors import ToolError
from ...base.pins import MODELS
from ...base.project import project_folder
from ...base.sources import Game, checked_adapter, checked_game
from ...base.student import Changes
from ...micro.simulator.models import default_wiring
from ...rig.board import LinkTrouble
from ...rig.usb_board import UsbBoard
from ...usb.identity import identify
from ...usb.session import connect
from ...usb.stored_files import put_back_afterwards
from . import terminal
from .goes import Go, Plan, plans, play
from .lines import Code
from .phases import check_the_phases
from .players import explorer
from .players.tutor import NewBoard
from .report import write_report
from .sheet import Sheet
from .simulated import Marking

SAMPLE = ["Your Name", "n1234567"]  # what is set when the student gives none
TRIES_OVER_USB = 4
ON_A_BOARD = [
    "A board plays in real time, so it explored less than make marks does, and tried no menu. It "
    "cannot tell which lines ran. Run make marks without ON=board too.",
    "Presses and the knob were fed in at the pins, and the frames were read on their way to the "
    "display. The switches and the glass themselves are what make check covers.",
]


@contextmanager
def _no_mark_if_confused() -> Iterator[None]:
    """A game can do things that nobody foresaw, and a traceback of ours would look like its own."""
    try:
        yield
    except (ArithmeticError, AssertionError, AttributeError, LookupError, ValueError) as error:
        where = traceback.extract_tb(error.__traceback__)[-1]
        raise ToolError(
            "The marks could not follow this game, so there is no mark. That is a fault of the "
            f"marks ({error!r}, in {Path(where.filename).name}, line {where.lineno}). Go through "
            "docs/demo.md by eye."
        ) from error


@_no_mark_if_confused()
def run(on: str, port: str | None, changes: Changes, output: Path, model: str) -> int:
    if output.is_file():
        output.unlink()  # whatever happens now, an earlier run's marks must not pass for these
    if on == "board":
        adapter = checked_adapter(project_folder()).decode()
        with connect(port, "run the marks again") as board:
            identity = identify(board)
            where = f"the {identity}."
            words = _words(board.call("installed.settings") | changes)
            pins = default_wiring(identity.platform)
            with put_back_afterwards(board):
                sheet = played_over_usb(lambda seed, _: UsbBoard(board, seed, adapter, pins), words)
        notes = ON_A_BOARD
    else:
        game = checked_game()
        sheet = simulated(game, _words(changes), model)
        where = f"real MicroPython and a simulated {MODELS[model]}."
        notes = game.notes
    terminal.show(sheet)
    print(f"Played on {where}", *notes, sep="\n")
    write_report(sheet, where, notes, output)
    print(f"Report: {output.resolve()}")
    return int(sheet.has_faults)


def _words(known: Changes) -> list[str]:
    return [str(known.get("name") or SAMPLE[0]), str(known.get("number") or SAMPLE[1])]


def simulated(game: Game, words: list[str], model: str) -> Sheet:
    print("Playing your game. This takes a few seconds.", file=sys.stderr, flush=True)
    marking = Marking(game.files, game.adapter, words, model)
    marking.play(plans(explorer.ON_THE_SIMULATOR))
    marking.try_every_screen()
    return marking.sheet()


def played_over_usb(new_board: NewBoard, words: list[str]) -> Sheet:
    print("Watch the board's display. This takes about eight minutes.", flush=True)
    goes = []
    for plan in plans(explorer.ON_A_BOARD):
        go = _play_over_usb(plan, new_board, words)
        goes.append(go)
        check_the_phases([play.board for go in goes for play in go.plays])
        terminal.show_progress(plan.name)
        if go.crash and go.crash.is_a_lock_up:
            break
    return Sheet(goes, Code({}, {}))


def _play_over_usb(plan: Plan, new_board: NewBoard, words: list[str]) -> Go:
    for _ in range(TRIES_OVER_USB):  # the same seeds and the same clock give the same game
        try:
            return play(plan, new_board, words)
        except LinkTrouble:
            print(f"The board fell silent, or data was lost. Playing {plan.name} again.")
    raise ToolError("The USB link keeps failing, so there is no total. Try another cable.")
