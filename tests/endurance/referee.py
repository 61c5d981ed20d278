"""An independent check of the rules. It follows a game frame by frame, with a snake of its own."""

from collections import Counter, deque

from playing import START, Frame, beside
from tools.autoplay.state import MOVES
from wall_rules import check_layout


def panel_of(frame):
    """The score and the lives. Only the snake, or its ring, may keep them from being read."""
    screen, state = frame.screen, frame.state
    if screen.score is not None:
        return screen.score, screen.lives
    is_crossed = any(x < 12 and y < 3 for x, y in state.snake)
    assert is_crossed, f"the panel is unreadable at {frame.ms} ms{screen}"
    return state.score, state.lives


class Referee:
    def __init__(self, frame):
        self.seen = Counter()
        self.best = 0
        self._new_life(frame, score=0, lives=5)

    def watch(self, frame):
        self.check_alive(frame.ms, changes=True)
        screen = self.screen = frame.screen
        score, lives = panel_of(frame)
        if self.phase == "over":
            assert not screen.walls
            self._new_life(frame, score=0, lives=5)
        elif self.phase == "dying":
            self._dying(frame)
        elif lives < self.lives:
            assert self.phase == "moving"
            assert (lives, score) == (self.lives - 1, self.score)
            self.lives -= 1
            self._enter("dying", frame)
        elif frame.state.phase == "paused":
            assert screen.find("other"), "no sign of the pause"
            assert self.phase != "waiting"
            self._enter("paused", frame)
        else:
            self._field(frame)

    def check_alive(self, now, changes=False):
        # A snake that dies exactly at the start comes back with no change of the picture.
        if self.phase == "dying" and now - self.since > (495 if changes else 507):
            unseen = self.lives and list(self.body) == sorted(START) and self.screen.is_field
            if unseen or now - self.since > 507:
                self._dying(Frame(self.since + 500, self.screen, None))
        assert self.phase != "moving" or now - self.since < 407, "it has stalled"

    def _enter(self, phase, frame):
        self.phase = phase
        self.since = frame.ms
        self.seen[phase] += 1

    def _new_life(self, frame, score, lives):
        screen = frame.screen
        assert screen.is_field
        assert (screen.score, screen.lives, screen.snake) == (score, lives, START)
        assert screen.food
        self.score, self.lives, self.food, self.walls = score, lives, screen.food, screen.walls
        self.body = deque(sorted(START))
        self._enter("waiting", frame)

    def _dying(self, frame):
        if frame.ms - self.since < 495:
            return
        assert frame.ms - self.since <= 507
        if self.lives:
            self._new_life(frame, self.score, self.lives)
        else:
            record = f"NEW BEST {self.score}!" if self.score > self.best else f"BEST {self.best}"
            assert frame.screen.lines[-3:-1] == ["Game over", record]
            self.best = max(self.best, self.score)
            self._enter("over", frame)

    def _field(self, frame):
        screen = frame.screen
        assert not screen.find("other"), screen
        head = screen.head
        is_in_full_view = self.phase != "paused" and len(self.body) < 15
        if screen.walls and not self.walls and is_in_full_view:
            self.seen["layout"] += 1
            check_layout(screen.find("across"), screen.find("down"), self.body[-1], self.food)
        self.walls = screen.walls
        if head != self.body[-1]:
            self._step(frame, head)
        elif self.phase == "paused":
            self._enter("moving", frame)
        assert screen.snake == set(self.body) - screen.covered
        assert all(screen.sprite_at(cell) in ("head", "body") for cell in self.body), screen
        assert panel_of(frame) == (self.score, self.lives)
        assert screen.food == (None if self.food in screen.covered else self.food)

    def _step(self, frame, head):
        screen = frame.screen
        if self.phase == "waiting":
            if head == (12, 8):
                self.body.reverse()
        else:
            assert self.phase == "moving"
            assert 68 <= frame.ms - self.since <= 405
        assert head in [beside(self.body[-1], direction) for direction in MOVES]
        if head == self.food:
            self.seen["meal"] += 1
            self.score += 2 if screen.walls else 1
            self.food = screen.food
            _, self.lives = panel_of(frame)  # a student's meal may give a life
            assert self.food
        else:
            self.body.popleft()
        assert head not in self.body
        self.body.append(head)
        self._enter("moving", frame)
