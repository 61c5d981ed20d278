"""Looks for given words in a stretch of frames, such as the welcome's."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from ....rig.board import Board
from ....rig.pixels import ink_of
from ..moment import Moment
from ..verdicts import Check, expect, look, on_the_lcd
from .lettering import Letter, corners_left, letters_in, plain, read_out, texts_of

FINEST_MS = 40  # an animation may have a frame for every pass, and reading one takes time
LONGEST_BLINK_MS = 600
PART = 3  # letters of a text that are enough to say that it has begun to show
FEWEST_CORNERS = 10  # that unknown lettering could have
CORNERS_A_LETTER = 6


@dataclass(frozen=True)
class Page:
    """One frame, as read."""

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


def read_pages(board: Board, indexes: range) -> list[Page]:
    last_in_each_tick = {board.frames[index].ms // FINEST_MS: index for index in indexes}
    pages = []
    for index, following in pairwise([*last_in_each_tick.values(), indexes.stop]):
        frame = board.frames[index]
        end_ms = board.frames[following].ms if following < len(board.frames) else board.ms
        letters = letters_in(ink_of(frame.picture), board.large_letters)
        pages.append(Page(Moment.at(board, index), end_ms, letters, texts_of(letters)))
    return pages


def pages_with(text: str, pages: list[Page]) -> list[Page]:
    """Or with a part of it, since it may be typed out or slide in."""
    return [page for page in pages if page.says_part_of(text)]


def missing_words(text: str, pages: list[Page]) -> list[str]:
    words = re.findall(r"[^\W_]+", text)
    return [word for word in words if not any(page.says(word) for page in pages)]


def shows(text: str, pages: list[Page]) -> Check:
    missing = missing_words(text, pages)
    if missing and (page := _page_that_may_say(missing, pages)):
        saw = f"ink that may be “{' '.join(missing)}”, in lettering that the marks cannot read"
        return on_the_lcd(look(saw, page.moment))
    wordiest = max(pages, key=lambda page: len(page.letters))
    saw = f"{read_out(wordiest.letters)}, and not “{text}”"
    return on_the_lcd(expect(not missing, saw, wordiest.moment))


def _page_that_may_say(words: list[str], pages: list[Page]) -> Page | None:
    """One that has their letters out of order, or enough other ink to be them."""
    for page in reversed(pages):
        lacking = Counter(plain("".join(words))) - Counter(plain(read_out(page.letters)))
        enough_corners = max(FEWEST_CORNERS, CORNERS_A_LETTER * lacking.total())
        if not lacking or corners_left(page.moment.picture, page.letters) >= enough_corners:
            return page
    return None


def seconds_of(pages: list[Page]) -> float:
    """How long they show in all. The dark half of a blink counts too."""
    ms = sum(page.end_ms - page.moment.ms for page in pages)
    gaps = [later.moment.ms - page.end_ms for page, later in pairwise(pages)]
    return (ms + sum(gap for gap in gaps if gap <= LONGEST_BLINK_MS)) / 1000
