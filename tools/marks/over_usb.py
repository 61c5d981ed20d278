"""Marks the game that is on a real board."""

from ..errors import ToolError
from ..rig.artwork import SHOW_THE_ARTWORK, Artwork
from ..rig.board import LinkTrouble
from ..rig.usb_board import UsbBoard, send_the_rig
from ..student import Changes
from ..usb.connection import connect
from ..usb.disk import Disk
from ..usb.identity import identify
from ..usb.installed import installed_game
from .marking import Result, mark_row
from .report import print_row
from .rows import SCHEME, Row
from .tutor import Entry

TRIES = 4
CAVEAT = (
    "Presses and the knob were fed in at the pins, and the frames were read on their way to the "
    "display. The switches and the glass themselves are what make check covers."
)


def mark_over_usb(port: str | None, student: Changes) -> tuple[Entry, list[Result]]:
    with connect(port, "run the marks again") as board:
        identity = identify(board)
        disk = Disk(board, identity.home)
        game = installed_game(board)
        artwork = Artwork.shown_in(board.run_game_code(SHOW_THE_ARTWORK))
        artwork.must_be_readable()
        paths = {place.split(":")[0] for row in SCHEME for place in row.places}
        files = {path: disk.read(path) or b"" for path in sorted(paths)}
        entry = Entry(
            str(student.get("name", game.name or "a name (flash with STUDENT=...)")),
            str(student.get("number", game.number or "a number (flash with NUMBER=...)")),
            files,
            lambda seed: UsbBoard(board, artwork, seed),
            f"the {identity}",
            CAVEAT,
        )
        send_the_rig(board)
        print("Watch the board's display. This takes about four minutes.", flush=True)
        return entry, [print_row(_mark_whatever_the_link(row, entry)) for row in SCHEME]


def _mark_whatever_the_link(row: Row, entry: Entry) -> Result:
    """The same seeds and the same clock give the same game, so a row can be played again."""
    for _ in range(TRIES):
        try:
            return mark_row(row, entry)
        except LinkTrouble:
            print(f"The USB link stalled or lost data. Playing row {row.number} again.", flush=True)
    raise ToolError(
        "The USB link keeps failing, so there is no total. Try another cable or socket."
    )
