"""What the marker tells the student."""

import base64
import io
import re

import pytest
from PIL import Image

from games import game_files, line_of, with_code
from marking import played, rows_with
from versions.edits import GAME, edited, words_for_a_panel
from versions.faults import FAULTS
from versions.to_look_at import TO_LOOK_AT

WIDE_SCORE = "Lives {game.lives} Score {game.score}"


def test_the_game_earns_full_marks_and_only_the_win_never_runs(marks):
    files = game_files()
    code, out, html = marks(files, "--student", "Zoë <b>")
    assert (code, "Total: 40/40 Played on" in out, out.count("Played")) == (0, True, 1), out
    never_run = [
        f"game.py:{line_of(files, GAME, 'self._enter(WON)')}",
        f"food.py:{line_of(files, 'firmware/food.py', 'return NOWHERE')}",
        f"picture.py:{line_of(files, 'firmware/view/picture.py', 'You win')}",
    ]
    assert f"would be missed: {', '.join(never_run)} Total" in out
    gifs = re.findall(r'<img src="data:image/gif;base64,([^"]+)', html)
    assert len(gifs) == 16
    assert all(Image.open(io.BytesIO(base64.b64decode(gif))).n_frames > 1 for gif in gifs)
    to_explain = re.findall("The code to explain: (.*)</summary>", html)
    assert [2 <= functions.count(".py:") <= 3 for functions in to_explain] == [True] * 16
    assert "place_food" in to_explain[7 - 1]


def test_half_of_a_conditional_expression_is_not_listed_as_a_line(marks):
    files = with_code(GAME, "x = 1 if LIVES else 2\nif not LIVES:\n    x = 3")
    results = played(files, 1)
    listed = set(map(results.code.place_of, results.never_run))
    assert f"{GAME}, line {line_of(files, GAME, 'x = 3')}" in listed
    assert f"{GAME}, line {line_of(files, GAME, 'x = 1 if')}" not in listed


def test_of_thousands_of_lines_that_never_ran_the_first_few_are_listed_with_a_count(marks):
    files = with_code(GAME, "".join(f"def f{n}():\n    return {n}\n" for n in range(2000)))
    _, out, html = marks(files, scenarios=[1])
    listed = out.split("would be missed")[1]
    assert (listed.count(".py:"), bool(re.search(r"and 2,0\d\d more places", listed))) == (20, True)
    assert html.split('id="never-run"')[1].count("<h3>") == 20


def test_a_failure_gives_its_requirement_its_moment_and_its_code(marks):
    code, out, html = marks(edited(FAULTS["no growth among walls"][1]), scenarios=[15])
    assert code == 1
    assert "the snake grows by 1 sprite. Seen: it grew by 0" in out
    assert re.search(r"Situation: .* score 2, lives 5, length 2, walls on, .* \d+ ms a step", out)
    assert re.search(r"Last presses: .*(up|down|left|right) \(\d\.\d\d s before\)", out)
    assert re.search(r"<img [^>]*>", html)[0].endswith('alt="The LCD at that moment">')
    in_view, folded = html.split("</article>")[0].split("<details")
    assert re.search(r'class="marked"[^>]*> +self.snake.advance\(direction, grow=eats', in_view)
    assert (in_view.count("<h3>"), folded.count("<h3>") > 10) == (3, True)


@pytest.mark.slow
def test_an_unexpected_event_opens_on_the_code_that_did_it(marks):
    _, out, _ = marks(edited(TO_LOOK_AT["a rock"][1]), scenarios=[13])
    assert re.search(r"4 LOOK .*? Start with: Game._step", out), out


def test_a_failure_opens_on_the_step_that_broke_the_requirement(marks):
    _, out, html = marks(edited(FAULTS["a sixth life"][1]), scenarios=[10])
    assert re.search(r"10 FAIL .* lives 0, .* Start with: Game._die", out)
    in_view = html.split("<details")[0]
    assert re.search(r'class="marked"[^>]*> +elif self.lives &gt;= 0', in_view)


