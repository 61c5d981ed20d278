"""Lists what the real ports have and the simulator lacks. A test checks it against their stubs."""

from ..shared.fake_modules import fake_module
from ..shared.type_hints import Any

MODULES = (
    "_thread asyncio bluetooth cryptolib dht ds18x20 lwip mimxrt mip neopixel network ntptime "
    "onewire requests rp2 socket ssl tls uasyncio webrepl webrepl_setup websocket"
)
_NAMES = {
    "machine": "CAN Counter Encoder I2CTarget I2S LED PWRON_RESET PinBase RTC SDCard SOFT_RESET "
    "Signal SoftI2C SoftSPI UART USBDevice WDT WDT_RESET bitstream bootloader deepsleep "
    "dht_readinto lightsleep mem8 mem16 mem32 mem_backup reset reset_cause soft_reset "
    "time_pulse_us",
    "os": "VfsFat VfsLfs2 dupterm dupterm_notify mount umount",
    "sys": "ps1 ps2 settrace",
    "time": "gmtime localtime mktime ticks_cpu",
    "stdin": "buffer read readinto readline readlines",
    "select": "POLLIN poll select",
    "ADC": "read_uv",
    "PWM": "duty_ns",
    "SPI": "init deinit read readinto write_readinto",
    "I2C": "init deinit scan start stop readinto write readfrom readfrom_into readfrom_mem "
    "readfrom_mem_into writeto_mem",
}

# Kept, because the firmware may catch the error and say nothing.
last_refusal = ""
refusals = 0


def not_simulated(what: str) -> Exception:
    global last_refusal, refusals
    last_refusal = f"the simulator has no {what}; try it on the board"
    refusals += 1
    return NotImplementedError(last_refusal)


def no_attribute(owner: str, name: str) -> Exception:
    is_a_missing_module = owner in MODULES.split() and not name.startswith("_")
    if is_a_missing_module or name in _NAMES.get(owner, "").split():
        return not_simulated(f"{owner}.{name}")
    return AttributeError(f"'{owner}' has no attribute '{name}'")


class Partial:
    """An object, such as a peripheral, of which only a part is simulated."""

    def __getattr__(self, name: str) -> object:
        raise no_attribute(type(self).__name__, name)


def partial_object(name: str) -> "Any":
    return type(name, (Partial,), {})()


def partial_module(name: str, source: object = None, names: str = "", **more: object) -> None:
    """Replaces a module with one that has only those names of `source`, and `more`."""

    def refuse(attribute: str) -> None:
        raise no_attribute(name, attribute)

    more.update({copied: getattr(source, copied) for copied in names.split()})
    fake_module(name, __getattr__=refuse, __path__="/nowhere", **more)  # so `import os.path` fails
