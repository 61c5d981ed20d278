"""A real stick, as generated timings of its contacts, played a millisecond at a time."""

import random
from itertools import permutations

import pytest

from firmware.controls import CENTRE, DOWN, HORIZONTAL, LEFT, RIGHT, SW3, UP, VERTICAL
from firmware.game import DYING, MOVING, PAUSED
from firmware.stick import Stick
from rig import Rig

PERIOD = 179


class Hand:
    """A snake going right from the start, `into` ms after its first step."""

    def __init__(self, into=0, first=RIGHT):
        self.game = Rig()
        self.game.press(first)
        self.game.wait(into, PERIOD)
        self.stick = Stick()

    def play(self, *contacts, then=60):
        """Each contact is (switch, when it closes, for how long). Returns (when, press) pairs."""
        counted, before = [], 0
        for now in range(max(start + ms for _, start, ms in contacts) + then):
            closed = sum({switch for switch, start, ms in contacts if start <= now <= start + ms})
            pressed = self.stick.presses(closed & ~before, closed, 1, self.game.turns())
            self.game.update(pressed, 1, PERIOD)
            counted += [(now, pressed)] if pressed else []
            before = closed
        return counted


@pytest.fixture
def rng(request):
    return random.Random(request.node.name)


@pytest.mark.parametrize("strays", [(LEFT,), (RIGHT,), (CENTRE,), *permutations((LEFT, CENTRE))])
def test_a_push_with_a_turn_in_it_is_that_turn_at_once_and_nothing_else(strays, rng):
    for _ in range(100):
        turn, at = rng.choice((UP, DOWN)), rng.randint(0, 10)
        others = [(stray, rng.randint(0, 10), rng.randint(1, 150)) for stray in strays]
        hand = Hand(rng.randrange(PERIOD))
        assert hand.play((turn, at, rng.randint(1, 150)), *others) == [(at, turn)]
        assert (hand.game.phase, hand.game.lives) == (MOVING, 5)


def test_springing_back_never_costs_a_life(rng):
    for _ in range(200):
        way, back = rng.choice(((UP, DOWN), (DOWN, UP), (RIGHT, LEFT)))
        held = rng.randint(1, 300)
        hand = Hand(rng.randrange(PERIOD))
        hand.play((way, 0, held), (back, held + rng.randint(1, 40), rng.randint(0, 10)))
        assert (hand.game.phase, hand.game.lives) == (MOVING, 5)


def test_contacts_30_ms_apart_are_two_presses_so_a_u_turn_works(rng):
    for _ in range(100):
        gap = rng.randint(30, 120)
        hand = Hand(rng.randrange(PERIOD))
        contacts = (UP, 0, rng.randint(1, 150)), (LEFT, gap, rng.randint(1, 150))
        assert hand.play(*contacts, then=2 * PERIOD) == [(0, UP), (gap, LEFT)]
        assert (hand.game.snake.direction(), hand.game.lives) == (LEFT, 5)


@pytest.mark.parametrize(("switch", "phase"), [(LEFT, DYING), (CENTRE, PAUSED)])
def test_a_costly_contact_counts_only_if_it_lasts(switch, phase):
    for ms in range(11):
        assert Hand(17 * ms).play((switch, 0, ms)) == []
    for ms in range(25, 175):
        hand = Hand(ms)
        ((when, pressed),) = hand.play((switch, 0, ms))
        assert (pressed, hand.game.phase) == (switch, phase)
        assert when <= 35


def test_a_brief_contact_does_not_borrow_time_from_another_in_its_push():
    for late in range(11):
        assert Hand().play((CENTRE, 0, 2), (LEFT, late, 10)) == []


def test_the_first_move_counts_at_once_and_its_push_does_nothing_more(rng):
    for way in (UP, DOWN, LEFT, RIGHT):
        for other in {UP, DOWN, LEFT, RIGHT, CENTRE} - {way}:
            contacts = (way, 0, 60), (other, rng.randint(1, 10), 60)
            assert Hand(first=0).play(*contacts) == [(0, way)]


def test_resuming_takes_a_centre_that_lasts_and_is_alone(rng):
    hand = Hand()
    hand.play((CENTRE, 0, 40))
    for way in (UP, DOWN, LEFT, RIGHT) * 10:
        hand.play((CENTRE, 0, 10))
        hand.play((CENTRE, rng.randint(0, 10), 80), (way, rng.randint(0, 10), 5))
        assert hand.game.phase == PAUSED
    hand.play((CENTRE, 0, 25))
    assert hand.game.phase == MOVING


def test_a_stuck_direction_blocks_centre_for_ten_seconds_and_no_longer():
    counted = Hand().play((UP, 0, 11_000), (CENTRE, 5000, 50), (CENTRE, 10_100, 50))
    assert [pressed for _, pressed in counted] == [UP, CENTRE]
    assert counted[1][0] > 10_100


def test_a_direction_that_comes_unstuck_blocks_centre_again():
    counted = Hand().play((UP, 0, 11_000), (UP, 11_100, 200), (CENTRE, 11_150, 50))
    assert CENTRE not in [pressed for _, pressed in counted]


def test_the_buttons_count_at_once_whatever_the_stick_does():
    assert Hand().play((LEFT, 0, 5), (SW3, 2, 1)) == [(2, SW3)]


def test_a_turn_that_is_first_seen_after_a_long_pass_is_a_new_press():
    stick = Stick()
    assert stick.presses(DOWN, DOWN, 1, VERTICAL) == DOWN
    assert stick.presses(LEFT, DOWN | LEFT, 78, HORIZONTAL) == LEFT


def test_a_stray_contact_that_is_first_seen_after_a_picture_is_still_part_of_its_push():
    stick = Stick()
    assert stick.presses(DOWN, DOWN, 1, VERTICAL) == DOWN
    assert stick.presses(LEFT, DOWN | LEFT, 14, HORIZONTAL) == 0


def test_two_contacts_first_seen_in_one_long_pass_are_one_push_and_cost_no_life():
    stick = Stick()
    assert stick.presses(DOWN | LEFT, DOWN | LEFT, 91, VERTICAL) == DOWN
    assert not any(stick.presses(0, DOWN | LEFT, 1, HORIZONTAL) for _ in range(100))
