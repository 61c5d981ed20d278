import pytest

from marking import played
from tools.commands.marks.report.html_report import write_report
from versions.edits import edited
from versions.faults import FAULTS

LEFT_EDGES = """pre => [...pre.children].map((line) => {
  const range = document.createRange();
  range.setStart(line.firstChild, line.textContent.search(/\\S|$/));
  range.setEnd(line.firstChild, line.textContent.trimEnd().length);
  return [...range.getClientRects()].map((box) => box.left);
})"""


@pytest.mark.slow
def test_the_report_restarts_an_animation_and_wraps_its_code_on_a_phone(browser, tmp_path):
    write_report(played(edited(FAULTS["no growth"][1]), 6), "", [], tmp_path / "marks.html")
    with browser.new_context(offline=True, viewport={"width": 320, "height": 568}) as context:
        page = context.new_page()
        page.goto((tmp_path / "marks.html").as_uri())
        page.get_by_role("button", name="Play from the start").first.click()
        page.wait_for_function("document.querySelector('img[src^=blob]')?.naturalWidth")
        page.locator("summary").first.click()
        assert page.locator("pre").first.evaluate("pre => pre.scrollWidth <= pre.clientWidth")
        wrapped = [lefts for lefts in page.locator("pre").first.evaluate(LEFT_EDGES) if lefts[1:]]
        assert wrapped
        assert all(min(lefts) >= lefts[0] for lefts in wrapped), "a wrapped line keeps its indent"
