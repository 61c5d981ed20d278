"""Row 3."""

from collections.abc import Iterator
from itertools import groupby

from ....rig.pixels import CELL
from ....rig.state import MOVES, Cell, around
from ..moment import Moment
from ..reading.field import NOTHING, Scene, Size, in_words
from ..step import Step
from ..story import Play
from .moving import MOVING, START_LENGTH
from .row import Checks, Row, each_play, each_step, expect

SPRITES = Row(
    3, level=1, marks=3, words="The snake is 3 pixels wide and 2 sprites long; the food is 3×3"
)

PANEL_ROWS = 4  # the panel may cover what is there
LONGEST_BLINK_MS = 700
LONGEST_WITHOUT_FOOD_MS = 5000
FOOD_SCENES_READ = 16


@each_step(SPRITES)
def the_snake_starts_2_long(step: Step) -> Checks:
    """A game starts with a snake of two sprites."""
    if step.previous is None and step.life.starts_a_game:
        length = step.before.length
        yield expect(length == START_LENGTH, "a snake of 2 sprites", f"one of {length}")


@each_step(SPRITES, tolerant=True, spoilt_by=[MOVING])
def the_snake_is_drawn(step: Step) -> Checks:
    """The head and the sprite behind it are drawn."""
    scene = step.scene_after
    if scene and step.way and step.previous:
        for part, cell in (("head", step.after.head), ("second sprite", step.before.head)):
            if is_below_the_panel(cell):
                due = f"the snake's {part} to be drawn, going {step.way}"
                yield expect(step.play.field.is_inked(scene, cell), due, "nothing there")


@each_step(SPRITES, tolerant=True, spoilt_by=[MOVING])
def the_snake_leaves_no_trail(step: Step) -> Checks:
    """A cell looks empty again once the snake has left it."""
    scene = step.scene_after
    if scene and step.way:
        for cell in filter(is_below_the_panel, step.before.snake - scene.things):
            sizes = step.play.field.sizes(scene, {cell})
            is_wiped = any(max(size) < CELL for size in sizes)
            yield expect(is_wiped, "a cell to look empty once the snake has left", "a sprite there")


@each_step(SPRITES, tolerant=True, spoilt_by=[MOVING])
def the_snake_is_3_pixels_wide(step: Step) -> Checks:
    """The head is 3 pixels wide, and so is the body where it runs straight."""
    scene = step.scene_after
    if not scene or not step.way:
        return
    parts = {"head": step.after.head}
    if step.way == step.heading and step.after.length > START_LENGTH:  # a tail may taper
        parts["body"] = step.before.head
    dx, dy = MOVES[step.way]
    for part, cell in parts.items():
        sizes = step.play.field.sizes(scene, {cell}, sides=[(dy, dx), (-dy, -dx)])
        widths = [height if dx else width for width, height in sizes]
        if any(widths) and is_below_the_panel(cell) and not _is_at_an_edge(cell, scene):
            due = f"the snake's {part} to be 3 pixels wide, going {step.way}"
            yield expect(CELL in widths, due, f"it {max(widths)} wide")


@each_step(SPRITES)
def there_is_food(step: Step) -> Checks:
    """A game has food on the field."""
    is_overdue = step.life.starts_a_game and step.age_ms > LONGEST_WITHOUT_FOOD_MS
    if step.before.food or (is_overdue and not any(other.before.food for other in step.earlier())):
        yield expect(step.before.food, "food on the field", "none")


@each_play(SPRITES, tolerant=True, spoilt_by=[MOVING])
def the_food_is_3_by_3(play: Play) -> Checks:
    """The food is 3×3 pixels."""
    foods = list(food_sizes(play))
    some_are_drawn = any(max(sizes) != NOTHING for _, sizes in foods)
    for scene, sizes in foods:
        follows_a_meal = scene.state.score > 0
        is_row_7s = max(sizes) == NOTHING and (some_are_drawn or follows_a_meal)
        if scene.state.food and not is_row_7s and not _is_at_an_edge(scene.state.food, scene):
            at = Moment.at(play.board, scene.frame)
            yield expect((CELL, CELL) in sizes, "food of 3×3 pixels", in_words(max(sizes)), at)


def food_sizes(play: Play) -> Iterator[tuple[Scene, list[Size]]]:
    """For each food that lay alone for long enough to blink: a scene, and its sizes."""
    for food, scenes in groupby(play.field.moving, lambda scene: scene.state.food):
        if food is None:
            continue
        near = around(food, reach=2)
        alone = [scene for scene in scenes if scene.is_drawn and not near & scene.state.snake]
        alone = alone[:FOOD_SCENES_READ]
        if alone and alone[-1].end_ms - alone[0].start_ms > LONGEST_BLINK_MS:
            yield alone[0], _sizes_until_right(play, alone, food)


def _sizes_until_right(play: Play, scenes: list[Scene], food: Cell) -> list[Size]:
    sizes = []
    for scene in scenes:
        sizes += play.field.sizes(scene, {food}, sides=around((0, 0)))
        if (CELL, CELL) in sizes:
            break
    return sizes


def is_below_the_panel(cell: Cell) -> bool:
    return cell[1] >= PANEL_ROWS


def _is_at_an_edge(cell: Cell, scene: Scene) -> bool:
    """A border may run through it."""
    x, y = cell
    columns, rows = scene.state.size
    return x in (0, columns - 1) or y in (0, rows - 1)
