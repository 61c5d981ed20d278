"""Reads the field by how each cell differs from its look when it is empty."""

from collections import Counter
from collections.abc import Collection, Iterable, Set
from dataclasses import dataclass, field
from itertools import chain, islice, pairwise, product

from ....rig.board import Board
from ....rig.pixels import CELL, HEIGHT, WIDTH, bounds, box, ink_of, odd_cells, union, widened
from ....rig.state import Cell, State

Size = tuple[int, int]  # in pixels
NOTHING = (0, 0)

LOOKS_COMPARED = 5  # the commonest of so many is a cell's empty look
SAME_LOOK_FOR = 32  # scenes, after which the empty look is taken again: a background may change
SCENES_FOR_THE_ORIGIN = 30
PANEL_COLUMNS = 10  # as released
PANEL_ROWS = 2
SHARE_OF_A_WALL = 0.4  # of its cells that must have ink, since it may be dotted


@dataclass
class Scene:
    """One state of play, and each picture shown while it held. What blinks is in only some."""

    frame: int  # the index of its first
    start_ms: float
    end_ms: float
    state: State
    pictures: list[bytes]
    things: Set[Cell]  # where the snake, the food and any walls are
    is_drawn: bool  # it looks different from the scene before
    backdrops_before: int = 0
    inks: list[int] = field(default_factory=list)
    area: int = 0  # the things' pixels
    near_things: int = 0


def may_be_under_the_panel(cell: Cell) -> bool:
    x, y = cell
    return x < PANEL_COLUMNS and y < PANEL_ROWS


def in_words(size: Size) -> str:
    return "nothing drawn there" if size == NOTHING else f"{size[0]}×{size[1]} pixels"


