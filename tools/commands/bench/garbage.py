"""Measures how much memory a pass of the loop allocates when nothing changes."""

from .board import MeteredSimulator

# In place of boot.py. The simulated board's own calls in such a pass take nothing.
_MEASURE = b"""
import gc, sys, time
from main import App
board = sys.modules["micro.simulator.machine"].board
app = App()
most = 0
for name in ("", "up", "centre"):  # waiting, moving and paused
    for ms in range(3000):
        if name and ms in (0, 50):
            board.set_switch(name, ms == 0)
        sent = board.lcd.bytes_received
        before = gc.mem_alloc()
        app.run_once()
        taken = gc.mem_alloc() - before
        if ms > 100 and sent == board.lcd.bytes_received:
            most = max(most, taken)
        time.sleep_ms(1)
print(most)
"""


def idle_garbage(files: dict[str, bytes]) -> int:
    """Returns the most bytes allocated by any pass that sent no frame."""
    with MeteredSimulator(files | {"boot.py": _MEASURE}) as board:
        board.run(12_000)
        return int(board.serial.split()[-1])
