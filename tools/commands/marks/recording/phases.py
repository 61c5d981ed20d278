"""Checks that the adapter names the two phases of play, since every requirement relies on them."""

from itertools import pairwise

from ....autoplay.state import PHASES
from ....common.errors import ToolError
from ....common.project import ADAPTER
from .runner import Run, recordings_of


def check_the_phases(runs: list[Run]) -> None:
    """Raises if "waiting" or "moving" was never seen, and SW1 moved the snake in another phase."""
    boards = [recording.board for recording in recordings_of(runs)]
    seen = {frame.state.phase for board in boards for frame in board.frames}
    missing = " or ".join(f"“{phase}”" for phase in ("waiting", "moving") if phase not in seen)
    for board in boards if missing else []:
        for earlier, frame in pairwise(board.frames):
            phase = earlier.state.phase
            way = frame.state.way_from(earlier.state) if phase and phase not in PHASES else None
            if way and any(press.switch == way and press.ms < frame.ms for press in board.presses):
                raise ToolError(
                    f"Not marked: SW1 moved the snake in the phase “{phase}”, and the game was "
                    f"never {missing}. If you have renamed a phase, change phase() in {ADAPTER}."
                )
