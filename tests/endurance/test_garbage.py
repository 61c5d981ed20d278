import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from games import game_files
from playing import Player, Simulator

GOOD = b'{"name": "Ada \\u00e9", "number": 123, "contrast": 60, "display": "pcd8544"}'
TEXT = st.text(st.characters(), max_size=70)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT | st.just("ssd1306"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=5,
)
KEYS = st.sampled_from(["name", "number", "contrast", "display"]) | TEXT
TOKENS = st.sampled_from([*'{}[]",:-.e019\\ ', "\\u", "\\ud800", '"name"', '"number"', "null", "é"])
GARBAGE = st.one_of(
    st.binary(max_size=100),
    st.binary(max_size=40).map(lambda tail: b"\xff\xfe" + tail),
    st.lists(TOKENS, max_size=30).map(lambda tokens: ("{" + "".join(tokens) + "}").encode()),
    st.dictionaries(KEYS, VALUES).map(lambda value: json.dumps(value).encode()),
    st.tuples(st.integers(0, len(GOOD)), st.integers(0, 5), st.binary(max_size=3)).map(
        lambda edit: GOOD[: edit[0]] + edit[2] + GOOD[edit[0] + edit[1] :]
    ),
)


def starts_with(settings_json, best_txt):
    files = game_files() | {"settings.json": settings_json, "best.txt": best_txt}
    with Simulator("pico", files=files, heap="288K") as board:
        player = Player(board)
        player.power_up()
        assert player.step("up").head == (14, 7)


def test_generated_garbage_never_stops_the_game_from_starting(long):
    @settings(max_examples=3000 if long else 15)
    @given(GARBAGE, st.binary(max_size=20) | st.integers().map(lambda n: str(n).encode()))
    @example(b"", "²".encode())
    def check(settings_json, best_txt):
        starts_with(settings_json, best_txt)

    check()


AT_THE_LIMIT = {
    "nested": b'{"name":' + b"[" * 2040 + b"]" * 2040 + b"}",
    "lists": b'{"name":[' + b"[]" * 2040 + b"]}",
    "keys": b"{" + b"".join(b'"%x":0,' % n for n in range(530)) + b"}",
    "some keys": b"{" + b"".join(b'"%035d":0,' % n for n in range(98)) + b"}",
    "some nesting": b'{"name":' + b"[" * 98 + b"]" * 98 + b"}",
    "floats": b'{"name":[' + b"1e9 " * 1020 + b"]}",
    "small numbers": b'{"name":[' + b"1," * 2040 + b"]}",
    "number keys": b"{" + b"".join(b"%d 0 " % n for n in range(690)) + b"}",
    "no colons": b"{" + b"".join(b'"%x"0' % n for n in range(720)) + b"}",
    "digits": b'{"number":' + b"9" * 4080 + b"}",
    "zeros": b'{"number":' + b"0" * 4080 + b"1}",
    "spaces": b'{"number":' + b" " * 4080 + b"1}",
    "letters": b'{"name":"' + b"x" * 4080 + b'"}',
    "latin-1": b'{"name":"' + b"\xe9" * 4080 + b'"}',
    "long key": b'{"' + b"k" * 4080 + b'":1}',
    "utf-16": b"\xff\xfe" + bytes(range(256)) * 15,
    "erased flash": b"\xff" * 4096,
    "megabyte": bytes(2**20),
}


@pytest.mark.parametrize("kind", AT_THE_LIMIT)
@pytest.mark.sampled(every=3)
def test_garbage_at_the_size_limit_fits_a_picos_memory(kind):
    starts_with(AT_THE_LIMIT[kind], AT_THE_LIMIT[kind])
