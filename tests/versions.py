"""Students' versions of the game: edits that the brief allows, and faults that it does not.

Each is a list of (file, old text, new text). With no old text, the new is added to the end.
"""

import textwrap

import pytest

from assignment import with_the_assignments_numbers
from checkout import board_files

PICTURE, SCREENS = "firmware/view/picture.py", "firmware/view/screens.py"
FONT, GAME = "firmware/view/font.py", "firmware/game.py"


def edited(edits):
    files = with_the_assignments_numbers(board_files())
    for path, old, new in edits:
        text = files[path].decode().replace("\r\n", "\n")
        if old not in text:
            pytest.skip(f"this edits a line that {path} no longer has: {old}")
        files[path] = (text.replace(old, new) if old else f"{text}\n{new}\n").encode()
    return files


def added(path, code):
    return [(path, "", textwrap.dedent(code))]


def swap(path, old, new):
    return [(path, old, new)]


def rule(name, value):
    return added("firmware/rules.py", f"{name} = {value}")


def after(path, function, code, before="pass"):
    """`code` runs after the function, whose first two arguments it has as `this` and `then`."""
    body = textwrap.indent(textwrap.dedent(code).strip(), "        ")
    return added(
        path,
        f"def wrap(real):\n    def new(this, *rest):\n        then = rest and rest[0]\n"
        f"        {before}\n        result = real(this, *rest)\n{body}\n        return result\n"
        f"    return new\n{function} = wrap({function})",
    )


def on_the_field(code):
    """It has `frame` and `game`."""
    return after(
        PICTURE, "_draw_field", "frame, game = this, then\n" + textwrap.dedent(code).strip()
    )


def panel(code):
    body = textwrap.indent(textwrap.dedent(code).strip(), "    ")
    return added(PICTURE, f"def _draw_panel(frame, game):\n{body}")


def words_for_a_panel(text, place="0, 0"):
    return panel(f'_draw_words(frame, f"{text}", {place})')


def room(columns, rows):
    return swap("firmware/field.py", "PANEL_COLUMNS = 10", f"PANEL_COLUMNS = {columns}") + swap(
        "firmware/field.py", "PANEL_ROWS = 2", f"PANEL_ROWS = {rows}"
    )


def sprite(name, *rows):
    value = f"font.sprite({rows})"
    return added(
        PICTURE, f"{name} = {f'dict.fromkeys(BODY, {value})' if name == 'BODY' else value}"
    )


def every(ms):
    """The game counts its age, and is drawn again that often."""
    return added(GAME, "Game.age = 0") + after(
        GAME, "Game.update", f"this.age += rest[1]\nresult = result or this.age % {ms} < rest[1]"
    )


def a_phase_before_the_game(name, is_over):
    return swap(
        GAME,
        "WELCOME_MS:\n            self._enter(WAITING)",
        f"WELCOME_MS:\n            self._enter({name!r})",
    ) + after(
        GAME,
        "Game.update",
        f"""
        if this.phase == {name!r}:
            this._clock += rest[1]
            if {is_over}:
                this._enter(WAITING)
                result = True
        """,
    )


HEARTS = panel("""
    _draw_words(frame, f"{game.score:02}", 0, 0)
    for n in range(game.lives):
        frame.blit(font.sprite(("#.#", "###", ".#.")), 9 + 4 * n, 1)
""")
LARGE_PANEL = room(16, 3) + panel("""
    frame.fill_rect(0, 0, 48, 9, 0)
    frame.text(f"{game.score:02} ({game.lives})", 0, 0, 1)
""")
DARK = swap("drivers/pcd8544.py", "MODE = const(0x0C)", "MODE = const(0x0D)")
TAIL = on_the_field("""
    if game.snake.tail // COLUMNS > 1:
        frame.blit(font.sprite(("...", ".#.", "...")), *_corner(game.snake.tail))
""")
TITLE = after(SCREENS, "welcome", 'font.draw(this, "SNAKE", 32, 1)')
FRAMED_END = after(SCREENS, "ending", "this.rect(0, 0, 84, 48, 1)")
KNOB_REVERSED = swap("main.py", "PERIODS[knob]", "PERIODS[100 - knob]")
SLOW_DEATH = swap(GAME, "DYING_MS = 500", "DYING_MS = 1500")
FOURTH_WALL = swap(
    "firmware/walls.py",
    "[ACROSS, UPRIGHT, ACROSS + UPRIGHT]",
    "[ACROSS, UPRIGHT, UPRIGHT, ACROSS + UPRIGHT]",
)
MOVING_WELCOME = every(40) + after(
    PICTURE,
    "Picture.draw",
    "if then.phase == WELCOME:\n    this._frame.fill_rect(then.age // 25, 44, 9, 3, 1)",
)
BOLD = swap(
    SCREENS,
    "            frame.text(text, (WIDTH - len(text) * LETTER) // 2, y, 1)",
    "            for x in (0, 1):\n                frame.text(text, x + 2, y + x, 1)",
)

