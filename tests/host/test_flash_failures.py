"""Each gets one message with the next step, and an exit code of 1."""

import errno
import os
import socket

import pytest
import serial
from serial.tools.list_ports_common import ListPortInfo

from games import with_settings
from tools.cli import main
from tools.common.project import write_files
from tools.usb import connection, ports, session

PICO_2_W = {"model": "pico", "machine": "Raspberry Pi Pico 2 W with RP2350"}


@pytest.fixture
def refusal(capsys):
    def run(*arguments):
        assert main(["flash", *arguments]) == 1
        return capsys.readouterr().err

    return run


@pytest.fixture
def usb(monkeypatch, tmp_path):
    """Sets what is plugged in: serial ports by name, and ids with no port."""

    def plug(*bare_ids, **serial_ports):
        found = []
        for name, usb_id in serial_ports.items():
            found.append(ListPortInfo(name, skip_link_detection=True))
            found[-1].vid, found[-1].pid = usb_id
        for n, (vendor, product) in enumerate(bare_ids):
            write_files(tmp_path / f"1-{n}", {"idVendor": vendor, "idProduct": product})
        monkeypatch.setattr(ports.list_ports, "comports", lambda: found)
        monkeypatch.setattr(ports, "USB_DEVICES", tmp_path)
        monkeypatch.setattr(ports.platform, "release", lambda: "6.1")

    return plug


@pytest.fixture
def terminal():
    ours, device = os.openpty()
    yield device
    os.close(ours)
    os.close(device)


@pytest.mark.parametrize(
    "usb_id", [(0xF055, 0x9802), *((0x2E8A, id) for id in (5, 0x1002, 0x101F, 0x1020))]
)
def test_the_board_is_found_by_its_usb_id(usb, usb_id):
    usb(a_modem=(0x1234, 1), built_in=(None, None), the_board=usb_id)
    assert ports.find_port() == "the_board"


def test_several_boards_are_listed(usb, refusal):
    usb(first=(0xF055, 0x9802), second=(0x2E8A, 0x0005))
    message = refusal()
    assert "second" in message
    assert "PORT=first" in message


@pytest.mark.parametrize(
    ("bare", "with_port", "words"),
    [
        ([], {}, ["No MicroPython board", "teensy_loader_cli", "BOOTSEL"]),
        ([(b"16c0\n", b"0478\n")], {}, ["bootloader", "Teensy 2.0", "Teensy Loader", "udev"]),
        ([(b"2e8a\n", b"0003\n")], {}, ["Pico W in its bootloader", ".uf2"]),
        ([(b"2e8a\n", b"000f\n")], {}, ["Pico 2 W in its bootloader", "RPI_PICO2 or"]),
        ([(b"2e8a", b"0010"), (b"2e8a", b"000f")], {"probe": (0x2E8A, 0xC)}, ["its bootloader"]),
        ([(b"2e8a", b"0003")], {"sketch": (0x16C0, 0x0483)}, ["its bootloader"]),
        ([], {"sketch": (0x16C0, 0x0483)}, ["Arduino", "teensy_loader_cli --mcu"]),
        *[([], {"a": (0x239A, id)}, ["CircuitPython", ".uf2"]) for id in (0x80F4, 0x8120, 0x8162)],
        ([], {"a": (0x239A, 0x80AE)}, ["CircuitPython", "Teensy Loader"]),
    ],
)
def test_a_board_without_micropython_gets_the_steps(usb, refusal, bare, with_port, words):
    usb(*bare, **with_port)
    message = refusal()
    assert [word for word in words if word not in message] == []


def test_other_devices_of_the_same_vendors_are_not_taken_for_a_board(usb, refusal):
    usb((b"2e8a", b"0010"), (b"2e8a", b"000d"), (b"16c0", b"05dc"))
    assert refusal().startswith("No MicroPython board found. Plug it in")
    usb(probe=(0x2E8A, 0x000C))
    message = refusal()
    assert ("probe" in message, "PORT=" in message, "install" in message) == (True, True, False)


