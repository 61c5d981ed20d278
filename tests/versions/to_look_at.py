"""Versions that do something unexpected or illegible. Each has its LOOK rows, and fails none."""

from versions.allowed import CARELESS_FIXED_WALLS
from versions.edits import (
    GAME,
    PICTURE,
    SCREENS,
    a_menu,
    a_phase_before_the_game,
    added,
    after,
    in_a_new_life,
    in_the_loop,
    on_the_field,
    rule,
    swap,
)

BOLD = swap(
    SCREENS,
    "            frame.text(text, (WIDTH - len(text) * LETTER) // 2, y, 1)",
    "            for x in (0, 1):\n                frame.text(text, x + 2, y + x, 1)",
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
OUTER_MENU = """            if self.in_menu and self.game.phase == "waiting":
                self.in_menu = not pressed & 16
                screens.message(self.display.frame, ["Ready?"])
                self.display.show() if self.in_menu else self.draw()
            else:
                self.play(pressed, elapsed, knob)"""
PORTAL = (
    added(
        "firmware/field.py",
        "for way in NEXT:\n"
        "    NEXT[way][list(NEXT[way]).index(cell_at(9, 10))] = NEXT[way][cell_at(22, 5)]",
    )
    + swap("firmware/food.py", "if not IN_PANEL[cell]", "if not IN_PANEL[cell] and cell != 289")
    + swap(
        "firmware/walls.py",
        "_ALWAYS_BANNED = bytearray(IN_PANEL)",
        "_ALWAYS_BANNED = bytearray(IN_PANEL)\n"
        "_ban(_ALWAYS_BANNED, 289, 289, 1)\n"
        "_ban(_ALWAYS_BANNED, 162, 162, 1)",
    )
    + on_the_field("for cell in (289, 162):\n    frame.rect(*_corner(cell), 3, 3, 1)")
)
ENEMY = (
    added(GAME, "Game.enemy = 12 * 28")
    + after(
        GAME,
        "Game._step",
        "this.enemy = NEXT[LEFT][this.enemy]\n"
        "if this.phase == MOVING and this.snake.trail[this.enemy]:\n"
        "    this._crash()",
    )
    + on_the_field("frame.rect(*_corner(game.enemy), 3, 3, 1)")
)
SECOND_FOOD = (
    added(GAME, "Game.bonus = 300")
    + swap(
        GAME,
        "grow=eats)",
        BONUS
        + "\n                self.bonus = "
        + "place_food(self.snake.trail, self.walls.axis, self._randrange)",
    )
    + swap(PICTURE, "    _draw_body(frame, game.snake)", DRAW_THE_BONUS)
)

TO_LOOK_AT = {
    "a countdown": ({1}, (a_phase_before_the_game("countdown", "this._clock > 3000"))),
    "a title that waits for centre": ({1}, (a_phase_before_the_game("title", "then & CENTRE"))),
    "a score for each life": (
        {5},
        (
            swap(
                GAME,
                "        self._steering.clear()",
                "        self._steering.clear()\n        self.score = 0",
            )
        ),
    ),
    "a rock": (
        {4, 14},
        (
            swap(GAME, "if self.snake.blocks(ahead)", "if ahead == 301 or self.snake.blocks(ahead)")
            + swap(
                "firmware/food.py", "if not IN_PANEL[cell]", "if not IN_PANEL[cell] and cell != 301"
            )
            + on_the_field("frame.blit(HEAD, *_corner(301))")
        ),
    ),
    "SW3 starts the snake again": (
        {4},
        (swap(GAME, "self.walls.show(", "self._new_life()\n            self.walls.show(")),
    ),
    "levels with a banner": (
        {4},
        (
            swap(GAME, "            if eats:\n                self._eat()", NEXT_LEVEL)
            + after(GAME, "Game.update", END_OF_THE_BANNER)
            + on_the_field("if game.phase == 'level':\n    screens.message(frame, ['Next level'])")
        ),
    ),
    "a bonus that comes and goes": (
        {5, 6},
        (
            swap(GAME, "grow=eats)", BONUS)
            + added(GAME, "Game.bonus = property(lambda game: 300 if game.score % 8 > 3 else -1)")
            + swap(PICTURE, "    _draw_body(frame, game.snake)", DRAW_THE_BONUS)
        ),
    ),
    "walls that come by themselves": (
        {13},
        (
            after(
                GAME,
                "Game._eat",
                "if this.score == 6 and not this.walls.lines:\n"
                "    this.walls.show(this.snake, this.food)",
            )
        ),
    ),
    "walls from the start": (
        {13},
        (after(GAME, "Game._new_game", "this.walls.show(this.snake, this.food)")),
    ),
    "a win at 20": ({4}, (swap(GAME, "if self.food == NOWHERE:", "if self.score >= 20:"))),
    "a pause that can restart the game": (
        {4, 5},
        (
            after(
                GAME,
                "Game.update",
                "if this.phase == PAUSED and then & SW2:\n    this._new_game()\n    result = True",
            )
        ),
    ),
    "a life for every tenth point": (
        {2},
        (
            after(
                GAME,
                "Game._eat",
                "if this.score % 10 == 0 and this.lives < LIVES:\n    this.lives += 1",
            )
        ),
    ),
    "bold letters": ({1, 10}, BOLD),
    "a name of its own": (
        {1},
        swap(PICTURE, "self._name, self._number)", "'Ada King', 'n9876501')"),
    ),
    "very fast": ({12}, rule("FASTEST_MS", 40)),
    "SW3 costs a life": (
        {4, 14},
        swap(
            GAME,
            "self.walls.show(self.snake, self.food)",
            "self.walls.show(self.snake, self.food); self.phase == MOVING and self._crash()",
        ),
    ),
    "SW2 wipes the score": (
        {5},
        after(GAME, "Game._switch_walls", "if then & SW2:\n    this.score = 0"),
    ),
    "a left turn that jumps to the start": (
        {4, 6},
        swap(
            GAME,
            "self._steering.queue(",
            "self._start(LEFT) if pressed == LEFT != moving else self._steering.queue(",
        ),
    ),
    "hidden walls kill": (
        {4, 11, 14},
        swap("firmware/walls.py", "        self.axis[:] = EMPTY\n", ""),
    ),
    "unseen walls after a lost life": ({4, 14}, in_a_new_life("self.walls.lines = []")),
    "a meal at every step": ({5, 7}, swap(GAME, "            if eats:", "            if True:")),
    "a win at every meal": ({4}, swap(GAME, "if self.food == NOWHERE:", "if True:")),
    "a pause that never ends": ({4}, swap(GAME, "if self.phase == PAUSED:", "if False:")),
    "a menu": ({1}, a_menu()),
    "a menu outside the engine": (
        {1},
        swap("main.py", "            self.play(pressed, elapsed, knob)", OUTER_MENU)
        + in_the_loop("pass", "self.in_menu = True"),
    ),
    "fixed walls that land on the food": ({7}, CARELESS_FIXED_WALLS),
    "a new snake on the food": ({7}, swap(GAME, " or self.snake.trail[self.food]", "")),
    "a portal": ({4}, PORTAL),
    "an enemy": ({4}, ENEMY),
    "a second food": ({5, 6}, SECOND_FOOD),
}