FIXED_WALLS = added(
    "firmware/walls.py",
    """
    def show(self, snake, food):
        self.hide()
        self.add(HORIZONTAL, cell_at(0, 12), 7)
        self.add(VERTICAL, cell_at(20, 0), 5)
        self.add(HORIZONTAL, cell_at(21, 13), 7)
    Walls.show = show
    """,
)
KEPT_WALLS = (
    FIXED_WALLS
    + added(
        "firmware/walls.py",
        """
        def hide(self):
            self.axis[:] = bytes(CELLS)
            self.lines = []
            self.add(HORIZONTAL, cell_at(0, 12), 7)
            self.add(VERTICAL, cell_at(20, 0), 5)
            self.add(HORIZONTAL, cell_at(21, 13), 7)
            self.visible = False
        def show(self, snake, food):
            self.visible = True
        Walls.hide = hide
        Walls.show = show
        """,
    )
    + swap(GAME, "and self.walls.lines", "and self.walls.visible")
    + swap(GAME, "not self.walls.lines", "not self.walls.visible")
    + swap(GAME, "if self.walls.lines", "if self.walls.visible")
    + swap(GAME, "if self.walls.axis[ahead]", "if self.walls.visible and self.walls.axis[ahead]")
    + swap(PICTURE, "in game.walls.lines:", "in game.walls.lines if game.walls.visible else []:")
)
NEXT_LEVEL = """            if eats:
                self._eat()
                if self.score % 5 == 0:
                    self._enter("level")"""
END_OF_THE_BANNER = """
if this.phase == "level":
    this._clock += rest[1]
    if this._clock > 1000:
        this._enter(MOVING)
        result = True
"""
BONUS = """grow=eats or ahead == self.bonus)
            if ahead == self.bonus and not eats:
                self.score += 4"""
DRAW_THE_BONUS = """    if game.bonus > 0:
        frame.blit(font.sprite(("#.#", ".#.", "#.#")), *_corner(game.bonus))
    _draw_body(frame, game.snake)"""
FROZEN = "        self._clock += 0 if self.frozen else elapsed\n        late"
SAFE = "        if self.safe_ms > 0:\n            return\n        self.lives -= 1"
GOLDEN_MEAL = "        self.score += 4 if self.score % 7 == 6 else POINTS_WITH"


def in_a_new_life(line):
    return swap(GAME, "self._steering.clear()", f"self._steering.clear()\n        {line}")


def renamed(**new_names):
    """Each phase's constant and its text, wherever the engine and the picture have them."""
    edits = []
    for old, new in new_names.items():
        edits += swap(GAME, f'"{old.lower().replace("_", " ")}"', f'"{new.lower()}"')
        for path in (GAME, PICTURE):
            if old in board_files()[path].decode():
                edits += swap(path, old, new)
    return edits + added("firmware/rules.py", "INTRO_MS = WELCOME_MS")


