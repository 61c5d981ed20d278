import json
import unicodedata

import pytest

from games import game_files, with_settings
from on_micropython import on_micropython
from playing import Simulator

DEFAULTS = ["Set your name in settings.json", "(no number is set)", 60, "pcd8544"]
GOOD = '{"name": "Zoë Ng", "number": "n123", "contrast": 55, "display": "ssd1306"}'


def load(data):
    code = """
        from firmware.storage.settings import Settings
        s = Settings()
        result = [[s.name, s.number, s.contrast, s.display], s.problems]
    """
    data = data.encode() if isinstance(data, str) else data
    return on_micropython(code, files={} if data is None else {"settings.json": data})


def test_no_file_means_the_defaults_and_no_message():
    assert load(None) == [DEFAULTS, []]


@pytest.mark.parametrize(
    "data",
    [
        GOOD,
        GOOD.encode("utf-8-sig"),
        GOOD.replace(": ", " ").replace(",", ""),
        json.dumps(json.loads(GOOD)),
        unicodedata.normalize("NFD", GOOD),
        GOOD.replace(", ", ",\r\n") + "\r\n",
        GOOD.replace("}", ",}"),
        '{" NAME ": " Zoë\u00a0Ng ", "Number": "n123 ", "Contrast": " 55 ", "display": " SSD1306"}',
    ],
)
def test_how_the_file_was_saved_makes_no_difference(data):
    assert load(data) == [["Zoe Ng", "n123", 55, "ssd1306"], []]


@pytest.mark.parametrize(
    ("stored", "shown"),
    [("9876543", "9876543"), ("12345678901234567890",) * 2, ("0012345", "0012345"), ("0", "0")],
)
def test_a_number_may_be_an_integer(stored, shown):
    assert load('{"number": ' + stored + "}")[0][1] == shown


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Nguyễn Đức Łukasz Ștefan Søren", "Nguyen Duc Lukasz Stefan Soren"),
        ("Strauß Æbelø", "Strauss AEbelo"),
        ("李 A😀\0", "? A??"),
        ("é" * 60, "e" * 60),
        ("a: {b}, [c", "a: {b}, [c"),
        ("Seán O’Brien “Jo” Ng–Li—Wu", 'Sean O\'Brien "Jo" Ng-Li-Wu'),
        ("\u200eAd\u00ada\u200b\u2009Ng\u202c\ufe0f", "Ada Ng"),
        ("  ", DEFAULTS[0]),
    ],
)
def test_names_become_plain_letters(name, shown):
    for escaped in (True, False):
        values, problems = load(json.dumps({"name": name}, ensure_ascii=escaped))
        assert (values[0], problems) == (shown, [])


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("name", "x" * 61),
        ("name", ["Ada"]),
        ("name", None),
        ("number", "1" * 21),
        ("number", 1.5),
        ("number", True),
        ("contrast", 29),
        ("contrast", 55.0),
        ("contrast", 91),
        ("contrast", "dark"),
        ("display", "oled"),
        ("colour", "green"),
    ],
)
def test_a_bad_value_is_named_and_the_others_still_count(key, value):
    expected = {"name": "Zoe Ng", "number": "n123", "contrast": 55, "display": "ssd1306"}
    defaults = dict(zip(expected, DEFAULTS, strict=True))
    values, problems = load(json.dumps(json.loads(GOOD) | {key: value}))
    assert values == [defaults[k] if k == key else v for k, v in expected.items()]
    assert len(problems) == 1
    assert key in problems[0]


def test_the_empty_file_that_a_cut_first_save_leaves_counts_as_none():
    assert load(b"") == [DEFAULTS, []]


UNREADABLE = [
    (b'{"name": "Ada', "not valid JSON"),
    (b"{'name': 'Ada'}", "not valid JSON"),
    (b'["Ada"]', "must look like"),
    (b'{1: "Ada"}', "must look like"),
    (b'{"name": , "number": "5"}', "no value"),
    (b'{"name": "A", "name": "B"}', "twice"),
    (b'{"name": "A", "Name": "B"}', "twice"),
    (b'{"name": , "number": }', "no value"),
    (b'{"name": "Ada", "number": 1234 5678}', "a value with no key"),
    (b'{"name": "Ada" "King", "number": "1"}', "a value with no key"),
    (b'{"number": 1,234,567}', "must look like"),
    (b'{"more": {"a": "b" "c"}}', "a value with no key"),
    ("{“name”: “Ada”}".encode(), "straight quotes"),
    *[
        (GOOD.encode(encoding), "Save it as UTF-8, or run make flash")
        for encoding in ("cp1252", "utf-16", "utf-16-le", "utf-16-be")
    ],
    ('{"name": "Ada"}'.encode("utf-16-le"), "not UTF-8"),
    (b'{"name": "Ada"}' + b" " * 4096, "over 4 KB"),
]


@pytest.mark.parametrize(("data", "cause"), UNREADABLE, ids=range(len(UNREADABLE)))
def test_an_unreadable_file_is_explained_and_never_saved_over(data, cause):
    values, (problem,) = load(data)
    assert values == DEFAULTS
    assert cause in problem
    code = """
        from firmware.storage import settings
        try:
            settings.save({"contrast": 50})
        except ValueError:
            result = list(open("settings.json", "rb").read())
    """
    assert bytes(on_micropython(code, files={"settings.json": data})) == data


def test_a_problem_shows_for_three_seconds_and_then_the_game_runs(model):
    with Simulator(model, files=with_settings(name="Ada", number=1, contrast=200)) as board:
        notice, welcome, field = board.run(6000)
        assert notice.screen.says("settings.json: contrast must be a whole number, 30 to 90")
        assert board.serial == "settings.json: contrast must be a whole number, 30 to 90\n"
        assert welcome.screen.lines == ["Ada", "1"]
        assert welcome.ms - notice.ms == pytest.approx(3000, abs=5)
        assert field.ms - welcome.ms == pytest.approx(2000, abs=2)
        assert board.contrast == 60


def test_a_folder_in_the_files_place_is_a_problem_not_a_crash():
    with Simulator(files=game_files() | {"settings.json/x": b"", "best.txt/x": b""}) as board:
        assert board.run(5100)[0].screen.says("settings.json cannot be read")
        assert board.screen.is_field