def test_an_unexpected_event_is_shown_and_is_no_error(marks):
    code, out, html = marks(edited(TO_LOOK_AT["a menu"][1]), scenarios=[1])
    assert (code, "FAIL" in out) == (0, False)
    assert re.search("1 LOOK .* The snake is what appears next. .* phase “menu”", out)
    assert "The LCD at that moment" in html


@pytest.mark.parametrize("name", ["a short welcome", "the wrong number"])
def test_a_failed_row_1_is_the_headline(marks, name):
    code, out, html = marks(edited(FAULTS[name][1]), scenarios=[1])
    assert (code, out.startswith("ROW 1 FAILS"), "/40" in out + html.split("</h1>")[0]) == (
        1,
        True,
        False,
    )


def test_what_the_student_wrote_stays_text_in_the_report(marks):
    _, _, html = marks(with_code(GAME, "raise ValueError('<b>')"), scenarios=[1])
    assert ("<b>" in html, "ValueError: &lt;b&gt;" in html) == (False, True)


def test_a_row_that_depends_on_a_broken_one_says_so(marks):
    code, out, html = marks(edited(FAULTS["no walls"][1]), scenarios=[13, 16])
    assert (code, out.count("FAIL")) == (1, 1)
    for text in (out, html):
        assert "Fix what failed first." in text


SLIPS = {  # each with the function that is to blame
    "a short welcome": ([1], "Game._welcome"),
    "three lives": ([2], "Game._new_game"),
    "a score one too high": ([2], "_draw_panel"),
    "food of 2×2": ([3], "_draw_field"),
    "always to the right": ([4], "Game._start"),
    "two points": ([5], "Game._eat"),
    "food on the snake": ([7], "place_food"),
    "no bite": ([8, 7, "every death without walls"], "Game._step"),
    "no reversal": ([9], "Game._steer"),
    "no words at the end": ([10], "Picture.draw"),
    "a deadly edge": ([11], "Game._step"),
    "no walls drawn": ([13], "_draw_field"),
    "SW2 only on the move": ([14], "Game._switch_walls"),
    "SW3 costs a life": ([13], "Game._switch_walls"),
}


@pytest.mark.parametrize("name", SLIPS)
@pytest.mark.sampled(every=5)
def test_start_with_names_the_function_that_is_to_blame(marks, name):
    scenarios, function = SLIPS[name]
    _, out, _ = marks(edited((FAULTS | TO_LOOK_AT)[name][1]), scenarios=[*scenarios, 3])
    assert f"{function} (" in re.search("Start with: (.*?) How often", out)[1]


@pytest.mark.parametrize(("name", "row"), [("no walls", 13), ("SW2 does nothing", 14)])
def test_a_button_that_does_nothing_opens_on_its_press(marks, name, row):
    _, out, _ = marks(edited(FAULTS[name][1]), scenarios=[row])
    assert re.search(rf"SW{16 - row} \(0.10 s before\) Start with", out), out


def test_the_lines_marked_for_a_press_do_not_include_those_of_a_later_one(marks):
    _, _, html = marks(edited(FAULTS["SW2 only on the move"][1]), scenarios=[14])
    marked = re.findall(r'class="marked"[^>]*> *(.*)', html.split("</article>")[0])
    assert any(line.startswith("if pressed &amp; SW2") for line in marked)
    assert "self._enter(MOVING)" not in marked


def test_a_look_says_how_often_it_was_seen_and_what_else_was(marks):
    edits = TO_LOOK_AT["SW3 costs a life"][1] + TO_LOOK_AT["levels with a banner"][1]
    _, out, _ = marks(edited(edits), scenarios=[2, 13])
    assert re.search(r"How often: \d+ times\. This is the first", out), out
    assert re.search(r"Also seen: the phase “level”.*? \((once|\d+ times)\)", out), out


@pytest.mark.slow
def test_a_food_that_touches_a_wide_score_is_not_called_too_large():
    failed = rows_with("FAIL", played(edited(words_for_a_panel(WIDE_SCORE))))
    assert (7 in failed, 3 in failed) == (True, False)
