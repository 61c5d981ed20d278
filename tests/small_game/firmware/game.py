"""A whole engine that shares no structure with ours: places are tuples, and the snake is a list."""

from firmware.controls import DOWN, LEFT, RIGHT, SW2, SW3, UP
from firmware.field import COLUMNS, ROWS

ARROWS = {UP: (0, -1), DOWN: (0, 1), LEFT: (-1, 0), RIGHT: (1, 0)}
FENCES = [
    [(x, 12) for x in range(6)],
    [(22, y) for y in range(5)],
    [(x, 11) for x in range(21, COLUMNS)],
]


class Game:
    def __init__(self, randrange):
        self.roll = randrange
        self.intro_ms = 2000
        self.points = 0
        self.hearts = 5
        self.fenced = False
        self.apple = None
        self.respawn()

    def respawn(self):
        self.body = [(10, 8), (9, 8)]  # the head first
        self.going = self.wanted = None
        self.timer = 0
        self.drop_apple()

    def is_deadly(self, place):
        return self.fenced and any(place in fence for fence in FENCES)

    def drop_apple(self):
        while self.apple is None or self.apple in self.body or self.is_deadly(self.apple):
            x, y = self.roll(COLUMNS), self.roll(ROWS)
            self.apple = None if x < 14 and y < 3 else (x, y)

    def update(self, pressed, elapsed, period):
        if self.intro_ms > 0:
            self.intro_ms -= elapsed
        elif self.hearts:
            if pressed & (SW2 | SW3):
                self.fenced = bool(pressed & SW3)
                self.drop_apple()
            for bit, arrow in ARROWS.items():
                if pressed & bit:
                    self.steer(arrow)
                    break
            if self.wanted:
                self.timer += elapsed
                if self.timer >= period:
                    self.timer = 0
                    self.crawl()

    def steer(self, arrow):
        if self.going == (-arrow[0], -arrow[1]):
            self.die()
        else:
            self.wanted = arrow

    def crawl(self):
        if not self.going and self.ahead() == self.body[1]:
            self.body.reverse()
        self.going = self.wanted
        place = self.ahead()
        if place in self.body[:-1] or self.is_deadly(place):
            self.die()
            return
        self.body.insert(0, place)
        if place == self.apple:
            self.points += 2 if self.fenced else 1
            self.drop_apple()
        else:
            self.body.pop()

    def ahead(self):
        x, y = self.body[0]
        return (x + self.wanted[0]) % COLUMNS, (y + self.wanted[1]) % ROWS

    def die(self):
        self.hearts -= 1
        self.respawn()
