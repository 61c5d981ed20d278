"""Row 1."""

from ..moment import Moment
from ..reading.lettering import read_out
from ..reading.words import missing_words, pages_with, seconds_of, shows
from ..story import Play
from ..verdicts import Checks, fail, look, ok

SHORTEST_S = 1.75
LONGEST_S = 2.25
MOST_STILL_PAGES = 2  # more are words that are typed out, or slide in
GLIMPSE_S = 0.75
FEWEST_DIGITS = 5  # of a student number
LONGEST_GAP_MS = 400


def the_name_and_number_show(play: Play) -> Checks:
    """The name and the student number show before the game starts."""
    if play.welcome == []:
        yield fail("no welcome", Moment.at(play.board, 0))
    elif play.welcome:
        check = shows(" ".join(play.words), play.welcome)
        digits = max(sum(map(str.isdigit, read_out(page.letters))) for page in play.welcome)
        has_another = all(missing_words(text, play.welcome) for text in play.words)
        if has_another and digits >= FEWEST_DIGITS:
            check = look(f"{check.saw}. Give STUDENT and NUMBER to have it marked", check.moment)
        yield check


def they_show_for_2_seconds(play: Play) -> Checks:
    """They show for 2 seconds."""
    if not play.welcome or missing_words(" ".join(play.words), play.welcome):
        return
    name, number = (pages_with(text, play.welcome) for text in play.words)
    shortest, longest = sorted([seconds_of(name), seconds_of(number)])
    saw = f"the name for {seconds_of(name):.1f} s and the number for {seconds_of(number):.1f} s"
    phase = name[0].moment.state.phase
    screen = [page for page in play.welcome if page.moment.state.phase == phase]
    screen_is_right = SHORTEST_S <= seconds_of(screen) <= LONGEST_S
    comes_in = len(screen) > MOST_STILL_PAGES and name[-1] is number[-1] is screen[-1]
    if shortest >= SHORTEST_S and longest <= LONGEST_S:
        yield ok(name[0].moment)
    elif screen_is_right and comes_in and shortest >= SHORTEST_S / 2:
        yield ok(name[0].moment)
    elif screen_is_right and shortest >= GLIMPSE_S:
        yield look(f"{saw}, from a screen that lasts for 2", name[0].moment)
    else:
        last = name[-1].moment.last
        yield fail(saw, Moment(play.board, last + 1, last, name[-1].end_ms))  # as it ends


def the_snake_appears_next(play: Play) -> Checks:
    """The snake is what appears next."""
    if not play.welcome:
        return
    named = [page for text in play.words for page in pages_with(text, play.welcome)]
    welcome_phases = {page.moment.state.phase for page in named or play.welcome[-1:]}
    gone_ms = max(page.end_ms for page in named or play.welcome)
    for page in play.welcome:
        is_another_phase = page.moment.state.phase not in welcome_phases
        is_later = named and page.moment.ms > named[0].moment.ms
        if page.end_ms > gone_ms + LONGEST_GAP_MS or (is_later and is_another_phase):
            yield look("another screen, between the welcome and the snake", page.moment)
    if play.lives[0].frames_of_waiting:
        yield ok(play.lives[0].start)
