"""Rows 13 and 14."""

from itertools import islice, takewhile
from statistics import median_low

from ....rig.pixels import CELL, HEIGHT, WIDTH
from ....rig.state import Cell, Wall, around
from ..reading.field import Scene, may_be_under_the_panel
from ..step import Outcome, Step
from ..story import Play
from .moving import MOVING, deadly_empty_cell, was_a_wall
from .row import Check, Checks, Row, each_step, expect
from .sprites import SPRITES, is_below_the_panel

WALLS = Row(13, level=3, marks=3, words="SW3 draws three or more straight walls from the edges")
HIDING = Row(14, level=3, marks=2, words="SW2 hides the walls")

FEWEST_WALLS = 3
SHORTEST = 10  # pixels
ROUNDING = 2  # pixels by which a line may differ from its cells
TIME_TO_DRAW_MS = 700
TIME_TO_HIDE_MS = 900
SCENES_FOR_A_SHAPE = 4  # at least, to call it wrong
SCENES_READ = 16
ROWS_FOR_WORDS = 3
LEFT_AND_RIGHT = [(-1, 0), (1, 0)]
ABOVE_AND_BELOW = [(0, -1), (0, 1)]


@each_step(WALLS, spoilt_by=[MOVING])
def sw3_draws_walls(step: Step) -> Checks:
    """SW3 puts walls on the screen, while the snake moves."""
    if "sw3" not in step.buttons or not step.previous or step.previous.walls_show is not False:
        return
    following = _undisturbed_steps(step, TIME_TO_DRAW_MS)
    if step.outcome is Outcome.CRASHED and step.lives_lost == 0 and step.life.next:
        following = step.life.next.steps[:1]  # SW3 may put the snake back to its start
    are_drawn = any(later.walls_are_drawn for later in following)
    is_plain = step.buttons == ["sw3"] and step.outcome is Outcome.MOVED
    if are_drawn or (is_plain and _lasts(step, following, TIME_TO_DRAW_MS)):
        saw = "none drawn, though the engine has them" if step.after.walls else "none"
        yield expect(are_drawn, "walls on the screen after SW3", saw)


@each_step(WALLS)
def there_are_three_straight_walls(step: Step) -> Checks:
    """There are three walls or more, each straight, from an edge, and of the brief's length."""
    if not _is_the_last_of_a_layout(step):
        return
    walls = step.before.walls
    yield expect(len(walls) >= FEWEST_WALLS, "three or more walls", f"{len(walls)}")
    for wall in walls:
        is_straight = _is_straight_from_an_edge(wall, step.before.size)
        yield expect(is_straight, "each wall to run straight in from an edge", _name_of(wall))
        length = CELL * len(wall)
        fits = length + ROUNDING >= SHORTEST and length - ROUNDING <= _longest(wall)
        yield expect(fits, f"a wall of {SHORTEST} to {_longest(wall)} pixels", f"one of {length}")


@each_step(WALLS, spoilt_by=[HIDING])
def each_wall_is_a_thin_line(step: Step) -> Checks:
    """Each wall is drawn where it stands, 1 pixel wide and 10 pixels to half the screen long."""
    if not step.walls_show or (step.previous and step.previous.walls_show):
        return
    layout = step.before.walls
    steps = takewhile(lambda later: later.before.walls == layout, islice(step.later(), SCENES_READ))
    scenes = [later.scene_before for later in (step, *steps) if later.walls_show]
    for wall in layout:
        others = {cell for other in layout if other != wall for cell in other}
        yield from _is_a_thin_line(step.play, wall, others, list(filter(None, scenes)))


@each_step(WALLS, needed=False)
def new_walls_keep_off_the_food(step: Step) -> Checks:
    """A new layout of walls leaves the food free.

    Walls that are the same every time cannot, so the first layout of a power-up is not judged.
    """
    if _is_the_last_of_a_layout(step) and step.before.walls != _first_layout(step.play):
        food = step.before.food
        is_clear = food not in step.before.wall_cells
        was_there_first = step.previous and step.previous.before.food == food
        if was_there_first and not _has_eaten_in_this_layout(step):
            yield expect(is_clear, "walls clear of the food", f"one on the food at {food}")


@each_step(WALLS, needed=False, spoilt_by=[HIDING, MOVING])
def a_wall_that_kills_is_drawn(step: Step) -> Checks:
    """After SW3, no wall kills unseen."""
    cell = _deadly_old_wall(step)
    if cell and _last_button(step) == "sw3":
        yield _unseen_wall(cell)


@each_step(HIDING, spoilt_by=[SPRITES])
def sw2_wipes_the_walls(step: Step) -> Checks:
    """SW2 takes the walls off the screen, while the snake moves."""
    shown = step.previous
    if step.buttons != ["sw2"] or not shown or not shown.walls_show or not shown.scene_before:
        return
    following = _undisturbed_steps(step, TIME_TO_HIDE_MS)
    scenes = [later.scene_after for later in following if later.scene_after]
    if not scenes:
        return
    last = scenes[-1]
    for wall in shown.before.walls:
        cells = set(wall) - last.state.snake - {last.state.food}
        stays = step.play.field.shows_a_wall(last, cells, empty_at=shown.scene_before)
        if not stays or _lasts(step, following, TIME_TO_HIDE_MS):
            saw = f"{_name_of(wall)} stay on the screen"
            yield expect(not stays, "the walls to go after SW2", saw, following[-1].moment)


