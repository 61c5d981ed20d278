"""The 16 rows of the marking scheme. Each plays, judges, and says what it saw."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from ..errors import Unexpected
from ..rig.player import Player, expect
from ..rig.sprites import COLUMNS, MOVES, ROWS, Cell, beside, size_of
from .tutor import Tutor
from .walls import check_wall_shapes

Play = Callable[[Tutor], str]
PANEL_ROOM = "PANEL_COLUMNS and PANEL_ROWS in firmware/field.py keep room for the panel."


@dataclass(frozen=True)
class Row:
    number: int
    level: int
    marks: int
    check: str
    places: tuple[str, ...]  # "file:function" in the firmware
    play: Play


SCHEME: list[Row] = []


def row(level: int, marks: int, check: str, *places: str) -> Callable[[Play], Play]:
    def add(play: Play) -> Play:
        SCHEME.append(Row(len(SCHEME) + 1, level, marks, check, places, play))
        return play

    return add


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.upper()))


def _run_straight(player: Player, direction: str, steps: int) -> None:
    at = min(player.screen.snake | {player.head}) if direction == "left" else player.head
    for _ in range(steps):
        at = beside(at, direction)
        expect(f"the head, going {direction}", at, player.step(direction).head)


def _eat_for_points(player: Player, points: int) -> str:
    for count in (1, 2, 3):
        expect(f"the score after {count} food", count * points, player.eat().score)
    return f"The score went 0, {points}, {2 * points}, {3 * points}."


def _food_places(player: Player, meals: int) -> list[Cell]:
    places: list[Cell] = []
    while len(places) < meals:
        lives = player.screen.lives
        try:
            screen = player.eat()
        except Unexpected:
            if not player.has_crashed(lives):
                raise
            player.wait_out_crash()  # a long snake can box itself in, which is no fault of the food
            continue
        if screen.find("food") & screen.covered:
            raise Unexpected("food clear of the score", f"one on it. {PANEL_ROOM}")
        snake = player.board.frames[-2].screen.snake  # it has grown, so it has left none of these
        expect("foods clear of the snake", 1, len(screen.find("food") - snake))
        places += screen.find("food")
    return places


def _a_life_is_lost(player: Player) -> str:
    player.wait_out_crash()
    expect("lives", 4, player.screen.lives)
    return "Lives went from 5 to 4."


def _with_walls(tutor: Tutor) -> Player:
    player = tutor.new_game()
    player.board.tap("sw3")
    if not player.screen.walls:
        raise Unexpected("walls after SW3", "none")
    player.board.run(600)
    return player


@row(
    1,
    1,
    "Name and number show for 2 seconds",
    "firmware/game.py:_welcome",
    "firmware/view/screens.py:welcome",
)
def welcome(tutor: Tutor) -> str:
    frames = tutor.plug_in().run(4000)
    words = " ".join(frames[0].screen.lines) if frames else ""
    if _letters(words) != _letters(tutor.entry.name + tutor.entry.number):
        raise Unexpected(f"{tutor.entry.name} {tutor.entry.number}", words or "no text")
    seconds = ((frames[1].ms if frames[1:] else 4000) - frames[0].ms) / 1000
    expect("seconds on the screen", 2.0, round(seconds, 1))
    return f"“{words}” showed for {seconds:.3f} s."


@row(1, 3, "Score and lives are in the top left corner", "firmware/view/picture.py:_draw_panel")
def panel(tutor: Tutor) -> str:
    player = tutor.new_game()
    expect("the score in the corner", 0, player.screen.score)
    expect("lives in the corner", 5, player.screen.lives)
    for label, reading in player.screen.labels.items():
        if (reading.score, reading.lives) != (None, None) and (label.x >= 30 or label.y >= 12):
            raise Unexpected("them in the top left corner", f"them at ({label.x}, {label.y})")
    player.walk_to({(5, 1)}, avoid=player.screen.find("food"))
    for _ in range(6):
        player.step("left" if player.direction != "right" else None)
        expect("heads, passing through", 1, len(player.screen.find("head")))
        expect("lives, with the snake passing through", 5, player.screen.lives)
    return "It showed a score of 0 and 5 lives, and stayed readable as the snake passed through."


@row(
    1,
    3,
    "The snake is 3 pixels wide and 2 sprites long; the food is 3×3",
    "firmware/snake.py:reset",
    "firmware/view/picture.py:_draw_body",
)
def sprites(tutor: Tutor) -> str:
    player = tutor.new_game(0)
    screen = player.screen
    expect("sprites on the field", ["body", "food", "head"], sorted(screen.cells.values()))
    for shape, name in player.board.artwork().sprites.items():
        if name in ("head", "body", "food"):
            width, height = size_of(shape)
            expect(f"the {name}'s size in pixels", "3×3", f"{width}×{height}")
    away = "up" if screen.food and screen.food[1] > player.head[1] else "down"
    for _ in range(2):
        expect("sprites in the moving snake", 2, len(player.step(away).snake))
    return "One head, one body segment and one food, each 3×3 pixels."


@row(
    1,
    3,
    "SW1 starts the snake that way, and it keeps moving",
    "firmware/game.py:_start",
    "firmware/game.py:_move",
)
def starting(tutor: Tutor) -> str:
    for direction in MOVES:
        player = tutor.new_game()
        expect("moves before a press", 0, len(player.board.run(300)))
        _run_straight(player, direction, 5)
    return "One tap of each direction, on four power-ups, gave five steps that way."


@row(1, 2, "Food adds 1 to the score", "firmware/game.py:_eat")
def scoring(tutor: Tutor) -> str:
    return _eat_for_points(tutor.new_game(0.8), 1)


@row(1, 3, "Food adds one sprite to the snake", "firmware/snake.py:advance")
def growing(tutor: Tutor) -> str:
    player = tutor.new_game(0.8)
    for length in (3, 4, 5):
        player.eat()
        expect("sprites in the snake", length, len(player.screen.snake))
    return "The snake went from 2 sprites to 3, 4 and 5."


@row(1, 3, "Eaten food comes back at a random, free place", "firmware/food.py:place_food")
def new_food(tutor: Tutor) -> str:
    places = _food_places(tutor.new_game(1), 60)  # until a careless food would land on the snake
    jumps = {((b[0] - a[0]) % COLUMNS, (b[1] - a[1]) % ROWS) for a, b in pairwise(places)}
    if min(len(jumps), len(set(places))) < 45 or _food_places(tutor.new_game(1), 3) == places[:3]:
        raise Unexpected("food in random places", f"a pattern: {places[:8]}")
    return f"60 foods took {len(set(places))} free places, and another power-up took others."


@row(1, 2, "Crossing itself costs a life", "firmware/snake.py:blocks", "firmware/game.py:_step")
def biting(tutor: Tutor) -> str:
    player = tutor.new_game(0.8)
    player.grow_to(5)
    player.board.turn_knob(0.2)
    player.circle()
    return _a_life_is_lost(player)


@row(
    2,
    3,
    "Steering opposite to the motion costs a life",
    "firmware/steering.py:reverses",
    "firmware/stick.py:presses",
)
def reversing(tutor: Tutor) -> str:
    for direction in MOVES:
        player = tutor.new_game()
        player.step(direction)
        player.step()
        player.reverse()
        expect(f"lives just after reversing from {direction}", 4, player.screen.lives)
        _a_life_is_lost(player)
    return "Lives went from 5 to 4 at once, in each of the four directions."


@row(
    2,
    3,
    "After a lost life the snake is 2 long and waits",
    "firmware/game.py:_new_life",
    "firmware/game.py:_die",
)
def new_life(tutor: Tutor) -> str:
    player = tutor.new_game(0.8)
    start = sorted(player.screen.snake)
    expect("sprites in the snake", 2, len(start))
    player.grow_to(4)
    for lives in (4, 3, 2, 1):
        player.lose_life()
        expect("lives", lives, player.screen.lives)
        expect("the new snake's cells", start, sorted(player.screen.snake))
        expect("moves before a press", 0, len(player.board.run(900)))
    player.lose_life()
    expect("“Game over” after the fifth life", True, player.screen.says("Game over"))
    return "It waited at the start, 2 long, after each of four lives. The fifth ended the game."


@row(2, 2, "Leaving by one edge enters by the opposite one", "firmware/field.py:cell_at")
def wrapping(tutor: Tutor) -> str:
    for direction in MOVES:
        player = tutor.new_game(0.9)
        x, y = player.head
        to_the_edge = {"up": y, "down": ROWS - y, "left": x, "right": COLUMNS - x}
        _run_straight(player, direction, to_the_edge[direction] + 3)
    return "The snake crossed each of the four edges, one cell a step."


@row(
    2,
    2,
    "The potentiometer sets the speed, playable at both ends",
    "drivers/potentiometer.py:percent",
    "main.py:play",
)
def speed(tutor: Tutor) -> str:
    player = tutor.new_game()
    periods = []
    for knob in (0, 0.5, 1):
        player.board.turn_knob(knob)
        player.eat()
        times = []
        for _ in range(4):
            player.step()
            times.append(player.board.frames[-1].ms)
        periods.append(round((times[-1] - times[0]) / 3))
    slow, middle, fast = periods
    seen = f"{slow}, {middle} and {fast} ms a step"
    if not (slow <= 600 and fast >= 60 and slow > 1.3 * middle > 1.3**2 * fast):
        raise Unexpected("clearly slow, middle and fast, all within 60 to 600 ms a step", seen)
    return f"The knob's low end, middle and high end gave {seen}. Food was eaten at each."


@row(
    3,
    3,
    "SW3 draws three or more straight walls from the edges",
    "firmware/walls.py:show",
    "firmware/walls.py:_pick",
)
def walls(tutor: Tutor) -> str:
    lengths = []
    for _ in range(5):
        screen = _with_walls(tutor).screen
        expect("marks that are neither a sprite nor a 1-pixel line", 0, len(screen.find("other")))
        expect("foods clear of the walls", 1, len(screen.find("food")))
        lengths += [
            3 * len(w) for w in check_wall_shapes(screen.find("across"), screen.find("down"))
        ]
    return (
        f"Five layouts had {len(lengths)} walls, 1 pixel wide and {min(lengths)} to "
        f"{max(lengths)} long, each with one end on an edge."
    )


@row(3, 2, "SW2 hides the walls", "firmware/game.py:_switch_walls", "firmware/walls.py:hide")
def hiding(tutor: Tutor) -> str:
    player = _with_walls(tutor)
    where_they_were = player.screen.walls
    player.board.tap("sw2")
    expect("wall cells after SW2", 0, len(player.screen.walls))
    player.board.run(600)
    player.walk_to(where_they_were)
    player.step()
    return "The walls went, and the snake passed where one had stood."


@row(3, 2, "With walls showing, food adds 2", "firmware/game.py:_eat")
def double_scoring(tutor: Tutor) -> str:
    player = _with_walls(tutor)
    player.board.turn_knob(0.8)
    return _eat_for_points(player, 2)


@row(3, 3, "Hitting a wall costs a life", "firmware/game.py:_step")
def hitting(tutor: Tutor) -> str:
    player = _with_walls(tutor)
    player.step(player.head_for_a_wall())
    return _a_life_is_lost(player)
