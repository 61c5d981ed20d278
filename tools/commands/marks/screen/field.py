"""Reads the field by comparing each cell with its background: how it looks when empty."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Set
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice, pairwise, product

from ....autoplay.board import Board
from ....autoplay.pixels import CELL, HEIGHT, WIDTH, bounds, box, ink_of, union, widened
from ....autoplay.state import BUTTONS, Cell, State, around
from ..recording.moment import Moment

Size = tuple[int, int]  # in pixels
NOTHING = (0, 0)

SAMPLES_COMPARED = 5  # the commonest of so many samples is a cell's background
SCENES_A_BACKGROUND = 32  # after so many, it is sampled again, since it may change
SCENES_FOR_THE_ORIGIN = 30
FEWEST_SCENES = 5  # of a moving snake, to know where the field lies and how it looks when empty
SHARE_OF_A_WALL = 0.4  # of its cells that must have ink, since it may be dotted


@dataclass(eq=False)
class Scene:
    """One state of the game, with each picture shown during it. What blinks is in only some."""

    moment: Moment
    end_ms: float
    inks: list[int]
    is_drawn: bool  # it looks different from the scene before
    place: int = 0  # among the drawn scenes of its phase
    area: int = 0  # the pixels of its things

    @property
    def state(self) -> State:
        return self.moment.state

    @property
    def duration_ms(self) -> float:
        return self.end_ms - self.moment.ms

    @cached_property
    def things(self) -> Set[Cell]:
        """The cells of the snake, the food and any walls."""
        state = self.state
        food = {state.food} if state.food else set()
        return state.snake | state.wall_cells | food

    @cached_property
    def near_things(self) -> int:
        return widened(self.area)


def duration_of(scenes: Iterable[Scene]) -> float:
    """Returns the scenes' total duration in milliseconds."""
    return sum(scene.duration_ms for scene in scenes)


