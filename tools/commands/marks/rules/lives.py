"""The requirements for losing a life: rows 8, 9, 10 and 16."""

from ..recording.life import Life
from ..recording.step import Danger, Step
from ..recording.timeline import Recording
from ..screen.words import missing_words, read_frames, shows
from ..verdicts import Checks, expect, fail, ok
from .scheme import requirement
from .sprites import START_LENGTH

UNDISTURBED_MS = 3000  # of the end of a game
LONGEST_END_MS = 7000  # "Game over" may come late, scroll by, or follow a screen that waits


@requirement(row=8)
def a_bite_costs_a_life(step: Step) -> Checks:
    """When the snake crosses itself, it loses a life."""
    return step.costs_a_life(Danger.BODY)


@requirement(row=9)
def a_reversal_costs_a_life(step: Step) -> Checks:
    """When SW1 commands the direction opposite to the motion, the snake loses a life."""
    return step.costs_a_life(Danger.REVERSAL)


@requirement(row=16)
def a_wall_costs_a_life(step: Step) -> Checks:
    """When the snake hits any wall, it dies and loses a life."""
    return step.costs_a_life(Danger.WALL)


@requirement(row=10)
def the_snake_comes_back(recording: Recording) -> Checks:
    """After each lost life but the last, the snake comes back."""
    for life in recording.lives:
        if not life.follows_a_lost_life:
            continue
        is_overdue = recording.board.ms > life.arrival.ms + LONGEST_END_MS
        if recording.gave_up and is_overdue and not life.has_come:
            saw = f"the phase “{recording.board.state.phase}” stayed, whatever was pressed"
            yield fail(saw, life.arrival)
        elif life.steps:
            is_the_same_game = life.steps[0].before.lives == life.lives_left
            by_itself = range(life.first_frame, life.arrival.last + 1)
            goes_on = is_the_same_game or missing_words(
                "Game over", read_frames(life.board, by_itself)
            )
            yield expect(goes_on, f"“Game over”, with lives at {life.lives_left}", life.arrival)


@requirement(row=10)
def it_is_2_long_again(life: Life) -> Checks:
    """After each lost life the snake is 2 sprites long."""
    if life.follows_a_lost_life and life.steps:
        length = life.steps[0].before.length
        yield expect(length == START_LENGTH, f"a snake of {length}", life.start)


@requirement(row=10)
def it_appears_as_it_did(life: Life) -> Checks:
    """It appears as it did at the beginning of the game."""
    if life.follows_a_lost_life and life.steps:
        now = life.steps[0].before
        then = life.first_of_its_game.steps[0].before
        saw = f"it was on {sorted(now.snake)}, where the game began on {sorted(then.snake)}"
        yield expect(now.snake == then.snake, saw, life.start)


@requirement(row=10)
def it_waits_again(life: Life) -> Checks:
    """It waits for SW1."""
    if life.follows_a_lost_life:
        yield from life.waits_for_sw1()


@requirement(row=10)
def the_game_ends(life: Life) -> Checks:
    """When the last life is gone, the game ends."""
    if life.previous and life.starts_a_game:
        states = [state for state in life.states_before[1:] if state.lives < 1]
        heads = {state.head for state in states if state.is_moving}
        yield expect(len(heads) <= 1, "the snake moved on, with no lives", life.arrival)


@requirement(row=10)
def the_lcd_says_game_over(life: Life) -> Checks:
    """The LCD then says “Game over”."""
    if not life.previous or not life.starts_a_game:
        return
    board = life.board
    began_ms = board.frames[life.first_frame].ms
    readings = read_frames(board, range(life.arrival.last, life.frames_before.stop))
    is_disturbed = any(began_ms < press.ms < began_ms + UNDISTURBED_MS for press in board.presses)
    is_cut_short = not life.has_come and board.ms < began_ms + LONGEST_END_MS
    if not missing_words("Game over", readings):
        yield ok(life.arrival)
    elif not (is_disturbed or is_cut_short):
        ending = [reading for reading in readings if reading.moment.state.lives < 1] or readings
        yield shows("Game over", ending)._replace(moment=life.arrival)