ALLOWED = {
    "a title on the welcome": TITLE,
    "a frame round the end": FRAMED_END,
    "the knob the other way round": KNOB_REVERSED,
    "a tail of its own": TAIL,
    "every segment a head": swap(PICTURE, "BODY[arrow]", "HEAD"),
    "hearts": HEARTS,
    "a large panel": LARGE_PANEL,
    "a slow death": SLOW_DEATH,
    "light on dark": DARK,
    "a moving welcome": MOVING_WELCOME,
    "a name typed out": every(40)
    + swap(PICTURE, "self._name, self._number)", "self._name[: game.age // 90], self._number)"),
    "a wavy name": added(
        SCREENS,
        """
        def welcome(frame, name, number):
            frame.fill(0)
            for n, letter in enumerate(name):
                frame.text(letter, 4 + 8 * n, 10 + n % 3, 1)
            font.draw(frame, number, 50, 40)
        """,
    ),
    "a splash before the name": swap(
        "main.py",
        "    app = App()\n",
        "    app = App()\n    screens.message(app.display.frame, ['Snake!'])\n"
        "    app.display.show()\n    time.sleep(1.5)\n",
    ),
    "a countdown": a_phase_before_the_game("countdown", "this._clock > 3000"),
    "a title that waits for centre": a_phase_before_the_game("title", "then & CENTRE"),
    "game over at twice the size": added(
        SCREENS,
        """
        def ending(frame, title, best, is_new):
            import framebuf
            small = FrameBuffer(bytearray(64), 32, 16, framebuf.MONO_VLSB)
            for n, word in enumerate(title.upper().split()):
                small.text(word, 0, 8 * n, 1)
            frame.fill(1)
            for n in range(512):
                if small.pixel(n % 32, n // 32):
                    frame.fill_rect(10 + n % 32 * 2, 10 + n // 32 * 2, 2, 2, 0)
        """,
    ),
    "game over on the field": swap(
        PICTURE,
        "screens.ending(self._frame, title, game.best, game.new_best)",
        "_draw_field(self._frame, game)\n            _draw_words(self._frame, title, 24, 20)",
    ),
    "food like the head": added(PICTURE, "FOOD = HEAD"),
    "food that blinks": every(100)
    + swap(
        PICTURE, "    frame.blit(FOOD,", "    if game.age // 300 % 2:\n        frame.blit(FOOD,"
    ),
    "a tongue": on_the_field("""
        x, y = _corner(NEXT[game.snake.direction()][game.snake.head])
        frame.pixel(x + 1, y + 1, 1)
    """),
    "a border": on_the_field("frame.rect(0, 0, 84, 48, 1)"),
    "a dotted field": swap(
        PICTURE,
        "    frame.fill(0)\n",
        "    frame.fill(0)\n    for n in range(112):\n"
        "        frame.pixel(n % 14 * 6 + 1, n // 14 * 6 + 1, 1)\n",
    ),
    "dashed walls": after(
        PICTURE,
        "_draw_wall",
        "for cell in then:\n    this.pixel(*[n + 1 for n in _corner(cell)], 0)",
    ),
    "a bar above a smaller field": swap("firmware/field.py", "\nROWS = 16", "\nROWS = 14")
    + swap(PICTURE, "cell // COLUMNS * SIZE", "cell // COLUMNS * SIZE + 6")
    + words_for_a_panel("SCORE {game.score} LIVES {game.lives}"),
    "a light panel on a dark box": panel("""
        frame.fill_rect(0, 0, 30, 6, 0)
        font.draw(frame, f"{game.score}:{game.lives}", 1, 0)
        for n in range(120):
            frame.pixel(n % 20, n // 20, not frame.pixel(n % 20, n // 20))
    """),
    "a panel of two lines": room(12, 4)
    + panel("""
        _draw_words(frame, f"Score {game.score}", 0, 0)
        _draw_words(frame, f"Lives {game.lives}", 0, 6)
    """),
    "a clock in the other corner": every(250)
    + on_the_field("font.draw(frame, str(game.age // 1000), 72, 0)"),
    "digits of its own": swap(FONT, "### .#. ### ### #.# ###", ".#. .#. ##. ##. #.# ###"),
    "a flash at a crash": on_the_field("if game.phase == DYING and game.blink:\n    frame.fill(1)"),
    "no pause at a crash": swap(GAME, "DYING_MS = 500", "DYING_MS = 0"),
    "a crash that waits for centre": swap(GAME, "DYING_MS = 500", "DYING_MS = 100_000")
    + after(
        GAME, "Game.update", "if this.phase == DYING and then & CENTRE:\n    this._clock = DYING_MS"
    ),
    "a new life somewhere else": after(
        GAME, "Game._new_life", "for _ in range(5 - this.lives):\n    this.snake.advance(2, False)"
    ),
    "a score for each life": swap(
        GAME,
        "        self._steering.clear()",
        "        self._steering.clear()\n        self.score = 0",
    ),
    "faster with each meal": swap(
        "main.py", "PERIODS[knob]", "max(60, PERIODS[knob] - 3 * self.game.score)"
    ),
    "a beep that sleeps": after(
        GAME, "Game._eat", "pass", before="__import__('time').sleep_ms(120)"
    ),
    "a rock": swap(
        GAME, "if self.snake.blocks(ahead)", "if ahead == 301 or self.snake.blocks(ahead)"
    )
    + swap("firmware/food.py", "if not IN_PANEL[cell]", "if not IN_PANEL[cell] and cell != 301")
    + on_the_field("frame.blit(HEAD, *_corner(301))"),
    "a fourth wall": FOURTH_WALL,
    "SW3 toggles": swap(GAME, "pressed & SW2 and", "pressed & (SW2 | SW3) and"),
    "drawn on every pass": after(GAME, "Game.update", "result = True"),
    "a global": added(GAME, "games = []")
    + after(
        GAME,
        "Game.update",
        "if this not in games:\n    games.append(this)\n    this.lives += len(games) - 1",
    ),
    "other names": swap(PICTURE, "font.", "letters.")
    + swap(PICTURE, "import font,", "import font as letters,")
    + [(PICTURE, name, f"MY_{name}") for name in ("HEAD", "BODY", "FOOD")]
    + swap(GAME, '"moving"', '"slithering"'),
    "a slower slow end and a faster fast end": rule("SLOWEST_MS", 800) + rule("FASTEST_MS", 50),
    "another start": rule("START_COLUMN", 20) + rule("START_ROW", 4),
    "walls that go with a life": in_a_new_life("self.walls.hide()"),
    "the same walls every time": FIXED_WALLS,
    "walls that cross, touch and pass under the panel": FIXED_WALLS
    + swap("firmware/walls.py", "cell_at(20, 0), 5", "cell_at(6, 8), 8")
    + swap("firmware/walls.py", "cell_at(21, 13), 7", "cell_at(0, 1), 9"),
    "walls that are kept while hidden": KEPT_WALLS,
    "one phase renamed": renamed(WAITING="READY"),
    "every phase renamed": renamed(
        WELCOME="INTRO", WAITING="READY", MOVING="RUNNING", DYING="OUCH", GAME_OVER="THE_END"
    ),
    "no pause": swap(GAME, "elif pressed & CENTRE:", "elif False:"),
    "a pause that is no phase": added(GAME, "Game.frozen = False")
    + swap(
        GAME,
        "self._pause_or_resume()",
        "self.frozen = not self.frozen",
    )
    + swap(GAME, "        self._clock += elapsed\n        late", FROZEN),
    "a turn that steps at once": swap(
        GAME,
        "queue(pressed, moving)",
        "queue(pressed, moving)\n                self._clock += 1000 * len(self._steering.waiting)",
    ),
    "a first step that waits for its time": swap(
        GAME, "    self._step(direction)", "    self._steering.waiting.append(direction)"
    ),
    "a best score in the other corner": on_the_field("_draw_words(frame, f'HI {game.best}', 62, 0)")
    + swap("firmware/food.py", "if not IN_PANEL[cell]", "if cell >= 56"),
    "a pause that ends slowly": after(
        GAME, "Game._pause_or_resume", "if this.phase == MOVING:\n    this._clock = -1500"
    ),
    "SW3 starts the snake again": swap(
        GAME, "self.walls.show(", "self._new_life()\n            self.walls.show("
    ),
    "SW3 pauses": swap(
        GAME,
        "self.walls.show(",
        "self.phase == MOVING and self._enter(PAUSED)\n            self.walls.show(",
    ),
    "no queue of turns": swap(
        "firmware/steering.py", "len(self.waiting) < MOST_WAITING", "not self.waiting"
    ),
    "a new life that is safe for a moment": added(GAME, "Game.safe_ms = 0")
    + in_a_new_life("self.safe_ms = 2000 if self.lives < LIVES else 0")
    + swap(GAME, "late = self._clock", "self.safe_ms -= elapsed\n        late = self._clock")
    + swap(GAME, "        self.lives -= 1", SAFE),
    "no way to start again": swap(GAME, "in ENDED and pressed & CENTRE", "in ENDED and False"),
    "golden food": swap(GAME, "        self.score += POINTS_WITH", GOLDEN_MEAL)
    + swap(PICTURE, "frame.blit(FOOD,", "frame.blit(HEAD if game.score % 7 == 6 else FOOD,"),
    "growth a step after the meal": added(GAME, "Game.owed = False")
    + swap(GAME, "grow=eats)", "grow=self.owed)\n            self.owed = eats")
    + in_a_new_life("self.owed = False"),
    "levels with a banner": swap(
        GAME, "            if eats:\n                self._eat()", NEXT_LEVEL
    )
    + after(GAME, "Game.update", END_OF_THE_BANNER)
    + on_the_field("if game.phase == 'level':\n    screens.message(frame, ['Next level'])"),
    "a bonus that comes and goes": swap(GAME, "grow=eats)", BONUS)
    + added(GAME, "Game.bonus = property(lambda game: 300 if game.score % 8 > 3 else -1)")
    + swap(PICTURE, "    _draw_body(frame, game.snake)", DRAW_THE_BONUS),
    "walls that come by themselves": after(
        GAME,
        "Game._eat",
        "if this.score == 6 and not this.walls.lines:\n    this.walls.show(this.snake, this.food)",
    ),
    "walls from the start": after(GAME, "Game._new_game", "this.walls.show(this.snake, this.food)"),
    "a win at 20": swap(GAME, "if self.food == NOWHERE:", "if self.score >= 20:"),
    "a pause that can restart the game": after(
        GAME, "Game.update", "if this.phase == PAUSED and then & SW2:\n    this._new_game()"
    ),
    "a prompt while the snake waits": on_the_field(
        "if game.phase == 'waiting':\n    _draw_words(frame, 'PUSH THE STICK', 14, 34)"
    ),
    "a life for every tenth point": after(
        GAME, "Game._eat", "if this.score % 10 == 0 and this.lives < LIVES:\n    this.lives += 1"
    ),
    "food seeded by the first press": after(
        GAME, "Game._start", "__import__('random').seed(__import__('time').ticks_ms())"
    ),
}
RESTYLED = DARK + HEARTS + TAIL + TITLE + FRAMED_END + KNOB_REVERSED + SLOW_DEATH + FOURTH_WALL


