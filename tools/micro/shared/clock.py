"""A virtual clock that replaces `time`. Time passes only in sleeps and bus transfers."""

from .type_hints import Any, Callable

PERIOD = 1 << 30
_MASK = PERIOD - 1
_HALF = PERIOD // 2
_FIRST_SECOND = 1_609_459_200  # where a Pico's clock starts: the first of January 2021
_FREE_READS = 4
_LONGEST_SLEEP_WITH_A_TIMER_US = 30_000_000  # a longer one would freeze the page


class Clock:
    def __init__(self) -> None:
        # Two numbers, so that both stay small integers on a 32-bit interpreter.
        self.ms = 0
        self.us = 0
        self.first_tick = 0
        self._reads = 0  # since the last sleep
        self.timers: list[Any] = []
        self.after_sleep: Callable[[], None] | None = None
        self.refusal: Callable[[str], Exception] = NotImplementedError

    def spend(self, us: int) -> None:
        us += self.us
        self.ms += us // 1000
        self.us = us % 1000

    def now_us(self) -> int:
        return self.ms * 1000 + self.us

    def _read(self) -> None:
        """Advances the clock after a few reads, so that a loop that polls it can end."""
        self._reads += 1
        if self._reads > _FREE_READS:
            self.sleep_ms(1)

    def time(self) -> int:
        self._read()
        return _FIRST_SECOND + self.ms // 1000

    def time_ns(self) -> int:
        self._read()
        return _FIRST_SECOND * 1_000_000_000 + self.now_us() * 1000

    def ticks_ms(self) -> int:
        self._read()
        return (self.first_tick + self.ms) & _MASK

    def ticks_us(self) -> int:
        self._read()
        return (self.first_tick * 1000 + self.now_us()) & _MASK

    def ticks_diff(self, later: int, earlier: int) -> int:
        return ((later - earlier + _HALF) & _MASK) - _HALF

    def ticks_add(self, ticks: int, delta: int) -> int:
        if not -_HALF < delta < _HALF:
            raise OverflowError("ticks interval overflow")
        return (ticks + delta) & _MASK

    def sleep(self, seconds: float) -> None:
        self.sleep_ms(int(1000 * seconds))

    def sleep_ms(self, ms: int) -> None:
        self.sleep_us(ms * 1000)

    def sleep_us(self, us: int) -> None:
        if type(us) is not int:
            raise TypeError("can't convert float to int")
        if self.timers and us > _LONGEST_SLEEP_WITH_A_TIMER_US:
            raise self.refusal("Timer in so long a sleep")
        self._reads = 0
        while us > 0 and self.timers:
            self.spend(min(us, 1000))
            us -= 1000
            for timer in self.timers[:]:
                timer.ring_if_due()
        if us > 0:
            self.spend(us)
        if self.after_sleep:
            self.after_sleep()
