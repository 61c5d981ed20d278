from games import with_code
from playing import START, beside, playing
from snakes import tour
from tools.autoplay.state import MOVES

CYCLE = [(cell % 28, cell // 28) for cell in tour()]
FOLLOWING = dict(zip(CYCLE, CYCLE[1:] + CYCLE[:1], strict=True))

# For the short run, food that always lies on the next free cell of the snake's way.
LUCKY_FOOD = f"""
cells = {tour()}
at = {CYCLE.index((14, 8))}
def place_food(snake, walls, randrange):
    global at
    for _ in cells:
        at = (at + 1) % CELLS
        if not (snake[cells[at]] or IN_PANEL[cells[at]]):
            return cells[at]
    return NOWHERE
"""


def test_one_life_that_fills_the_field_wins_and_centre_starts_again(long):
    files = with_code("firmware/food.py", "" if long else LUCKY_FOOD)
    with playing(files=files) as player:
        player.board.turn_knob(1)
        for _ in range(448 * 448):
            ahead = FOLLOWING[player.head]
            screen = player.step(next(m for m in MOVES if beside(player.head, m) == ahead))
            player.board.frames.clear()
            assert player.state.lives == 5
            if player.state.phase == "won":
                break
            assert player.head == ahead
            assert len(screen.find("food")) == 1 or player.state.food in screen.covered
        assert screen.lines[-3:-1] == ["You win", f"NEW BEST {screen.score}!"]
        assert 426 <= screen.score <= 446
        player.board.run(50)
        player.board.tap("centre")
        assert (player.screen.score, player.screen.lives, player.screen.snake) == (0, 5, START)
        assert (player.board.disk / "best.txt").read_text() == f"{screen.score}\n"