class Field:
    def __init__(self, board: Board) -> None:
        self.large_letters = board.large_letters
        self._scene_of_frame: dict[int, Scene] = {}
        self._backgrounds: dict[tuple[Cell, str, int], int | None] = {}
        self._drawn_in: dict[str, list[Scene]] = defaultdict(list)  # each phase
        self.scenes = self._cut_into_scenes(board)
        drawn = [scene for scene in self.scenes if scene.is_drawn]
        self.moving = [scene for scene in drawn if scene.state.is_moving]
        self.can_be_read = len(self.moving) >= FEWEST_SCENES
        self._origin = self._find_the_origin(board.state.size)
        for scene in self.scenes:
            scene.area = self.area(scene.things)
            scene.place = len(self._drawn_in[scene.state.phase])
            if scene.is_drawn:
                self._drawn_in[scene.state.phase].append(scene)

    def _cut_into_scenes(self, board: Board) -> list[Scene]:
        frames = board.frames
        starts = {i for i in range(len(frames)) if i == 0 or frames[i].state != frames[i - 1].state}
        times = [frame.ms for frame in frames]
        for press in board.presses:
            if press.switch in BUTTONS:  # a game may keep its walls, and only stop drawing them
                starts.add(bisect_right(times, press.ms))
        scenes = []
        for start, stop in pairwise(sorted(starts | {len(frames)})):
            if not frames[start].state.is_play:
                continue
            pictures = [frame.picture for frame in frames[start:stop]]
            is_stale = start > 0 and pictures[0] == frames[start - 1].picture
            is_drawn = len(pictures) > 1 or not is_stale
            if is_stale and is_drawn:
                del pictures[0]  # the state came first, and its picture a moment later
            end_ms = frames[stop].ms if stop < len(frames) else board.ms
            moment = Moment.at(board, stop - len(pictures))
            scene = Scene(moment, end_ms, [ink_of(picture) for picture in pictures], is_drawn)
            scenes.append(scene)
            self._scene_of_frame |= dict.fromkeys(range(start, stop), scene)
        return scenes

    def _find_the_origin(self, size: Cell) -> Cell:
        """Finds the top left pixel of a small field, as the one that best fits the changes seen."""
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
        """Returns the scene of a frame, or None if the snake is neither waiting nor moving."""
        return self._scene_of_frame.get(frame) if self.can_be_read else None

    def area(self, cells: Iterable[Cell]) -> int:
        return _area_from(self._origin, cells)

    def background(self, scene: Scene, cell: Cell) -> int:
        return self._background_if_seen(scene, cell) or 0

    def _background_if_seen(self, scene: Scene, cell: Cell) -> int | None:
        """Samples a cell's background, in the same phase if possible, since each may add words."""
        start = scene.place - scene.place % SCENES_A_BACKGROUND
        key = cell, scene.state.phase, start
        if key not in self._backgrounds:
            area = self.area([cell])
            alike = self._drawn_in[scene.state.phase]
            nearest_first = chain(reversed(alike[:start]), alike[start:], self.moving)
            empty = (other for other in nearest_first if not other.near_things & area)
            samples = Counter(other.inks[-1] & area for other in islice(empty, SAMPLES_COMPARED))
            self._backgrounds[key] = samples.most_common(1)[0][0] if samples else None
        return self._backgrounds[key]

    def may_be_covered(self, scene: Scene, cell: Cell) -> bool:
        """Whether other ink, such as the score, is near a cell. A sprite may pass beneath that."""
        return any(self._background_if_seen(scene, near) != 0 for near in around(cell))

    def stands_alone(self, scene: Scene, cell: Cell) -> bool:
        """Whether the ink around a cell ends there. If it runs on, it may be something else's."""
        ring = self.area(around(cell, reach=2) - around(cell))
        return not any(ink & ring for ink in scene.inks)

    def is_inked(self, scene: Scene, cell: Cell, empty_at: Scene | None = None) -> bool:
        """Whether a cell differs from its background in any of the scene's pictures."""
        area = self.area([cell])
        empty = self.background(empty_at or scene, cell)
        return any(ink & area != empty for ink in scene.inks)

    def shows_a_wall(self, scene: Scene, cells: Set[Cell], empty_at: Scene | None = None) -> bool:
        uncovered = cells - scene.state.snake - {scene.state.food}
        inked = [cell for cell in uncovered if self.is_inked(scene, cell, empty_at)]
        return len(inked) > SHARE_OF_A_WALL * len(uncovered)

    def gains_a_wall(self, before: Scene, scene: Scene) -> bool:
        """Whether walls appear between two scenes. Unerased walls would spoil the background."""
        cells = scene.state.wall_cells - scene.state.snake - before.state.snake
        change = scene.inks[-1] ^ before.inks[-1]
        changed = [cell for cell in cells if change & self.area([cell])]
        return len(changed) > SHARE_OF_A_WALL * len(cells)

    def sizes(self, scene: Scene, cells: Set[Cell], sides: Collection[Cell] = ()) -> list[Size]:
        """Returns the size of what is drawn on the cells, in each of the scene's pictures.

        The size includes ink that spills into the free cells beside them, towards `sides`.
        """
        beside = {(x + dx, y + dy) for x, y in cells for dx, dy in sides} - scene.things
        beside = set(filter(scene.state.has_cell, beside))  # a score may lie beyond the edge
        own_area = self.area(cells)
        whole_area = own_area | self.area(beside)
        empty = union(self.background(scene, cell) for cell in chain(cells, beside))
        sizes = []
        for ink in scene.inks:
            drawn = (ink & whole_area) ^ empty
            outline = bounds(drawn)
            sizes.append((outline.width, outline.height) if drawn & own_area else NOTHING)
        return sizes


def _area_from(origin: Cell, cells: Iterable[Cell]) -> int:
    left, top = origin
    area = 0
    for x, y in cells:
        area |= box(left + CELL * x, top + CELL * y, CELL, CELL)
    return area
