"""The steps for a board that does not run a MicroPython we can use."""

TEENSY = """\
Teensy 4.0 or 4.1:
  1. Download the newest .hex from https://micropython.org/download/TEENSY40/ (or TEENSY41).
  2. Run: teensy_loader_cli --mcu=TEENSY40 -v -w FILE.hex   (or --mcu=TEENSY41)
  3. Press the button on the Teensy. If the first try fails, run it again."""

PICO = """\
Raspberry Pi Pico:
  1. Download the newest .uf2 from https://micropython.org/download/RPI_PICO/
  2. Hold BOOTSEL while you plug the Pico in.
  3. Copy the .uf2 to the drive called RPI-RP2."""


def install_micropython(*boards: str) -> str:
    return "\n".join(["To install MicroPython:", *(boards or (TEENSY, PICO)), "Then flash again."])
