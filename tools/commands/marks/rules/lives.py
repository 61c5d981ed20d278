"""Rows 8, 9, 10 and 16: what costs a life, and what follows."""

from ....rig.state import State
from ..moment import Moment
from ..reading.lettering import read_out
from ..reading.words import missing_words, page_that_may_say, read_pages, wordiest
from ..step import Danger, Life, Outcome, Step
from ..story import Play
from .moving import START_LENGTH
from .row import Checks, Row, cannot_tell, each_play, each_step, expect

BITING = Row(8, level=1, marks=2, words="Crossing itself costs a life")


@each_step(BITING)
def a_bite_costs_a_life(step: Step) -> Checks:
    """A step into its own body costs one life."""
    if step.danger is Danger.BODY:
        yield from _costs_a_life(step, "for crossing itself")


REVERSING = Row(9, level=2, marks=3, words="Steering opposite to the motion costs a life")


@each_step(REVERSING)
def a_reversal_costs_a_life(step: Step) -> Checks:
    """A press opposite to the motion, with no turn waiting, costs one life."""
    if step.danger is Danger.REVERSAL:
        yield from _costs_a_life(step, f"for steering back while going {step.heading}")


HITTING = Row(16, level=3, marks=3, words="Hitting a wall costs a life")


@each_step(HITTING)
def a_wall_costs_a_life(step: Step) -> Checks:
    """A step into a wall that shows costs one life."""
    if step.danger is Danger.WALL:
        yield from _costs_a_life(step, f"for hitting a wall, going {step.way or step.asked}")


NEW_LIFE = Row(10, level=2, marks=3, words="After a lost life the snake is 2 long and waits")

UNDISTURBED_MS = 3000  # of the end of a game
LONGEST_END_MS = 7000  # "Game over" may come late, scroll by, or follow a screen that waits


@each_step(NEW_LIFE)
def the_new_snake_is_2_long(step: Step) -> Checks:
    """After a lost life, the snake is 2 long."""
    if step.previous is None and step.life.follows_a_lost_life:
        length = step.before.length
        at = Moment(step.play.board, step.life.first_frame, step.moment.last - 1)
        due = "a snake of 2 sprites after a lost life"
        yield expect(length == START_LENGTH, due, f"one of {length}", at)


@each_step(NEW_LIFE)
def the_new_snake_waits(step: Step) -> Checks:
    """After a lost life, the snake waits for a press."""
    if step.previous is None and step.life.follows_a_lost_life:
        yield expect(step.presses, "the new snake to wait for a press", "it move by itself")


@each_play(NEW_LIFE)
def the_game_goes_on_while_lives_are_left(play: Play) -> Checks:
    """While lives are left, the same game goes on."""
    for life in play.lives:
        left = life.previous.lives_left if life.previous else None
        if left is None or not life.follows_a_lost_life:
            continue
        due = f"the game to go on, with lives at {left}"
        if life.steps and not {"sw2", "sw3"} & set(life.steps[0].buttons):  # those may restart it
            start = life.steps[0]
            saw = f"it start again, with lives at {start.before.lives}"
            yield expect(start.before.lives == left, due, saw, start.moment)
        elif play.gave_up and not life.has_come:
            saw = f"it stay in the phase “{play.board.state.phase}”, whatever was pressed"
            yield expect(False, due, saw, Moment.end_of(play.board))


@each_play(NEW_LIFE)
def game_over_follows_the_last_life(play: Play) -> Checks:
    """After the last life, the screen says “Game over”."""
    for life in play.lives:
        if life.previous and life.starts_a_game:
            yield from _says_game_over(play, life)


def _costs_a_life(step: Step, why: str) -> Checks:
    lost = step.lives_lost
    is_judged_already = step.previous and step.previous.danger and step.outcome is Outcome.CRASHED
    is_a_new_level = step.outcome is Outcome.CRASHED and step.previous and step.previous.is_a_meal
    if lost is None or is_judged_already or (lost == 0 and (step.is_in_grace or is_a_new_level)):
        return
    saw = f"{lost} lives lost" if lost else "no life lost"
    yield expect(lost == 1, f"one life lost {why}", saw)


def _is_the_end(state: State) -> bool:
    return state.lives < 1 and state.phase != "dying"


def _says_game_over(play: Play, next_life: Life) -> Checks:
    board = play.board
    frames = next_life.frames_of_waiting
    began_ms = board.frames[frames.start].ms
    pages = read_pages(board, frames)
    missing = missing_words("Game over", pages)
    is_disturbed = any(began_ms < press.ms < began_ms + UNDISTURBED_MS for press in board.presses)
    is_cut_short = not next_life.has_come and board.ms < began_ms + LONGEST_END_MS
    if missing and (is_disturbed or is_cut_short):
        return
    due = "“Game over” after the last life"
    of_the_end = [page for page in pages if _is_the_end(board.frames[page.index].state)] or pages
    if missing and (page := page_that_may_say(missing, of_the_end)):
        saw = "ink that may say so, in lettering that the marks cannot read"
        yield cannot_tell(due, saw, Moment.at(board, page.index))
    else:
        page = wordiest(of_the_end)
        yield expect(not missing, due, read_out(page.letters), Moment.at(board, page.index))
