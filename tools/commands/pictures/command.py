"""`pictures`: rewrites the README's animation and the wiring diagrams."""

from ...autoplay.animation import animate
from ...autoplay.player import Player
from ...autoplay.simulator import Simulator
from ...common.project import FIRMWARE
from ...common.sources import checked_game
from .diagrams import HEADERS, Diagram

DOCS = FIRMWARE / "docs"
MEALS_WITHOUT_WALLS = 5
MEALS_WITH_WALLS = 9


def _a_game() -> bytes:
    with Simulator(checked_game().files, seed=3) as board:
        player = Player(board)
        board.turn_knob(0.85)
        player.power_up()
        start_ms = board.ms
        board.run(400)
        for _ in range(MEALS_WITHOUT_WALLS):
            player.eat()
        player.switch_walls(on=True)
        for _ in range(MEALS_WITH_WALLS):
            player.eat()
        player.move(player.approach(lambda: player.walls, "a wall"))
        return animate(board, start_ms, board.ms, scale=4)


def run() -> None:
    game = _a_game()
    for name, header in HEADERS.items():
        (DOCS / f"wiring-{name}.svg").write_text(Diagram(header).svg(), encoding="utf-8")
    (DOCS / "play.gif").write_bytes(game)
    print(f"Redrew the pictures in {DOCS}")
