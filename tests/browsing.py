"""Fixtures for the page in a real browser, on a clock that the test winds."""

import os
import shutil

import pytest

from games import game_files
from screen import Screen
from tools.common.project import write_files
from tools.page.build import build_page

NAME = '</script><b>$x "O\'Neil" {{1}}'

WOUND_CLOCK = """{
  let now = 0, idled = 0, due = [];
  performance.now = () => now;
  const real = Date.now;
  Date.now = () => real() + idled; // the watchdog's timeout is in real time
  window.idle = (ms) => (idled += ms);
  window.requestAnimationFrame = (callback) => due.push(callback);
  window.wind = (ms, frame = 16) => {
    for (const end = now + ms; now < end; ) {
      now = Math.min(end, now + frame);
      due.splice(0).forEach((callback) => callback(now));
    }
  };
}"""

WIND_ONCE_IT_HAS_RESTARTED = """async (ms) => {
  while (document.body.ariaBusy === "true") await new Promise((done) => setTimeout(done, 5));
  wind(ms);
}"""

BROWSERS = (
    "chromium-headless-shell",  # the quickest
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)

READ_THE_CANVAS = """() => {
  const {data} = document.querySelector("canvas").getContext("2d").getImageData(0, 0, 84, 48);
  const bytes = Array(504).fill(0);
  for (let i = 0; i < 84 * 48; i++) {
    const y = Math.floor(i / 84);
    if (data[4 * i + 3] && data[4 * i + 1] < 110) bytes[(y >> 3) * 84 + i % 84] |= 1 << (y & 7);
  }
  return bytes.join();
}"""


def build(path, settings, files=None, **options):
    write_files(path.parent / "firmware-copy", files or game_files())
    build_page(path, settings, firmware=path.parent / "firmware-copy", **options)
    return path


class Visit:
    def __init__(self, context, server="nowhere"):
        self.page = context.new_page()
        self.complaints = []
        self.page.on("pageerror", lambda error: self.complaints.append(error))

        def complain_of_the_network(request):
            if request.url.startswith("http") and server not in request.url:
                self.complaints.append(request)

        self.page.on("request", complain_of_the_network)
        self.page.add_init_script(WOUND_CLOCK)

    def load(self, path):
        self.page.goto(path if isinstance(path, str) else path.as_uri())
        self.page.wait_for_selector("#loading", state="hidden")
        self.run(50)
        return self

    def run(self, ms):
        self.page.evaluate(WIND_ONCE_IT_HAS_RESTARTED, ms)
        return self.screen

    def idle(self, ms):
        """Real time passes with no frame, as in a hidden tab."""
        self.page.evaluate("idle", ms)

    def wait_until(self, script):
        self.page.wait_for_function(script, polling=50)  # not at each frame: those come when wound

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        return self.run(20 + 30 * len(keys) + 30)

    def lose_every_life(self):
        while self.screen.lives:
            self.keys("w", "s")
            self.run(600)

    def text_of(self, selector):
        return self.page.locator(selector).all_text_contents()

    @property
    def values(self):
        return dict(zip(self.text_of("#values dt"), self.text_of("#values dd"), strict=True))

    def another_tab(self, path):
        return Visit(self.page.context).load(path)

    @property
    def screen(self):
        return Screen(bytes(map(int, self.page.evaluate(READ_THE_CANVAS).split(","))))


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path:
        pytest.skip("no Chromium or Chrome found: install one, or set CHROMIUM to its path")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=path, args=["--disable-quic", "--disable-gpu"]
        )


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    path = tmp_path_factory.mktemp("page") / "snake.html"
    build(path, {"name": NAME, "number": "n42"})
    return path


@pytest.fixture(scope="session")
def no_welcome(tmp_path_factory):
    return build(tmp_path_factory.mktemp("page") / "snake.html", {}, game_files(WELCOME_MS=0))


@pytest.fixture(scope="session")
def desktop(browser):
    """One tab for most tests, because a new one takes far longer than a reload."""
    return Visit(browser.new_context(offline=True))


@pytest.fixture
def visit(browser, desktop, built):
    visits = []

    def start(path=built, **options):
        visits.append(Visit(browser.new_context(offline=True, **options)) if options else desktop)
        return visits[-1].load(path)

    yield start
    for one in visits:
        for other in one.page.context.pages[1:]:
            other.close()
        one.page.evaluate("Storage.prototype.setItem = () => {}; localStorage.clear()")
        if one is not desktop:
            one.page.context.close()
        complaints, one.complaints = one.complaints, []
        assert complaints == []
