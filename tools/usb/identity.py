"""Identifies the board, and checks that the game can run on it."""

from dataclasses import dataclass

from ..common.errors import ToolError
from .connection import Connection
from .ports import install_micropython

OLDEST = (1, 23)
HOMES = {"mimxrt": "/flash", "rp2": "/"}
# From the name that MicroPython reports to the name of its download.
IMAGES = {
    "Teensy 4.0": "TEENSY40",
    "Teensy 4.1": "TEENSY41",
    "Raspberry Pi Pico": "RPI_PICO",
    "Raspberry Pi Pico W": "RPI_PICO_W",
    "Raspberry Pi Pico2": "RPI_PICO2",
    "Raspberry Pi Pico 2 W": "RPI_PICO2_W",
}


@dataclass(frozen=True)
class Identity:
    name: str
    platform: str
    version: tuple[int, ...]
    port: str

    @property
    def home(self) -> str:
        return HOMES[self.platform]

    @property
    def i2c_can_hang(self) -> bool:
        """Whether this MicroPython's I2C transfers have no timeout."""
        return self.platform == "mimxrt" and self.version < (1, 25)

    def __str__(self) -> str:
        return f"{self.name} on {self.port}, MicroPython {'.'.join(map(str, self.version))}"


def identify(board: Connection) -> Identity:
    python, version, platform, machine = board.call("identity")
    identity = Identity(machine.split(" with ")[0], platform, version, board.port)
    if python != "micropython":
        raise ToolError(f"{board.port} runs {python}, not MicroPython.{install_micropython()}")
    if platform not in HOMES or ("MIMXRT" in machine and "Teensy" not in machine):
        raise ToolError(
            f"{board.port} is a {machine} ({platform}), not a Teensy 4.0 or 4.1 or a Raspberry Pi "
            "Pico. To use it anyway, add its pins to drivers/board.py and copy the files by hand."
        )
    if version < OLDEST:
        image = f" Its image is {IMAGES[identity.name]}." if identity.name in IMAGES else ""
        raise ToolError(
            f"{identity}: the game needs {OLDEST[0]}.{OLDEST[1]} or newer.{image}"
            + install_micropython("Pico" if platform == "rp2" else "Teensy")
        )
    print(identity, flush=True)
    return identity
