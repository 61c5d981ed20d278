"""Measures the snake, the food and the walls on the LCD.

A thing may blink, or pass beneath words. So each function here gives a glimpse of it, or none
if it is hidden, and seen() puts the glimpses together.
"""

from collections.abc import Iterable
from statistics import median_low
from typing import NamedTuple

from ....rig.pixels import CELL
from ....rig.state import MOVES, Cell, Wall, around
from ..verdicts import Checks, fail, ok, on_the_lcd
from .field import NOTHING, Field, Scene, duration_of

LONGEST_BLINK_MS = 800
ROUNDING = 2  # pixels by which a line may differ from its cells
LEFT_AND_RIGHT = [(-1, 0), (1, 0)]
ABOVE_AND_BELOW = [(0, -1), (0, 1)]


class Glimpse(NamedTuple):
    scene: Scene
    is_right: bool
    otherwise: str


def seen(glimpses: Iterable[Glimpse | None]) -> Checks:
    """It holds if the thing is ever right, and fails if it is wrong for longer than a blink."""
    wrong = []
    for glimpse in filter(None, glimpses):
        if glimpse.is_right:
            yield on_the_lcd(ok(glimpse.scene.moment))
            return
        wrong.append(glimpse)
    if duration_of(glimpse.scene for glimpse in wrong) >= LONGEST_BLINK_MS:
        yield on_the_lcd(fail(wrong[0].otherwise, wrong[0].scene.moment))


def _unless_covered(field: Field, cells: Iterable[Cell], glimpse: Glimpse) -> Glimpse | None:
    is_covered = (field.may_be_covered(glimpse.scene, cell) for cell in cells)
    return glimpse if glimpse.is_right or not any(is_covered) else None


def every_sprite(field: Field, scene: Scene, but: Cell | None = None) -> Glimpse | None:
    missing = [cell for cell in scene.state.snake - {but} if not field.is_inked(scene, cell)]
    saw = f"{len(missing)} of its {scene.state.length} sprites not drawn"
    return _unless_covered(field, missing, Glimpse(scene, not missing, saw))


def widths_of(field: Field, scene: Scene, cell: Cell, way: str) -> list[int]:
    """Across its way, in each of the scene's pictures."""
    is_sideways, _ = MOVES[way]
    sizes = field.sizes(scene, {cell}, ABOVE_AND_BELOW if is_sideways else LEFT_AND_RIGHT)
    return [height if is_sideways else width for width, height in sizes]


def a_sprites_width(field: Field, scene: Scene, cell: Cell, way: str) -> Glimpse | None:
    widths = widths_of(field, scene, cell, way)
    saw = f"a sprite {max(widths)} wide at {cell}, going {way}"
    return _unless_covered(field, [cell], Glimpse(scene, CELL in widths, saw))


def is_surely_the_head(field: Field, scene: Scene) -> bool:
    """And not words that lie across its cell: it stands alone, or looks as a moving one does."""
    head = scene.state.head
    if (CELL, CELL) in field.sizes(scene, {head}, sides=around((0, 0))):
        return True
    look = _look_of_the_head(field, scene)
    return any(_look_of_the_head(field, moving) == look for moving in field.moving)


def _look_of_the_head(field: Field, scene: Scene) -> int:
    """Its pixels, moved to one place so that two can be compared."""
    area = field.area([scene.state.head])
    lowest_pixel = area & -area
    return (scene.inks[-1] & area) // lowest_pixel if area else 0


def an_emptied_cell(field: Field, scene: Scene, cell: Cell) -> Glimpse | None:
    is_wiped = any(max(size) < CELL for size in field.sizes(scene, {cell}))
    saw = f"a sprite left behind at {cell}"
    return _unless_covered(field, [cell], Glimpse(scene, is_wiped, saw))


def any_food(field: Field, scene: Scene) -> Glimpse | None:
    food = scene.state.food
    if not food:
        return None
    glimpse = Glimpse(scene, field.is_inked(scene, food), f"no food drawn at {food}")
    return _unless_covered(field, [food], glimpse)


def the_food(field: Field, scene: Scene) -> Glimpse | None:
    food = scene.state.food
    if food and not around(food, reach=2) & scene.state.snake:
        sizes = field.sizes(scene, {food}, sides=around((0, 0)))
        width, height = max(sizes)
        saw = "no food drawn" if max(sizes) == NOTHING else f"a food of {width}×{height} pixels"
        glimpse = Glimpse(scene, (CELL, CELL) in sizes, f"{saw} at {food}")
        if glimpse.is_right or field.stands_alone(scene, food):
            return _unless_covered(field, [food], glimpse)
    return None


def is_upright(wall: Wall) -> bool:
    return len({y for _, y in wall}) > 1


def name_of(wall: Wall) -> str:
    return f"the wall from {min(wall)} to {max(wall)}"


def a_thin_line(field: Field, scene: Scene, wall: Wall, lengths: range) -> Glimpse | None:
    """One that fills the wall's cells, and has one of those lengths in pixels."""
    state = scene.state
    near = {other for cell in wall for other in around(cell, reach=2)}
    crossed = {cell for other in state.walls if other != wall for cell in other}
    uncrossed = set(wall) - crossed
    if near & {*state.snake, state.food} or not uncrossed:
        return None
    along = "down" if is_upright(wall) else "right"
    widths = [max(widths_of(field, scene, cell, along)) for cell in uncrossed]
    thickness = median_low(list(filter(None, widths)) or [0])  # something may lie beside a few
    ends = ABOVE_AND_BELOW if is_upright(wall) else LEFT_AND_RIGHT
    sizes = field.sizes(scene, set(wall), ends)
    length = max(height if is_upright(wall) else width for width, height in sizes)
    lacking = CELL * len(wall) - length
    is_right = thickness == 1 and abs(lacking) <= ROUNDING and length in lengths
    if not is_right:
        covered = sum(field.may_be_covered(scene, cell) for cell in wall)
        if 2 * covered > len(wall) or (thickness == 1 and 0 < lacking <= CELL * covered):
            return None
    return Glimpse(scene, is_right, f"{name_of(wall)} drawn {thickness} wide and {length} long")
