import random

from playing import beside, playing
from referee import Referee
from tools.autoplay.state import MOVES

SWITCHES = [*MOVES, *MOVES, "centre", "sw2", "sw3"]
HEAP = "304K"  # about 90 KB is left once the game, the simulator and the adapter are loaded


def bouncy_tap(board, rng, switch, after):
    held = rng.uniform(12, 60)
    for start, settles_closed in ((after, True), (after + held, False)):
        edges = sorted(start + rng.uniform(0, 10) for _ in range(2 * rng.randrange(4)))
        for n, at in enumerate([start, *edges]):
            board.schedule("set_switch", switch, settles_closed == (n % 2 == 0), after=at)


def mash(board, rng):
    for _ in range(rng.randrange(12)):
        bouncy_tap(board, rng, rng.choice(SWITCHES), rng.uniform(0, 1900))
    board.run(2000)


def chase(board, rng, referee):
    """Roughly towards the food, so that long snakes get their share of the hours."""
    if referee.phase in ("paused", "over"):
        bouncy_tap(board, rng, "centre", 15)
    elif referee.phase != "dying":
        blocked = {*referee.body, *referee.walls}

        def cost(move):
            x, y = ahead = beside(referee.body[-1], move)
            dx, dy = abs(x - referee.food[0]), abs(y - referee.food[1])
            return ahead in blocked, min(dx, 28 - dx) + min(dy, 16 - dy) + 3 * rng.random()

        bouncy_tap(board, rng, min(MOVES, key=cost), rng.uniform(5, 40))
        if rng.random() < 0.05:  # mashing leaves the game paused or over for most of its presses
            bouncy_tap(board, rng, "sw2" if referee.walls else "sw3", rng.uniform(5, 40))
    board.next_frame(500)


def test_random_presses_bounce_and_noise_keep_the_rules(model, long):
    minutes = {"teensy40": 24 * 60, "pico": 60}[model] if long else 4
    minute_ms = 60_000 if long else 30_000
    rng = random.Random(model)
    options = {"first_tick": 2**30 - minutes * minute_ms // 2, "long_passes": model != "pico"}
    with playing(model, heap=HEAP, **options) as player:
        board = player.board
        referee = Referee(board.frames[-1])
        board.frames.clear()
        heaps = []
        for minute in range(1, minutes + 1):
            chasing = minute % 2
            while board.ms < minute * minute_ms:
                if rng.random() < 0.05:
                    board.turn_knob(rng.random(), noise=rng.choice([0.01, 0.2]))
                chase(board, rng, referee) if chasing else mash(board, rng)
                for frame in board.frames:
                    referee.watch(frame)
                referee.check_alive(board.ms)
                board.frames.clear()
                board.presses.clear()
            if not chasing:
                heaps.append(board.heap_in_use())
        assert board.serial == ""

    half = len(heaps) // 2
    assert min(heaps[half:]) <= max(heaps[:half]) + 1024, "a layout of walls comes and goes"
    assert max(heaps) - min(heaps) < 4096
    for what in ("meal", "layout", "paused", "dying", "over"):
        assert referee.seen[what] >= minutes / 4, referee.seen
    print(f"{minutes} minutes: {dict(referee.seen)}, heap {min(heaps)} to {max(heaps)} bytes")


def test_the_referee_follows_a_death_at_the_start_and_a_press_as_the_next_life_begins():
    with playing() as player:
        board, referee = player.board, Referee(player.board.frames[-1])
        board.frames.clear()
        for _ in range(28):  # once round, to where it began
            player.step("right")
        player.step("left")
        board.pulse("right", after=board.frames[-1].ms + 502 - board.ms)
        board.run(550)
    for frame in board.frames:
        referee.watch(frame)
    assert (referee.phase, referee.lives, list(referee.body)) == ("moving", 4, [(14, 8), (15, 8)])
