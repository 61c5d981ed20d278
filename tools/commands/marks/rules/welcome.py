"""Row 1."""

import re
from itertools import pairwise

from ..moment import Moment
from ..reading.lettering import read_out
from ..reading.words import Page, missing_words, page_that_may_say, read_pages, seconds_of, wordiest
from ..story import Play
from .row import Check, Checks, Row, cannot_tell, each_play, expect

WELCOME = Row(1, level=1, marks=1, words="Name and number show for 2 seconds")

SAMPLE = ["Your Name", "n1234567"]  # what is set when the student gives none
SHORTEST_S = 1.75
LONGEST_S = 2.25
SHORTEST_ANIMATED_S = 1  # for words that are typed out or slide in
SHORTEST_OF_ONE_S = 0.75  # for the name or the number, when they come one after the other
A_GLIMPSE_S = 0.4
MOST_STILL_PAGES = 2  # such as a title, and then the name
UNDISTURBED_MS = 2500  # a game may let a press cut the welcome short


@each_play(WELCOME)
def the_name_and_number_show_for_2_seconds(play: Play) -> Checks:
    """After power-up, the name and the number are on the screen for 2 seconds."""
    board = play.board
    has_begun = [board.phases.is_play(frame.state) for frame in board.frames]
    is_disturbed = any(press.ms < UNDISTURBED_MS for press in board.presses)
    if True not in has_begun:
        return
    pages = read_pages(board, range(has_begun.index(True)))
    if is_disturbed and pages and board.presses[0].ms < pages[-1].end_ms:
        return
    text = " ".join(play.words)
    if not pages:
        yield expect(False, f"“{text}” on the screen", "no welcome", Moment.at(board, 0))
    elif missing := missing_words(text, pages):
        yield _why_missing(play, missing, pages)
    else:
        yield _for_how_long(play, pages)


@each_play(WELCOME, needed=False)
def the_game_follows(play: Play) -> Checks:
    """The game follows the welcome."""
    board = play.board
    has_begun = any(board.phases.is_play(frame.state) for frame in board.frames)
    if has_begun or play.gave_up:
        saw = f"it stay in the phase “{board.state.phase}”, whatever was pressed"
        yield expect(has_begun, "the game, after the welcome", saw, Moment.end_of(board))


def _why_missing(play: Play, missing: list[str], pages: list[Page]) -> Check:
    due = f"“{' '.join(play.words)}” on the screen"
    if page := page_that_may_say(missing, pages):
        saw = f"ink that may be “{' '.join(missing)}”, in lettering that the marks cannot read"
        return cannot_tell(due, saw, Moment.at(play.board, page.index))
    page = wordiest(pages)
    saw = read_out(page.letters)
    at = Moment.at(play.board, page.index)
    has_its_own = play.words == SAMPLE and len(missing) == len(" ".join(SAMPLE).split())
    if has_its_own and re.search(r"\d{5}", saw):
        return cannot_tell(due, f"{saw}. Give STUDENT and NUMBER to have that marked", at)
    return expect(False, due, saw, at)


def _for_how_long(play: Play, pages: list[Page]) -> Check:
    name, number = play.words
    with_the_name = [page for page in pages if page.says_part_of(name)]
    with_the_number = [page for page in pages if page.says_part_of(number)]
    with_either = [page for page in pages if page in with_the_name or page in with_the_number]
    seconds = seconds_of(with_either)
    name_s = seconds_of(with_the_name)
    number_s = seconds_of(with_the_number)

    due = "the name and the number for 2 seconds"
    saw = f"the name for {name_s:.1f} s and the number for {number_s:.1f} s"
    without = [page for page in pages if page not in with_the_name or page not in with_the_number]
    longest = max(without or pages, key=lambda page: page.end_ms - page.start_ms)
    at = Moment.at(play.board, longest.index)
    is_animated = len(pages) > MOST_STILL_PAGES
    welcome_is_right = SHORTEST_S <= _seconds_of_the_phase(play, with_either[0]) <= LONGEST_S

    if min(name_s, number_s) < A_GLIMPSE_S or seconds < SHORTEST_ANIMATED_S:
        return expect(False, due, saw, at)
    if not SHORTEST_S <= seconds <= LONGEST_S and not (is_animated and welcome_is_right):
        return expect(False, due, saw, at)
    comes_in = any(missing_words(name, [page]) for page in with_the_name)
    if comes_in or (seconds >= SHORTEST_S and min(name_s, number_s) >= SHORTEST_OF_ONE_S):
        return expect(True, due, saw, at)
    return cannot_tell(due, saw, at)


def _seconds_of_the_phase(play: Play, page: Page) -> float:
    frames = play.board.frames
    phase = frames[page.index].state.phase
    in_it = [later.ms - frame.ms for frame, later in pairwise(frames) if frame.state.phase == phase]
    return sum(in_it) / 1000