class Field:
    def __init__(self, board: Board, frames_to_skip: Set[int]) -> None:
        self.large_letters = board.large_letters
        self._scene_of_frame: dict[int, Scene] = {}
        self._empty_looks: dict[tuple[Cell, int], int | None] = {}
        self.scenes = self._cut_into_scenes(board, frames_to_skip)
        self.moving = [scene for scene in self.scenes if scene.state.phase in board.phases.moving]
        # Only these show empty cells, since a waiting game may have words on its field.
        self._backdrops = [scene for scene in self.moving if scene.is_drawn]
        self._origin = self._find_the_origin(board.state.size)
        backdrops_so_far = 0
        for scene in self.scenes:
            scene.backdrops_before = backdrops_so_far
            if scene.is_drawn and scene.state.phase in board.phases.moving:
                backdrops_so_far += 1
            scene.area = self.area(scene.things)
            scene.near_things = widened(scene.area)

    def _cut_into_scenes(self, board: Board, frames_to_skip: Set[int]) -> list[Scene]:
        walls_from_ms = _when_walls_may_show(board)
        frames = board.frames
        starts = [i for i in range(len(frames)) if i == 0 or frames[i].state != frames[i - 1].state]
        scenes = []
        for start, stop in pairwise([*starts, len(frames)]):
            state = frames[start].state
            if start in frames_to_skip or not board.phases.is_play(state):
                continue
            pictures = [frame.picture for frame in frames[start:stop]]
            is_stale = start > 0 and pictures[0] == frames[start - 1].picture
            is_drawn = len(pictures) > 1 or not is_stale
            if is_stale and is_drawn:
                del pictures[0]  # the state came first, and its picture a moment later
            things = set(state.snake)
            if state.food:
                things.add(state.food)
            if frames[start].ms >= walls_from_ms:
                things |= state.wall_cells
            end_ms = frames[stop].ms if stop < len(frames) else board.ms
            scene = Scene(start, frames[start].ms, end_ms, state, pictures, things, is_drawn)
            scene.inks = [ink_of(picture) for picture in pictures]
            scenes.append(scene)
            self._scene_of_frame |= dict.fromkeys(range(start, stop), scene)
        return scenes

    def _find_the_origin(self, size: Cell) -> Cell:
        """For a field smaller than the LCD: the place at which most changes lie in their cells."""
        columns, rows = size
        lefts = range(max(0, WIDTH - CELL * columns) + 1)
        tops = range(max(0, HEIGHT - CELL * rows) + 1)
        changes = [
            (earlier.inks[-1] ^ later.inks[-1], earlier.things ^ later.things)
            for earlier, later in pairwise(self.moving[:SCENES_FOR_THE_ORIGIN])
        ]

        def fit(origin: Cell) -> int:
            return sum((ink & _area_from(origin, cells)).bit_count() for ink, cells in changes)

        return max(product(lefts, tops), key=fit)

    def scene_at(self, frame: int) -> Scene | None:
        """None outside play, and where the picture has not caught up with the state."""
        scene = self._scene_of_frame.get(frame)
        return scene if scene and scene.is_drawn else None

    def area(self, cells: Iterable[Cell]) -> int:
        return _area_from(self._origin, cells)

    def empty_look(self, scene: Scene, cell: Cell) -> int | None:
        """None if something is on it or beside it all the time."""
        key = cell, scene.backdrops_before // SAME_LOOK_FOR
        if key not in self._empty_looks:
            self._empty_looks[key] = self._find_the_empty_look(scene, self.area([cell]))
        return self._empty_looks[key]

    def _find_the_empty_look(self, scene: Scene, area: int) -> int | None:
        earlier = reversed(self._backdrops[: scene.backdrops_before])
        later = self._backdrops[scene.backdrops_before :]
        nearest_first = (other for other in chain(earlier, later) if other is not scene)
        others = (other for other in nearest_first if not other.near_things & area)
        counts = Counter(other.inks[-1] & area for other in islice(others, LOOKS_COMPARED))
        return counts.most_common(1)[0][0] if counts else None

    def is_inked(self, scene: Scene, cell: Cell, empty_at: Scene | None = None) -> bool:
        """Whether it differs from its empty look, in any of the scene's pictures."""
        area = self.area([cell])
        empty = self.empty_look(empty_at or scene, cell) or 0
        return any(ink & area != empty for ink in scene.inks)

    def shows_a_wall(self, scene: Scene, cells: Set[Cell], empty_at: Scene | None = None) -> bool:
        inked = [cell for cell in cells if self.is_inked(scene, cell, empty_at)]
        return len(inked) > SHARE_OF_A_WALL * len(cells)

    def sizes(self, scene: Scene, cells: Set[Cell], sides: Collection[Cell] = ()) -> list[Size]:
        """The size of what is drawn on those cells, in each of the scene's pictures.

        It takes in what spills into the free cells beside them, in the directions of `sides`.
        """
        beside = {(x + dx, y + dy) for x, y in cells for dx, dy in sides} - scene.things
        beside = set(filter(scene.state.has_cell, beside))  # a score may lie beyond the edge
        beside = {cell for cell in beside if self.empty_look(scene, cell) is not None}
        own_area = self.area(cells)
        whole_area = own_area | self.area(beside)
        empty = union(self.empty_look(scene, cell) or 0 for cell in chain(cells, beside))
        sizes = []
        for ink in scene.inks:
            drawn = (ink & whole_area) ^ empty
            outline = bounds(drawn)
            sizes.append((outline.width, outline.height) if drawn & own_area else NOTHING)
        return sizes


def _when_walls_may_show(board: Board) -> float:
    """A game may hold walls from the start, and hide them until SW3."""
    first = next((frame for frame in board.frames if board.phases.is_play(frame.state)), None)
    if not first or not first.state.walls or looks_like_walls(first.picture, first.state):
        return 0
    return min((press.ms for press in board.presses if press.switch == "sw3"), default=board.ms)


def looks_like_walls(picture: bytes, state: State) -> bool:
    """A rough test, which needs no other picture to compare with."""
    odd = state.wall_cells & odd_cells(picture, state.size)
    return len(odd) > len(state.wall_cells) / 2


def _area_from(origin: Cell, cells: Iterable[Cell]) -> int:
    left, top = origin
    area = 0
    for x, y in cells:
        area |= box(left + CELL * x, top + CELL * y, CELL, CELL)
    return area
