"""A moment in a recording, with the words that describe it to the student."""

from bisect import bisect
from dataclasses import dataclass
from itertools import pairwise

from ....autoplay.board import Board, Frame, Press, latest
from ....autoplay.pixels import BLANK
from ....autoplay.state import State

PRESSES_SHOWN = 5
FRAMES_FOR_THE_PACE = 12


@dataclass(frozen=True)
class Moment:
    """A range of a board's frames, from `first` to `last`. It is usually one step."""

    board: Board
    first: int
    last: int
    end_ms: float | None = None  # if it lasts beyond its last frame

    @classmethod
    def at(cls, board: Board, frame: int) -> "Moment":
        return cls(board, frame, frame)

    @classmethod
    def end_of(cls, board: Board) -> "Moment":
        last = len(board.frames) - 1
        return cls(board, max(0, last), last, board.ms)

    @classmethod
    def of_press(cls, board: Board, press: Press) -> "Moment":
        """The moment that lasts while a switch is closed. It has no frame if nothing changed."""
        times = [frame.ms for frame in board.frames]
        return cls(board, bisect(times, press.ms), bisect(times, press.open_ms) - 1, press.open_ms)

    @property
    def frames(self) -> list[Frame]:
        return self.board.frames[self.first : self.last + 1]

    @property
    def ms(self) -> float:
        return self.board.frames[self.last].ms if self.end_ms is None else self.end_ms

    @property
    def state(self) -> State:
        return self.board.frames[self.last].state if self.board.frames else State()

    @property
    def picture(self) -> bytes:
        return self.board.frames[self.last].picture if self.board.frames else BLANK

    @property
    def statements(self) -> set[int]:
        """The numbers of the statements that ran in the moment."""
        parts = [
            part for index in range(self.first, self.last + 1) for part in self.board.ran[index]
        ]
        if self.end_ms is not None:
            parts += [part for part in self.board.ran[self.last + 1] if part[0] <= self.end_ms]
        return {number for _, numbers in parts for number in numbers}

    @property
    def situation(self) -> str:
        state = self.state
        when = f"{self.ms / 1000:.1f} s after power-up"
        if not state.phase:
            return f"{when}, before the game had begun"
        turn = latest(self.board.turns, self.ms)
        parts = [
            when,
            f"phase “{state.phase}”",
            f"score {state.score}",
            f"lives {state.lives}",
            f"length {state.length}",
            "walls on" if state.walls else "walls off",
            f"knob at {turn.position if turn else 0:.0%}",
        ]
        if pace_ms := self._pace_ms():
            parts.append(f"{pace_ms:.0f} ms a step")
        return ", ".join(parts)

    def _pace_ms(self) -> float | None:
        """The time between the last two steps, unless the snake stopped between them."""
        frames = self.board.frames[max(0, self.last - FRAMES_FOR_THE_PACE) : self.last + 1]
        times: list[float] = []
        for earlier, frame in pairwise(frames):
            if not earlier.state.is_moving:
                times.clear()
            if frame.state.way_from(earlier.state):
                times.append(frame.ms)
        return times[-1] - times[-2] if len(times) > 1 else None

    @property
    def presses(self) -> str:
        """Describes the last few presses, the oldest first."""
        so_far = sorted(press for press in self.board.presses if press.ms < self.ms)
        words = [
            f"{name_of(press.switch)} ({(self.ms - press.ms) / 1000:.2f} s before)"
            for press in so_far[-PRESSES_SHOWN:]
        ]
        return ", then ".join(words) or "none yet"


def name_of(switch: str) -> str:
    return switch.upper() if switch.startswith("sw") else switch
