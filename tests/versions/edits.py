"""An edit is (file, old text, new text). With no old text, the new is added to the end."""

import textwrap

import pytest

from games import game_files
from tools.common.project import ADAPTER, FIRMWARE
from tools.common.sources import checked_adapter

PICTURE, SCREENS = "firmware/view/picture.py", "firmware/view/screens.py"
FONT, GAME = "firmware/view/font.py", "firmware/game.py"


def edited(edits):
    files = game_files()
    for path, old, new in edits:
        if path == ADAPTER:
            files.setdefault(ADAPTER, checked_adapter(FIRMWARE))
        text = files[path].decode().replace("\r\n", "\n")
        if old not in text:
            pytest.skip(f"this edits a line that {path} no longer has: {old}")
        files[path] = (text.replace(old, new) if old else f"{text}\n{new}\n").encode()
    return files


def added(path, code):
    return [(path, "", textwrap.dedent(code))]


def swap(path, old, new):
    return [(path, old, new)]


def phases_called(names):
    """The adapter's edit for renamed phases. `names` goes from the student's to the usual."""
    return swap(
        ADAPTER, "    return game.phase\n", f"    return {names}.get(game.phase, game.phase)\n"
    )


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


def in_a_new_life(line):
    return swap(GAME, "self._steering.clear()", f"self._steering.clear()\n        {line}")


def fed(presses):
    return after(GAME, "Game.update", "pass", before=f"rest = ({presses},) + rest[1:]")


def hidden(what, when="True"):
    return swap(PICTURE, f"    {what}", f"    ({when}) or {what}")


def in_the_loop(line, first="pass"):
    """`line` runs in each pass of App, and `first` as App is made."""
    return swap(
        "main.py",
        "        knob = self.knob.percent()\n",
        f"        knob = self.knob.percent()\n        {line}\n",
    ) + swap(
        "main.py", "        self.notice_ms = 0\n", f"        self.notice_ms = 0\n        {first}\n"
    )


def a_menu(choose="pass", move="this.choice = (this.choice + 1) % 3"):
    """After the welcome. Down does `move`, and centre does `choose` and leaves."""
    return (
        added(GAME, "Game.choice = 0\nGame.pace = 1")
        + swap(GAME, "late = self._clock - period", "late = self._clock - period // self.pace")
        + after(
            GAME,
            "Game.update",
            f"if this.phase == 'menu' and then & 2:\n"
            f"    {move}\n"
            f"    result = True\n"
            f"if this.phase == 'menu' and then & CENTRE:\n"
            f"    {choose}",
        )
        + a_phase_before_the_game("menu", "then & CENTRE")
        + on_the_field(
            "if game.phase == 'menu':\n"
            "    screens.message(frame, [('Easy', 'Normal', 'Hard')[game.choice]])"
        )
    )


AS_A_TASK = swap(
    "main.py",
    """        while True:
            app.run_once()
            time.sleep_ms(1)""",
    """        import asyncio
        async def loop():
            while True:
                app.run_once()
                await asyncio.sleep_ms(1)
        async def start():
            await asyncio.create_task(loop())
        asyncio.run(start())""",
)