@each_step(HIDING, spoilt_by=[MOVING])
def hidden_walls_do_no_harm(step: Step) -> Checks:
    """After SW2, the snake passes where a wall has stood."""
    cell = _deadly_old_wall(step)
    if cell and _last_button(step) == "sw2":
        yield _unseen_wall(cell)
    elif step.way and step.walls_show is False and step.after.head in _first_walls(step):
        yield expect(True, "a safe step where a wall had stood", "one")


def _deadly_old_wall(step: Step) -> Cell | None:
    """Not one just over an edge, where the edge itself may be what kills."""
    cell = deadly_empty_cell(step)
    is_over_an_edge = step.asked and step.before.wraps(step.asked)
    return cell if cell and not is_over_an_edge and was_a_wall(step, cell) else None


def _unseen_wall(cell: Cell) -> Check:
    due = f"a safe step to {cell}, where no wall shows"
    return expect(False, due, "a life lost, to a wall that cannot be seen")


def _undisturbed_steps(step: Step, ms: float) -> list[Step]:
    """Those after it, up to the first that is `ms` later, or to a crash or another button."""
    steps = []
    for later in step.later():
        if later.buttons or not later.way:
            break
        steps.append(later)
        if later.ms - step.ms >= ms:
            break
    return steps


def _lasts(step: Step, following: list[Step], ms: float) -> bool:
    return bool(following) and following[-1].ms - step.ms >= ms


def _is_the_last_of_a_layout(step: Step) -> bool:
    """By then, walls that grow into place are whole."""
    return bool(step.walls_show) and not (step.next and step.next.walls_show)


def _has_eaten_in_this_layout(step: Step) -> bool:
    steps = (other for other in step.play.steps if other.before.walls == step.before.walls)
    return any(other.is_a_meal for other in steps)


def _first_layout(play: Play) -> tuple[Wall, ...]:
    return next((step.before.walls for step in play.steps if step.walls_show), ())


def _first_walls(step: Step) -> set[Cell]:
    """The cells of the power-up's first layout, once it has shown."""
    if _last_button(step) != "sw2":
        return set()
    return {cell for wall in _first_layout(step.play) for cell in wall}


def _last_button(step: Step) -> str:
    so_far = [press.switch for press in step.play.wall_buttons if press.ms < step.ms]
    return so_far[-1] if so_far else "sw2"


def _is_upright(wall: Wall) -> bool:
    return len({y for _, y in wall}) > 1


def _longest(wall: Wall) -> int:
    return (HEIGHT if _is_upright(wall) else WIDTH) // 2


def _name_of(wall: Wall) -> str:
    return f"the wall from {min(wall)} to {max(wall)}"


def _is_straight_from_an_edge(wall: Wall, size: Cell) -> bool:
    columns = {x for x, _ in wall}
    rows = {y for _, y in wall}
    if _is_upright(wall):
        return len(columns) == 1 and bool(rows & {0, size[1] - 1})
    return bool(columns & {0, size[0] - 1})


def _is_a_thin_line(play: Play, wall: Wall, others: set[Cell], scenes: list[Scene]) -> Checks:
    uncrossed = set(wall) - others
    if not uncrossed or any(map(may_be_under_the_panel, wall)):
        return
    near = {other for cell in wall for other in around(cell, reach=2)}
    uncovered = [scene for scene in scenes if not near & {*scene.state.snake, scene.state.food}]
    due_length = CELL * len(wall)
    seen = "nothing drawn there"
    for scene in uncovered:
        thickness = _thickness(play, scene, uncrossed, _is_upright(wall))
        length = _length(play, scene, wall)
        if thickness == 1 and abs(length - due_length) <= ROUNDING:
            due = f"a wall of {SHORTEST} to {_longest(wall)} pixels"
            yield expect(SHORTEST <= length <= _longest(wall), due, f"one of {length}")
            return
        pixels_missing = due_length - length
        pixels_under_words = CELL * sum(_is_under_words(play, scene, cell) for cell in wall)
        is_partly_hidden = 0 < pixels_missing <= pixels_under_words
        if thickness <= 1 and is_partly_hidden:
            return
        if length:
            seen = f"one that is {thickness} wide, and at least {length} long"
    if len(uncovered) >= SCENES_FOR_A_SHAPE:
        due = f"{_name_of(wall)} as a line, 1 pixel wide and {due_length} long"
        yield expect(False, due, seen)


def _is_under_words(play: Play, scene: Scene, cell: Cell) -> bool:
    """Words at the top or the bottom, such as a best score. They have ink in an empty field."""
    _, rows = scene.state.size
    _, y = cell
    is_at_the_top = y < ROWS_FOR_WORDS
    is_at_the_bottom = y >= rows - ROWS_FOR_WORDS
    if not is_at_the_top and not is_at_the_bottom:
        return False
    return any(play.field.empty_look(scene, near) for near in around(cell))


def _thickness(play: Play, scene: Scene, cells: set[Cell], is_upright: bool) -> int:
    """That of most of its cells, since something may lie beside a few."""
    sides = LEFT_AND_RIGHT if is_upright else ABOVE_AND_BELOW
    thicknesses = []
    for x, y in cells:
        clear_sides = [(dx, dy) for dx, dy in sides if is_below_the_panel((x + dx, y + dy))]
        width, height = max(play.field.sizes(scene, {(x, y)}, clear_sides))
        if width:
            thicknesses.append(width if is_upright else height)
    return median_low(thicknesses or [0])


def _length(play: Play, scene: Scene, wall: Wall) -> int:
    """With what it spills into the cell beyond its tip."""
    ends = ABOVE_AND_BELOW if _is_upright(wall) else LEFT_AND_RIGHT
    sizes = play.field.sizes(scene, set(wall), ends)
    return max(height if _is_upright(wall) else width for width, height in sizes)
