"""What only looks different, or what the assignment leaves open. Each gets 40/40."""

from checkout import board_files
from versions.edits import (
    FONT,
    GAME,
    PICTURE,
    SCREENS,
    added,
    after,
    every,
    in_a_new_life,
    in_the_loop,
    on_the_field,
    panel,
    phases_called,
    room,
    rule,
    swap,
    words_for_a_panel,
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
CARELESS_FIXED_WALLS = added(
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
WALL_CELLS = [*range(336, 343), *range(20, 160, 28), *range(385, 392)]
FIXED_WALLS = CARELESS_FIXED_WALLS + after(
    GAME, "Game._switch_walls", "if this.walls.axis[this.food]:\n    this._new_food()"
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
FROZEN = "        self._clock += 0 if self.frozen else elapsed\n        late"


def renamed(**new_names):
    """Each phase's constant and its text, wherever the engine and the picture have them."""
    edits = []
    for old, new in new_names.items():
        edits += swap(GAME, f'"{old.lower().replace("_", " ")}"', f'"{new.lower()}"')
        for path in (GAME, PICTURE):
            if old in board_files()[path].decode():
                edits += swap(path, old, new)
    names = {new.lower(): old.lower().replace("_", " ") for old, new in new_names.items()}
    return edits + added("firmware/rules.py", "INTRO_MS = WELCOME_MS") + phases_called(names)


ALLOWED = {
    "a title on the welcome": (TITLE),
    "a frame round the end": (FRAMED_END),
    "the knob the other way round": (KNOB_REVERSED),
    "a tail of its own": (TAIL),
    "every segment a head": (swap(PICTURE, "BODY[arrow]", "HEAD")),
    "hearts": (HEARTS),
    "a large panel": (LARGE_PANEL),
    "a slow death": (SLOW_DEATH),
    "light on dark": (DARK),
    "a moving welcome": (MOVING_WELCOME),
    "a name typed out": (
        every(40)
        + swap(PICTURE, "self._name, self._number)", "self._name[: game.age // 90], self._number)")
    ),
    "a wavy name": (
        added(
            SCREENS,
            """
        def welcome(frame, name, number):
            frame.fill(0)
            for n, letter in enumerate(name):
                frame.text(letter, 4 + 8 * n, 10 + n % 3, 1)
            font.draw(frame, number, 50, 40)
        """,
        )
    ),
    "a splash before the name": (
        swap(
            "main.py",
            "    app = App()\n",
            "    app = App()\n    screens.message(app.display.frame, ['Snake!'])\n"
            "    app.display.show()\n    time.sleep(1.5)\n",
        )
    ),
    "game over at twice the size": (
        added(
            SCREENS,
            """
        def ending(frame, title, *_):
            import framebuf
            small = FrameBuffer(bytearray(64), 32, 16, framebuf.MONO_VLSB)
            for n, word in enumerate(title.upper().split()):
                small.text(word, 0, 8 * n, 1)
            frame.fill(1)
            for n in range(512):
                if small.pixel(n % 32, n // 32):
                    frame.fill_rect(10 + n % 32 * 2, 10 + n // 32 * 2, 2, 2, 0)
        """,
        )
    ),
    "game over on the field": (
        swap(
            PICTURE,
            "screens.ending(self._frame, title, game.best, game.new_best, self.best_is_saved)",
            "_draw_field(self._frame, game)\n            _draw_words(self._frame, title, 24, 20)",
        )
    ),
    "food like the head": (added(PICTURE, "FOOD = HEAD")),
    "food that blinks": (
        every(100)
        + swap(
            PICTURE, "    frame.blit(FOOD,", "    if game.age // 300 % 2:\n        frame.blit(FOOD,"
        )
    ),
    "a tongue": (
        on_the_field("""
        x, y = _corner(NEXT[game.snake.direction()][game.snake.head])
        frame.pixel(x + 1, y + 1, 1)
    """)
    ),
    "a border": (on_the_field("frame.rect(0, 0, 84, 48, 1)")),
    "a dotted field": (
        swap(
            PICTURE,
            "    frame.fill(0)\n",
            "    frame.fill(0)\n    for n in range(112):\n"
            "        frame.pixel(n % 14 * 6 + 1, n // 14 * 6 + 1, 1)\n",
        )
    ),
    "dashed walls": (
        after(
            PICTURE,
            "_draw_wall",
            "for cell in then:\n    this.pixel(*[n + 1 for n in _corner(cell)], 0)",
        )
    ),
    "a bar above a smaller field": (
        swap("firmware/field.py", "\nROWS = 16", "\nROWS = 14")
        + room(0, 0)
        + words_for_a_panel("SCORE {game.score} LIVES {game.lives}")
    ),
    "a light panel on a dark box": (
        panel("""
        frame.fill_rect(0, 0, 30, 6, 0)
        font.draw(frame, f"{game.score}:{game.lives}", 1, 0)
        for n in range(120):
            frame.pixel(n % 20, n // 20, not frame.pixel(n % 20, n // 20))
    """)
    ),
    "a panel of two lines": (
        room(12, 4)
        + panel("""
        _draw_words(frame, f"Score {game.score}", 0, 0)
        _draw_words(frame, f"Lives {game.lives}", 0, 6)
    """)
    ),
    "a clock in the other corner": (
        every(250) + on_the_field("font.draw(frame, str(game.age // 1000), 72, 0)")
    ),
    "digits of its own": (swap(FONT, "### .#. ### ### #.# ###", ".#. .#. ##. ##. #.# ###")),
    "a flash at a crash": (
        on_the_field("if game.phase == DYING and game.blink:\n    frame.fill(1)")
    ),
    "no pause at a crash": (swap(GAME, "DYING_MS = 500", "DYING_MS = 0")),
    "a crash that waits for centre": (
        swap(GAME, "DYING_MS = 500", "DYING_MS = 100_000")
        + after(
            GAME,
            "Game.update",
            "if this.phase == DYING and then & CENTRE:\n    this._clock = DYING_MS",
        )
    ),
    "faster with each meal": (
        swap("main.py", "PERIODS[knob]", "max(60, PERIODS[knob] - 3 * self.game.score)")
    ),
    "a beep that sleeps": (
        after(GAME, "Game._eat", "pass", before="__import__('time').sleep_ms(120)")
    ),
    "a fourth wall": (FOURTH_WALL),
    "SW3 toggles": (swap(GAME, "pressed & SW2 and", "pressed & (SW2 | SW3) and")),
    "drawn on every pass": (after(GAME, "Game.update", "result = True")),
    "a global": (
        added(GAME, "games = []")
        + after(
            GAME,
            "Game.update",
            "if this not in games:\n    games.append(this)\n    this.lives += len(games) - 1",
        )
    ),
    "other names": (
        swap(PICTURE, "font.", "letters.")
        + swap(PICTURE, "import font,", "import font as letters,")
        + [(PICTURE, name, f"MY_{name}") for name in ("HEAD", "BODY", "FOOD")]
        + swap(GAME, '"moving"', '"slithering"')
        + phases_called({"slithering": "moving"})
    ),
    "a slower slow end and a faster fast end": (rule("SLOWEST_MS", 800) + rule("FASTEST_MS", 50)),
    "another start": (rule("START_COLUMN", 20) + rule("START_ROW", 4)),
    "walls that go with a life": (in_a_new_life("self.walls.hide()")),
    "the same walls every time": (FIXED_WALLS),
    "fixed walls whose places never get the food": (
        CARELESS_FIXED_WALLS
        + added("firmware/food.py", f"_PLACES = [c for c in _PLACES if c not in {WALL_CELLS}]")
    ),
    "walls that cross, touch and pass under the panel": (
        FIXED_WALLS
        + swap("firmware/walls.py", "cell_at(20, 0), 5", "cell_at(6, 8), 8")
        + swap("firmware/walls.py", "cell_at(21, 13), 7", "cell_at(0, 1), 9")
    ),
    "walls that are kept while hidden": (KEPT_WALLS),
    "one phase renamed": (renamed(WAITING="READY")),
    "every phase renamed": (
        renamed(
            WELCOME="INTRO", WAITING="READY", MOVING="RUNNING", DYING="OUCH", GAME_OVER="THE_END"
        )
    ),
    "no pause": (swap(GAME, "elif pressed & CENTRE:", "elif False:")),
    "a pause that is no phase": (
        added(GAME, "Game.frozen = False")
        + swap(
            GAME,
            "self._pause_or_resume()",
            "self.frozen = not self.frozen",
        )
        + swap(GAME, "        self._clock += elapsed\n        late", FROZEN)
    ),
    "a turn that steps at once": (
        swap(
            GAME,
            "queue(pressed, moving)",
            "queue(pressed, moving)\n"
            "                self._clock += 1000 * len(self._steering.waiting)",
        )
    ),
    "a first step that waits for its time": (
        swap(GAME, "    self._step(direction)", "    self._steering.waiting.append(direction)")
    ),
    "a best score in the other corner": (
        on_the_field("_draw_words(frame, f'HI {game.best}', 62, 0)")
        + swap("firmware/food.py", "if not IN_PANEL[cell]", "if cell >= 56")
    ),
    "a pause that ends slowly": (
        after(GAME, "Game._pause_or_resume", "if this.phase == MOVING:\n    this._clock = -1500")
    ),
    "SW3 pauses": (
        swap(
            GAME,
            "self.walls.show(",
            "self.phase == MOVING and self._enter(PAUSED)\n            self.walls.show(",
        )
    ),
    "no queue of turns": (
        swap("firmware/steering.py", "len(self.waiting) < MOST_WAITING", "not self.waiting")
    ),
    "no way to start again": (swap(GAME, "in ENDED and pressed & CENTRE", "in ENDED and False")),
    "growth a step after the meal": (
        added(GAME, "Game.owed = False")
        + swap(GAME, "grow=eats)", "grow=self.owed)\n            self.owed = eats")
        + in_a_new_life("self.owed = False")
    ),
    "a prompt while the snake waits": (
        on_the_field(
            "if game.phase == 'waiting':\n    _draw_words(frame, 'PUSH THE STICK', 14, 34)"
        )
    ),
    "food seeded by the first press": (
        after(GAME, "Game._start", "__import__('random').seed(__import__('time').ticks_ms())")
    ),
    "a sleep of 20 ms": swap("main.py", "time.sleep_ms(1)", "time.sleep_ms(20)"),
    "a log of the last passes": in_the_loop(
        "self.log.append((now, knob)); del self.log[:-3000]", "self.log = []"
    ),
    "a message after each meal": every(100)
    + added(GAME, "Game.ate = -999")
    + after(GAME, "Game._eat", "this.ate = this.age")
    + on_the_field("if game.age < game.ate + 700:\n    _draw_words(frame, 'YUM YUM', 28, 26)"),
}
RESTYLED = DARK + HEARTS + TAIL + TITLE + FRAMED_END + KNOB_REVERSED + SLOW_DEATH + FOURTH_WALL
