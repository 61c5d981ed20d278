"""Versions that break a requirement. Each has the rows that it fails."""

from versions.allowed import ALLOWED, FRAMED_END, HEARTS
from versions.edits import (
    GAME,
    PICTURE,
    SCREENS,
    added,
    after,
    every,
    fed,
    hidden,
    in_a_new_life,
    on_the_field,
    panel,
    rule,
    sprite,
    swap,
    words_for_a_panel,
)

SAFE = "        if self.safe_ms > 0:\n            return\n        self.lives -= 1"
GOLDEN_MEAL = "        self.score += 4 if self.score % 7 == 6 else POINTS_WITH"
LATE_NAME = '*((self._name, self._number) if game.age > 1900 else ("", "")))'
WALL_KEEPS_LENGTH = (
    added(GAME, "Game.hit = False")
    + swap(GAME, "axis[ahead]:\n", "axis[ahead]:\n            self.hit = True\n")
    + swap(GAME, "self.snake.reset(RIGHT)", "self.hit or self.snake.reset(RIGHT)")
    + in_a_new_life("self.hit = False")
)
WAITS = "game.phase == 'waiting'"

FAULTS = {
    "a short welcome": ({1}, rule("WELCOME_MS", 1500)),
    "a long welcome": ({1}, rule("WELCOME_MS", 5000)),
    "the wrong number": ({1}, swap(PICTURE, "self._name, self._number)", "self._name, '0')")),
    "no name, in a frame": (
        {1},
        swap(PICTURE, "self._name, self._number)", "'', self._number)")
        + after(SCREENS, "welcome", "this.rect(0, 0, 84, 48, 1)"),
    ),
    "a welcome wiped too soon": (
        {1},
        every(100)
        + after(PICTURE, "Picture.draw", "if 500 < then.age < 1990:\n    this._frame.fill(0)"),
    ),
    "three lives": ({2}, rule("LIVES", 3)),
    "a score one too high": ({2}, words_for_a_panel("{game.score + 1:02} ({game.lives})")),
    "a score of one digit": ({2}, words_for_a_panel("{game.score % 10} ({game.lives})")),
    "lives that never change": ({2}, words_for_a_panel("{game.score:02} (5)")),
    "no lives shown": ({2}, words_for_a_panel("{game.score:02}")),
    "hearts that never go": ({2}, HEARTS + swap(PICTURE, "range(game.lives)", "range(5)")),
    "a panel at the right": ({2, 7}, words_for_a_panel("{game.score:02} ({game.lives})", "60, 0")),
    "a panel at the bottom": ({2}, words_for_a_panel("{game.score:02} ({game.lives})", "0, 43")),
    "no panel": ({2}, panel("pass")),
    "no food at all": ({3}, swap(GAME, "self.food == NOWHERE or", "False and")),
    "no food drawn": ({3, 7}, hidden("frame.blit(FOOD,", "True")),
    "food of one pixel": ({3}, sprite("FOOD", "#")),
    "food of 2×2": ({3}, sprite("FOOD", "##", "##")),
    "food of 4×4": ({3}, sprite("FOOD", *["####"] * 4)),
    "a thin body": ({3}, sprite("BODY", "###", "#.#")),
    "a fat snake": ({3}, sprite("BODY", *["####"] * 4) + sprite("HEAD", *["####"] * 4)),
    "no head drawn": ({3}, hidden("frame.blit(HEAD,")),
    "no body drawn": ({3, 6}, hidden("_draw_body(frame,")),
    "a trail never wiped": (
        {3, 13, 14},
        swap(PICTURE, "    frame.fill(0)\n", "    game.phase == 'moving' or frame.fill(0)\n"),
    ),
    "three long": ({3, 10}, rule("START_LENGTH", 3)),
    "one step and no more": ({4}, swap("main.py", "PERIODS[knob]", "10**6")),
    "always to the right": ({4}, swap(GAME, "self._step(direction)", "self._step(RIGHT)")),
    "a start to the left that kills": (
        {4},
        swap(GAME, "self.snake.reset(LEFT)", "return self._crash()"),
    ),
    "no steering": ({4}, added("firmware/steering.py", "Steering.queue = lambda *_: None")),
    "a picture that stands still": (
        {4},
        swap(GAME, "self._changed = True\n            if eats", "if eats"),
    ),
    "two points": ({5}, rule("POINTS", 2)),
    "no points": ({5}, rule("POINTS", 0)),
    "food that cannot be eaten": ({5, 6, 7, 15}, swap(GAME, "ahead == self.food", "False")),
    "no growth": ({6}, swap(GAME, "grow=eats", "grow=False")),
    "growth that is not drawn": (
        {6},
        swap(
            PICTURE,
            "        frame.blit(BODY",
            "        NEXT[arrow][cell] != snake.head or frame.blit(BODY",
        ),
    ),
    "food in a pattern": ({7}, swap("firmware/food.py", "randrange(len(hat))", "len(hat) // 3")),
    "food on the snake": ({7}, swap("firmware/food.py", "snake[cell] or ", "")),
    "food on a wall": ({7}, swap("firmware/food.py", " or walls[cell]", "")),
    "food on the score": ({7}, swap("firmware/food.py", " if not IN_PANEL[cell]", "")),
    "a panel with no room": (
        {2, 7},
        words_for_a_panel("Score {game.score:02} and lives {game.lives}"),
    ),
    "only the first food drawn": ({7}, hidden("frame.blit(FOOD,", "game.score > 4")),
    "no bite": ({8}, added("firmware/snake.py", "Snake.blocks = lambda *_: False")),
    "no reversal": ({9}, added("firmware/steering.py", "Steering.reverses = lambda *_: False")),
    "every press starts the snake again": (
        {9},
        swap(
            GAME,
            "if self.phase == WAITING:\n            self._start",
            "if True:\n            self._start",
        ),
    ),
    "no life lost": ({8, 9, 16}, swap(GAME, "self.lives -= 1", "pass")),
    "a new life as long as the old": (
        {4, 10},
        swap(
            GAME,
            "        self.snake.reset(RIGHT)\n",
            "        self.lives < 5 or self.snake.reset(RIGHT)\n",
        ),
    ),
    "a new life that does not wait": (
        {10},
        after(GAME, "Game._new_life", "this.lives < 5 and this._enter(MOVING)"),
    ),
    "no end": ({10}, swap(GAME, "elif self.lives:", "elif True:")),
    "no words at the end": ({10}, swap(PICTURE, '"Game over"', '""')),
    "other words at the end": ({10}, FRAMED_END + swap(PICTURE, '"Game over"', '"You lose"')),
    "a deadly edge": (
        {11},
        swap(
            GAME,
            "if self.snake.blocks(ahead)",
            "if abs(ahead - self.snake.head) > 28 or self.snake.blocks(ahead)",
        ),
    ),
    "a wrap that slips a row": (
        {11},
        swap(
            "firmware/field.py", "(y % ROWS) * COLUMNS + (x % COLUMNS)", "(y * COLUMNS + x) % CELLS"
        ),
    ),
    "a dead knob": ({12}, swap("main.py", "PERIODS[knob]", "179")),
    "a knob that dies with the first life": (
        {12},
        swap("main.py", "PERIODS[knob]", "PERIODS[knob if self.game.lives == 5 else 50]"),
    ),
    "no walls": ({13}, fed("then & ~SW3")),
    "two walls": ({13}, swap("firmware/walls.py", "lanes in plan:", "lanes in plan[:2]:")),
    "short walls": ({13}, swap("firmware/walls.py", "SHORTEST = 4", "SHORTEST = 2")),
    "walls off the edge": (
        {13},
        swap("firmware/walls.py", "lane[:length]", "lane[1 : 1 + length]"),
    ),
    "no walls drawn": ({13}, swap(PICTURE, "in game.walls.lines:", "in []:")),
    "walls drawn too short, inside a border": (
        {13},
        swap(PICTURE, "y + 1, len(wall) * SIZE", "y + 1, len(wall) * 2") + ALLOWED["a border"],
    ),
    "thick walls": (
        {13},
        after(PICTURE, "_draw_wall", "for cell in then:\n    this.blit(HEAD, *_corner(cell))"),
    ),
    "walls drawn too long": ({3, 13}, swap(PICTURE, "len(wall) * SIZE", "84")),
    "SW2 does nothing": ({14}, fed("then & ~SW2")),
    "hidden walls still drawn": (
        {14},
        added(PICTURE, "kept = []")
        + on_the_field(
            "kept[:] = game.walls.lines or kept\nfor wall in kept:\n    _draw_wall(frame, wall)"
        ),
    ),
    "no bonus": ({15}, rule("POINTS_WITH_WALLS", 1)),
    "a bonus that is not shown": (
        {2},
        words_for_a_panel(
            "{sum(map(bool, game.snake.trail)) - 2 if game.walls.lines else game.score:02}"
            " ({game.lives})"
        ),
    ),
    "harmless walls": ({16}, swap(GAME, "self.walls.axis[ahead]", "False")),
    "the name only at the end of the welcome": (
        {1},
        every(20) + swap(PICTURE, "self._name, self._number)", LATE_NAME),
    ),
    "no score in a second game": (
        {2},
        swap(
            PICTURE, "{game.score:02}", "{0 if game.best and not game.new_best else game.score:02}"
        ),
    ),
    "three lives in a second game": (
        {2},
        swap(GAME, "self.lives = LIVES", "self.lives = 3 if self.best else LIVES"),
    ),
    "no growth among walls": ({6}, swap(GAME, "grow=eats", "grow=eats and not self.walls.lines")),
    "no growth beyond 20": (
        {6},
        swap(GAME, "grow=eats", "grow=eats and self.score < 18"),
    ),
    "the same foods at each power-up": (
        {7},
        swap("main.py", "    app = App()", "    random.seed(1)\n    app = App()"),
    ),
    "food only in the top half": (
        {7},
        swap("firmware/food.py", "randrange(len(hat))", "randrange(len(hat) // 2)"),
    ),
    "no bite among walls": (
        {8},
        swap(GAME, "self.snake.blocks(ahead)", "self.snake.blocks(ahead) and not self.walls.lines"),
    ),
    "no reversal going left": (
        {9},
        swap(
            "firmware/steering.py",
            "return not self.waiting",
            "return moving != 4 and not self.waiting",
        ),
    ),
    "two lives lost": ({8, 9, 10, 16}, swap(GAME, "self.lives -= 1", "self.lives -= 2")),
    "a wall leaves the snake its length": ({4, 10}, WALL_KEEPS_LENGTH),
    "no words after a new best": (
        {10},
        swap(PICTURE, '"Game over"', '"" if game.new_best else "Game over"'),
    ),
    "a deadly edge among walls": (
        {11},
        swap(
            GAME,
            "if self.walls.axis[ahead]",
            "if self.walls.axis[ahead] or self.walls.lines and ahead - self.snake.head > 400",
        ),
    ),
    "a wall that stops the snake for free": (
        {16},
        swap(GAME, "axis[ahead]:\n            self._crash()", "axis[ahead]:\n            pass"),
    ),
    "harmless upright walls": (
        {16},
        swap(
            GAME,
            "self.walls.axis[ahead]",
            "self.walls.axis[ahead] and "
            "self.walls.axis[NEXT[LEFT][ahead]] | self.walls.axis[NEXT[RIGHT][ahead]]",
        ),
    ),
    "a new life somewhere else": (
        {10},
        (
            after(
                GAME,
                "Game._new_life",
                "for _ in range(5 - this.lives):\n    this.snake.advance(2, False)",
            )
        ),
    ),
    "a new life that is safe for a moment": (
        {9},
        (
            added(GAME, "Game.safe_ms = 0")
            + in_a_new_life("self.safe_ms = 2000 if self.lives < LIVES else 0")
            + swap(
                GAME, "late = self._clock", "self.safe_ms -= elapsed\n        late = self._clock"
            )
            + swap(GAME, "        self.lives -= 1", SAFE)
        ),
    ),
    "golden food": (
        {5, 15},
        (
            swap(GAME, "        self.score += POINTS_WITH", GOLDEN_MEAL)
            + swap(PICTURE, "frame.blit(FOOD,", "frame.blit(HEAD if game.score % 7 == 6 else FOOD,")
        ),
    ),
    "nothing drawn while it waits": (
        {3},
        hidden("_draw_body(frame,", WAITS)
        + hidden("frame.blit(HEAD,", WAITS)
        + hidden("frame.blit(FOOD,", WAITS),
    ),
    "no snake while a later life waits": (
        {3},
        hidden("frame.blit(HEAD,", f"{WAITS} and game.lives < 5"),
    ),
    "no snake going left": ({3}, hidden("frame.blit(HEAD,", "game.snake.direction() == LEFT")),
    "no panel while it waits": (
        {2},
        swap(PICTURE, "    _draw_panel(frame, game)", f"    {WAITS} or _draw_panel(frame, game)"),
    ),
    "no reversal early in a life": (
        {9},
        every(10**6)
        + in_a_new_life("self.born = self.age")
        + swap(
            GAME,
            "if self._steering.reverses",
            "if self.age > self.born + 2500 and self._steering.reverses",
        ),
    ),
    "death a step late, inside the wall": (
        {16},
        swap(GAME, "axis[ahead]", "axis[self.snake.head]"),
    ),
    "a turn that outlives its life": ({4}, swap(GAME, "self._steering.clear()", "pass")),
    "SW2 only on the move": (
        {14},
        swap(GAME, "pressed & SW2 and", "pressed & SW2 and self.phase == MOVING and"),
    ),
    "SW3 only on the move": (
        {13},
        swap(GAME, "pressed & SW3 and", "pressed & SW3 and self.phase == MOVING and"),
    ),
    "a sixth life": ({10}, swap(GAME, "elif self.lives:", "elif self.lives >= 0:")),
    "an end with a life left": ({10}, swap(GAME, "elif self.lives:", "elif self.lives > 1:")),
}