def fed(presses):
    return after(GAME, "Game.update", "pass", before=f"rest = ({presses},) + rest[1:]")


def hidden(what, when="True"):
    return swap(PICTURE, f"    {what}", f"    ({when}) or {what}")


LATE_NAME = '*((self._name, self._number) if game.age > 1900 else ("", "")))'
WALL_KEEPS_LENGTH = (
    added(GAME, "Game.hit = False")
    + swap(GAME, "axis[ahead]:\n", "axis[ahead]:\n            self.hit = True\n")
    + swap(GAME, "self.snake.reset(RIGHT)", "self.hit or self.snake.reset(RIGHT)")
    + in_a_new_life("self.hit = False")
)

# Each has the rows that it fails.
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
    "a panel at the bottom": ({2, 7}, words_for_a_panel("{game.score:02} ({game.lives})", "0, 43")),
    "no panel": ({2}, panel("pass")),
    "no food at all": ({3}, swap(GAME, "self.food == NOWHERE or", "False and")),
    "no food drawn": ({3}, hidden("frame.blit(FOOD,", "True")),
    "food of one pixel": ({3}, sprite("FOOD", "#")),
    "food of 2×2": ({3}, sprite("FOOD", "##", "##")),
    "food of 4×4": ({3}, sprite("FOOD", *["####"] * 4)),
    "a thin body": ({3}, sprite("BODY", "###", "#.#")),
    "a fat snake": ({3}, sprite("BODY", *["####"] * 4) + sprite("HEAD", *["####"] * 4)),
    "no head drawn": ({3}, hidden("frame.blit(HEAD,")),
    "no body drawn": ({3}, hidden("_draw_body(frame,")),
    "a trail never wiped": (
        {3},
        swap(PICTURE, "    frame.fill(0)\n", "    game.phase == 'moving' or frame.fill(0)\n"),
    ),
    "three long": ({3, 10}, rule("START_LENGTH", 3)),
    "one step and no more": ({4}, swap("main.py", "PERIODS[knob]", "10**6")),
    "always to the right": ({4}, swap(GAME, "self._step(direction)", "self._step(RIGHT)")),
    "a start to the left that kills": (
        {4},
        swap(GAME, "self.snake.reset(LEFT)", "return self._crash()"),
    ),
    "SW3 costs a life": (
        {4},
        swap(
            GAME,
            "self.walls.show(self.snake, self.food)",
            "self.walls.show(self.snake, self.food); self.phase == MOVING and self._crash()",
        ),
    ),
    "no steering": ({4}, added("firmware/steering.py", "Steering.queue = lambda *_: None")),
    "a picture that stands still": (
        {4},
        swap(GAME, "self._changed = True\n            if eats", "if eats"),
    ),
    "two points": ({5}, rule("POINTS", 2)),
    "no points": ({5}, rule("POINTS", 0)),
    "SW2 wipes the score": (
        {5},
        after(GAME, "Game._switch_walls", "if then & SW2:\n    this.score = 0"),
    ),
    "food that cannot be eaten": ({5}, swap(GAME, "ahead == self.food", "False")),
    "a meal at every step": ({5}, swap(GAME, "            if eats:", "            if True:")),
    "a win at every meal": ({7}, swap(GAME, "if self.food == NOWHERE:", "if True:")),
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
        {4, 9},
        swap(
            GAME,
            "if self.phase == WAITING:\n            self._start",
            "if True:\n            self._start",
        ),
    ),
    "a left turn that jumps to the start": (
        {4},
        swap(
            GAME,
            "self._steering.queue(",
            "self._start(LEFT) if pressed == LEFT != moving else self._steering.queue(",
        ),
    ),
    "no life lost": ({8, 9, 16}, swap(GAME, "self.lives -= 1", "pass")),
    "a new life as long as the old": (
        {10},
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
    "far too fast": ({12}, rule("FASTEST_MS", 20)),
    "far too slow": ({12}, rule("SLOWEST_MS", 3000)),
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
    "walls drawn too long": ({13}, swap(PICTURE, "len(wall) * SIZE", "84")),
    "SW2 does nothing": ({14}, fed("then & ~SW2")),
    "hidden walls kill": ({14}, swap("firmware/walls.py", "        self.axis[:] = EMPTY\n", "")),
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
    "a wall leaves the snake its length": ({3, 10}, WALL_KEEPS_LENGTH),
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
    "a speed that runs away": (
        {12},
        swap(GAME, "late = self._clock", "period -= self.score * 4\n        late = self._clock"),
    ),
    "unseen walls after a lost life": ({13}, in_a_new_life("self.walls.lines = []")),
    "a wall that stops the snake for free": (
        {16},
        swap(GAME, "axis[ahead]:\n            self._crash()", "axis[ahead]:\n            pass"),
    ),
    "harmless upright walls": (
        {16},
        swap(GAME, "self.walls.axis[ahead]", "self.walls.axis[ahead] > VERTICAL"),
    ),
}
# Each has the file and the text of the line that is to blame.
CRASHES = {
    "at a meal": (GAME, "1 / 0", swap(GAME, "            self._eat()", "            1 / 0")),
    "for want of a name": (
        PICTURE,
        "game.score",
        swap(GAME, "        self.score = 0\n", ""),
    ),
    "on pause": (PICTURE, '"PAUSED"', swap(PICTURE, "59, away_from_the_food", "59")),
    "at SW2 with no walls": (
        GAME,
        "lines[-1]",
        swap(GAME, "SW2 and self.walls.lines", "SW2 and self.walls.lines[-1]"),
    ),
    "in a second game": (
        GAME,
        "self.begin()",
        swap(GAME, "CENTRE:\n            self._new_game()", "CENTRE:\n            self.begin()"),
    ),
    "at a second power-up": (
        "main.py",
        "1 // (not",
        swap("main.py", "    app = App()", "    app = App()\n    1 // (not app.saved_best)"),
    ),
    "in a pause that sleeps for ever": (
        GAME,
        "while True",
        swap(
            GAME,
            "self._pause_or_resume()",
            "while True: __import__('time').sleep_ms(10)",
        ),
    ),
}
# Each has the rows that the marks cannot tell about.
UNCLEAR = {
    "bold letters": ({1, 10}, BOLD),
    "a name of its own": (
        {1},
        swap(PICTURE, "self._name, self._number)", "'Ada King', 'n9876501')"),
    ),
    "very fast": ({12}, rule("FASTEST_MS", 40)),
}
