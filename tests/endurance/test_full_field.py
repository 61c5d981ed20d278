from tools.bench.snakes import tour
from tools.player import MOVES, START, beside, playing
from tools.project import board_files

CYCLE = [(cell % 28, cell // 28) for cell in tour()]
FOLLOWING = dict(zip(CYCLE, CYCLE[1:] + CYCLE[:1], strict=True))

# For the short run, a `random` that offers the cells in the order in which the snake comes by.
LUCKY_RANDOM = f"""
cells = {tour()}
at = {CYCLE.index((14, 8))}
def randrange(n):
    global at
    if n != 448:
        return 0
    at = (at + 1) % 448
    return cells[at]
""".encode()


def test_one_life_that_fills_the_field_wins_and_centre_starts_again(long):
    files = board_files() | ({} if long else {"random.py": LUCKY_RANDOM})
    with playing(files=files) as player:
        player.board.turn_knob(1)
        for _ in range(448 * 448):
            ahead = FOLLOWING[player.head]
            screen = player.step(next(m for m in MOVES if beside(player.head, m) == ahead))
            player.board.frames.clear()
            assert screen.lives == 5
            if not screen.is_field:
                break
            assert (screen.head, len(screen.find("food"))) == (ahead, 1)
        assert screen.lines[1:3] == ["You win", f"BEST {screen.score}"]
        assert 426 <= screen.score <= 446
        player.board.run(50)
        player.new_game()
        assert (player.screen.score, player.screen.lives, player.screen.snake) == (0, 5, START)
        assert (player.board.disk / "best.txt").read_text() == f"{screen.score}\n"
