"""Events that the assignment does not ask for. Each may be a feature or a bug, so it gets LOOK."""

from math import inf

from ....autoplay.board import Press
from ....autoplay.state import MOVES
from ..recording.life import Life
from ..recording.moment import Moment
from ..recording.step import Outcome, Step
from ..recording.timeline import STANDSTILL_MS, Recording
from ..verdicts import Checks, look
from .scheme import warning

ANSWER_MS = 500  # after a press, a stop may be the game's answer to it


@warning(row=4)
def a_life_lost(step: Step) -> Checks:
    """Only a wall, a bite or a reversal costs a life."""
    if step.lives_lost and step.is_free_to_move and not step.may_leave_by_an_edge:
        yield look("a life lost with none of them", step.moment)


@warning(row=14)
def a_life_lost_to_a_hidden_wall(recording: Recording) -> Checks:
    """A wall that is hidden does no harm."""
    for step in recording.steps:
        if step.lives_lost and step.is_free_to_move and step.asked:
            earlier = [
                scenes[0] for _, scenes in recording.layouts if scenes[0].moment.ms < step.ms
            ]
            if earlier and step.before.ahead(step.asked) in earlier[-1].state.wall_cells:
                yield look("a life lost where a wall last stood, and none shows", step.moment)


@warning(row=4)
def a_jump(step: Step) -> Checks:
    """The head moves by one cell at a time."""
    if step.outcome is Outcome.MOVED and not step.way:
        is_two_quick_steps = len(step.turns) > 1
        if not step.may_leave_by_an_edge and not is_two_quick_steps:
            yield look(f"it jumped from {step.before.head} to {step.after.head}", step.moment)
    elif step.outcome is Outcome.CRASHED and step.lives_lost == 0 and step.is_free_to_move:
        yield look("the snake started again, with no life lost", step.moment)


@warning(row=4)
def a_stop(recording: Recording) -> Checks:
    """The snake stops only for a crash or a press."""
    board = recording.board
    buttons = [press for press in board.presses if press.switch not in MOVES]
    for life in recording.lives:
        if not life.steps:
            continue
        last = life.steps[-1]
        end = last.moment.last if last.outcome is Outcome.CRASHED else len(board.frames)
        for index in range(life.steps[0].moment.last + 1, end):
            earlier, frame = board.frames[index - 1 : index + 1]
            stops = earlier.state.is_play and not frame.state.is_play
            if stops and not any(_may_answer(frame.ms, press) for press in buttons):
                saw = f"the phase “{frame.state.phase}”, which the adapter does not call “moving”"
                yield look(saw, Moment.at(board, index))


def _may_answer(ms: float, press: Press) -> bool:
    return press.ms < ms < press.open_ms + ANSWER_MS


@warning(row=4)
def a_stop_for_good(recording: Recording) -> Checks:
    """A snake that has been stopped can be set going again."""
    board = recording.board
    steps = recording.lives[-1].steps
    is_stopped = steps and board.ms > steps[-1].ms + STANDSTILL_MS
    if recording.gave_up and is_stopped and not board.state.is_play:
        saw = f"the phase “{board.state.phase}” stayed, whatever was pressed"
        yield look(saw, Moment.end_of(board))


@warning(row=5)
def a_change_of_score(step: Step) -> Checks:
    """Only food changes the score."""
    was = step.previous.after.score if step.previous else step.before.score
    is_on_the_food = step.after.head == step.before.food  # even if it has crashed there
    if step.after.score != was and not is_on_the_food and not step.follows_a_meal:
        yield look(f"it went from {was} to {step.after.score} with no meal", step.moment)


@warning(row=5)
def a_score_not_carried_on(life: Life) -> Checks:
    """A game starts with no score, and a lost life leaves the score as it was."""
    if life.steps:
        due = 0
        if life.previous and not life.starts_a_game:
            last_crash = life.previous.steps[-1]
            due = last_crash.after.score
        score = life.steps[0].before.score
        if score != due:
            yield look(f"a score of {score}, and not {due}", life.start)


@warning(row=6)
def a_change_of_length(step: Step) -> Checks:
    """Only food changes the snake's length."""
    if not step.previous or step.outcome is not Outcome.MOVED or step.passes_through_itself:
        return
    was = step.previous.after.length
    if step.after.length != was and not (step.is_a_meal or step.follows_a_meal or step.danger):
        yield look(f"it went from {was} to {step.after.length} with no meal", step.moment)


@warning(row=2)
def a_life_gained(life: Life) -> Checks:
    """No life is gained."""
    lives = life.lives_left if not life.starts_a_game else None
    for step in life.steps:
        if lives and step.before.lives > lives:
            yield look(f"the lives went from {lives} to {step.before.lives}", step.moment)
        lives = step.before.lives


@warning(row=7)
def food_that_moves(step: Step) -> Checks:
    """The food stays where it is until it is eaten."""
    was = step.previous.after.food if step.previous else None
    if was and step.way and step.after.food != was and not (step.is_a_meal or step.follows_a_meal):
        was_in_the_way = any(was in frame.state.wall_cells for frame in step.moment.frames)
        if not was_in_the_way:
            yield look(f"it left {was} with no meal", step.moment)


@warning(row=7, allows_moved_food=True)
def a_wall_on_the_food(recording: Recording) -> Checks:
    """The food is never on a wall."""
    for _, scenes in recording.layouts:
        state = scenes[0].state
        if state.food in state.wall_cells and recording.field.shows_a_wall(
            scenes[0], state.wall_cells
        ):
            yield look(f"a wall came onto the food, at {state.food}", scenes[0].moment)


@warning(row=7, allows_moved_food=True)
def a_new_snake_on_the_food(life: Life) -> Checks:
    """The food is never under a new snake."""
    if life.frames_of_waiting:
        moment = Moment.at(life.board, life.frames_of_waiting[-1])
        if moment.state.food in moment.state.snake:
            saw = f"a new snake on the food, at {moment.state.food}"
            if life.board.has_moved_the_food:
                saw += ". The marker had put it there, so this is right if your game never does"
            yield look(saw, moment)


@warning(row=13)
def walls_that_come(recording: Recording) -> Checks:
    """Only SW3 draws walls."""
    first_sw3_ms = min(
        (press.ms for press in recording.board.presses if press.switch == "sw3"), default=inf
    )
    for step in recording.steps:
        earlier = step.previous
        have_come = (
            earlier and not earlier.after.walls and step.last_button == "sw2" and not step.buttons
        )
        scene = step.scene if have_come or step.ms < first_sw3_ms else None
        if scene and recording.field.shows_a_wall(scene, step.after.wall_cells):
            yield look("walls with no press of SW3", step.moment)


@warning(row=14)
def walls_that_go(step: Step) -> Checks:
    """Only SW2 hides the walls, while a life lasts."""
    have_gone = step.way and step.previous and step.previous.after.walls and not step.after.walls
    if have_gone and step.last_button == "sw3" and not step.buttons:
        yield look("they went with no press", step.moment)