@pytest.mark.parametrize("name", ["missing", "nonsense://x"])
def test_a_port_that_is_not_there(refusal, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    assert f"Cannot open {name}" in refusal("--port", name)


def test_a_busy_port(refusal, terminal):
    import fcntl  # here, so that Windows can still collect this file

    fcntl.flock(terminal, fcntl.LOCK_EX)
    assert "is busy. Close Thonny" in refusal("--port", os.ttyname(terminal))


def test_no_permission(refusal, terminal, monkeypatch):
    def refuse(_):  # a file's mode would not stop root
        raise serial.SerialException(errno.EACCES, "Permission denied")

    monkeypatch.setattr(serial.Serial, "open", refuse)
    assert "usermod -aG dialout" in refusal("--port", os.ttyname(terminal))


def test_a_busy_port_on_windows_in_another_language(refusal, terminal, monkeypatch):
    def refuse(_):
        raise serial.SerialException("could not open port: PermissionError(13, 'Accès refusé.')")

    monkeypatch.setattr(serial.Serial, "open", refuse)
    assert "is busy" in refusal("--port", os.ttyname(terminal))


def test_in_wsl_it_says_that_usb_is_not_there(usb, refusal, monkeypatch):
    usb()
    monkeypatch.setattr(ports.platform, "release", lambda: "5.15.90.1-microsoft-standard-WSL2")
    assert "WSL cannot see USB" in refusal()


def test_a_silent_terminal(refusal, terminal, monkeypatch):
    monkeypatch.setattr(session, "ANSWER_S", 0.1)
    monkeypatch.setattr(session, "RESTART_S", 0.1)
    assert "No answer" in refusal("--port", os.ttyname(terminal))


def test_a_silent_socket(refusal, monkeypatch):
    monkeypatch.setattr(session, "ANSWER_S", 0.1)
    monkeypatch.setattr(session, "RESTART_S", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as server:
        assert "No answer" in refusal("--port", f"socket://127.0.0.1:{server.getsockname()[1]}")


def test_a_full_disk(refusal, plug_in):
    board = plug_in(with_settings(name="Ada"), full=True)
    assert "disk is full" in refusal("--port", board.port)
    board.wait_for_resets(1)
    assert board.running


@pytest.mark.parametrize(
    ("board", "words"),
    [
        ({"platform": "esp32", "machine": "ESP32"}, "add its pins to drivers/board.py"),
        ({"machine": "i.MX RT1010 EVK with MIMXRT1011DAE5A"}, "not a Teensy"),
        ({"version": (1, 19, 1)}, "MicroPython 1.19.1: the game needs"),
        (PICO_2_W | {"version": (1, 22, 0)}, "Its image is RPI_PICO2_W."),
    ],
)
@pytest.mark.sampled(every=2)
def test_a_board_we_do_not_support_is_left_alone(refusal, plug_in, board, words):
    board = plug_in(**board)
    assert words in refusal("--port", board.port)
    assert board.files() == {}


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--student", "x" * 61], "Shorten it to 60"),
        (["--number", "1" * 21], "Shorten it to 20"),
        (["--student", "\u200b"], "no letters"),
    ],
)
def test_a_bad_name_stops_it_before_it_looks_for_a_board(usb, refusal, arguments, words):
    usb()
    assert words in refusal(*arguments)


@pytest.mark.parametrize("option", ["--contrast=91", "--contrast=dark", "--display-type=tft"])
def test_a_bad_option_is_named(usb, capsys, option):
    usb()
    with pytest.raises(SystemExit, match="2"):
        main(["flash", option])
    assert option.split("=")[1] in capsys.readouterr().err


def test_a_board_that_prints_into_the_answers(refusal, plug_in, monkeypatch):
    monkeypatch.setattr(connection.SerialTransport, "exec_raw", lambda *_, **__: (b"tick\n()", b""))
    assert "something else is printing" in refusal("--port", plug_in().port)


@pytest.mark.parametrize("system", ["Darwin", "Linux"])
def test_a_mac_is_reminded_of_its_prompt(usb, refusal, monkeypatch, system):
    usb()
    monkeypatch.setattr(ports.platform, "system", lambda: system)
    assert ("Allow accessory to connect?" in refusal()) == (system == "Darwin")
