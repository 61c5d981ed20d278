"""Looks for given words in a stretch of frames, such as the welcome's."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from ....autoplay.board import Board
from ....autoplay.pixels import ink_of
from ..recording.moment import Moment
from ..verdicts import Check, expect, look, on_the_lcd
from .lettering import Letter, corners_left, letters_in, plain, read_out, texts_of

FINEST_MS = 40  # an animation may have a frame for every pass, and reading one takes time
LONGEST_BLINK_MS = 600
PART = 3  # letters of a text that are enough to say that it has begun to show
FEWEST_CORNERS = 10  # that unknown lettering could have
CORNERS_A_LETTER = 6


@dataclass(frozen=True)
class Reading:
    """The letters that were read in one frame."""

    moment: Moment
    end_ms: float
    letters: list[Letter]
    texts: list[str]

    def says(self, word: str) -> bool:
        return any(plain(word) in text for text in self.texts)

    def says_part_of(self, text: str) -> bool:
        whole = plain(text)
        starts = range(max(1, len(whole) - PART + 1))
        return any(self.says(whole[start : start + PART]) for start in starts)


def read_frames(board: Board, indexes: range) -> list[Reading]:
    last_in_each_tick = {board.frames[index].ms // FINEST_MS: index for index in indexes}
    readings = []
    for index, following in pairwise([*last_in_each_tick.values(), indexes.stop]):
        frame = board.frames[index]
        end_ms = board.frames[following].ms if following < len(board.frames) else board.ms
        letters = letters_in(ink_of(frame.picture), board.large_letters)
        readings.append(Reading(Moment.at(board, index), end_ms, letters, texts_of(letters)))
    return readings


def readings_with(text: str, readings: list[Reading]) -> list[Reading]:
    """Returns the readings with all or part of a text, since it may be typed out or slide in."""
    return [reading for reading in readings if reading.says_part_of(text)]


def missing_words(text: str, readings: list[Reading]) -> list[str]:
    words = re.findall(r"[^\W_]+", text)
    return [word for word in words if not any(reading.says(word) for reading in readings)]


def shows(text: str, readings: list[Reading]) -> Check:
    missing = missing_words(text, readings)
    if missing and (reading := _reading_that_may_say(missing, readings)):
        saw = f"ink that may be “{' '.join(missing)}”, in lettering that the marker cannot read"
        return on_the_lcd(look(saw, reading.moment))
    wordiest = max(readings, key=lambda reading: len(reading.letters))
    saw = f"{read_out(wordiest.letters)}, and not “{text}”"
    return on_the_lcd(expect(not missing, saw, wordiest.moment))


def _reading_that_may_say(words: list[str], readings: list[Reading]) -> Reading | None:
    """Finds a frame with the words' letters out of order, or enough unknown ink to be them."""
    for reading in reversed(readings):
        lacking = Counter(plain("".join(words))) - Counter(plain(read_out(reading.letters)))
        enough_corners = max(FEWEST_CORNERS, CORNERS_A_LETTER * lacking.total())
        if not lacking or corners_left(reading.moment.picture, reading.letters) >= enough_corners:
            return reading
    return None


def seconds_of(readings: list[Reading]) -> float:
    """Returns for how long the frames show in all. The gaps of a blink count too."""
    ms = sum(reading.end_ms - reading.moment.ms for reading in readings)
    gaps = [later.moment.ms - reading.end_ms for reading, later in pairwise(readings)]
    return (ms + sum(gap for gap in gaps if gap <= LONGEST_BLINK_MS)) / 1000
