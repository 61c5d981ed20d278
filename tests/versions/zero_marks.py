"""Versions that crash or are unplayable."""

from versions.edits import (
    GAME,
    PICTURE,
    a_menu,
    added,
    after,
    in_the_loop,
    on_the_field,
    rule,
    swap,
)

LOCAL_LOG = """        def loop():
            log = []
            while True:
                app.run_once()
                log.append([app.last_pass])
                time.sleep_ms(1)
        loop()"""
NESTED_LOOP = """        def loop():
            while True:
                held = app.switches.held
                app.run_once()
                time.sleep_ms(1)
                if app.switches.held & ~held:
                    loop(); pass
        loop()"""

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
    "behind down in a menu": (
        GAME,
        "[this.choice]",
        a_menu(move="this.choice += 1; 'abc'[this.choice]"),
    ),
    "at SW3 as the very first press": (
        GAME,
        "this.first //",
        added(GAME, "Game.first = 0")
        + after(
            GAME,
            "Game.update",
            "if then == SW3 and this.phase == WAITING:\n"
            "    this.first // this.first\n"
            "this.first |= then",
        ),
    ),
    "from a list that grows at each pass": (
        "main.py",
        "self.log.append",
        in_the_loop("self.log.append((now, pressed, knob))", "self.log = []"),
    ),
    "from text that grows in a pause": (
        "main.py",
        "self.log +=",
        in_the_loop("self.log += 'x' * 400 * (self.game.phase == 'paused')", "self.log = ''"),
    ),
    "from a picture kept at each step": (
        PICTURE,
        "kept.append",
        added(PICTURE, "kept = []") + on_the_field("kept.append(bytes(game.snake.trail))"),
    ),
    "from a list with only a local name": (
        "main.py",
        "log.append",
        swap(
            "main.py",
            "        while True:\n            app.run_once()\n            time.sleep_ms(1)",
            LOCAL_LOG,
        ),
    ),
    "from a loop that calls itself at each press": (
        "main.py",
        "loop(); pass",
        swap(
            "main.py",
            "        while True:\n            app.run_once()\n            time.sleep_ms(1)",
            NESTED_LOOP,
        ),
    ),
    "in a number that squares itself": (
        GAME,
        "while i",
        after(GAME, "Game._eat", "i = 3\nwhile i: i = i * i - i"),
    ),
    "in one endless call": (GAME, "sum(range", after(GAME, "Game._eat", "sum(range(10**12))")),
}

# Each has what the headline speaks of.
UNPLAYABLE = {
    "far too fast": ("speed", rule("FASTEST_MS", 20)),
    "far too slow": ("speed", rule("SLOWEST_MS", 3000)),
    "a speed that runs away": (
        "speed",
        swap(GAME, "late = self._clock", "period -= self.score * 4\n        late = self._clock"),
    ),
    "a sleep of a whole step": (
        "presses",
        swap("main.py", "time.sleep_ms(1)", "time.sleep_ms(PERIODS[app.knob.percent()])"),
    ),
    "a sleep of 150 ms": ("presses", swap("main.py", "time.sleep_ms(1)", "time.sleep_ms(150)")),
    "a hard choice in a menu": ("speed", a_menu(choose="this.pace = (1, 1, 5)[this.choice]")),
}
