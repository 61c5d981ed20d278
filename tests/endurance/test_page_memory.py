import pytest

PLAY_30_SECONDS = """() => {
  const keys = ["w", "d", "s", "d", "x", "w", "a", "z", " ", "s", "a", " ", "d", "+", "-"];
  for (let n = 0; n < 75; n++) {
    const key = keys[n % keys.length];
    const code = key === " " ? "Space" : `Key${key.toUpperCase()}`;
    for (const type of ["keydown", "keyup"]) {
      document.body.dispatchEvent(new KeyboardEvent(type, { key, code, bubbles: true }));
      wind(200);
    }
  }
}"""

# A large block goes after everything in use, so its address says how much that is.
WASM_IN_USE = "() => { const top = Module._malloc(1 << 20); Module._free(top); return top; }"


@pytest.mark.slow
def test_the_page_plays_on_with_no_memory_growth(visit, long):
    game = visit()
    devtools = game.page.context.new_cdp_session(game.page)
    pictures = set()

    def play(rounds):
        for _ in range(rounds):
            game.page.evaluate(PLAY_30_SECONDS)
            pictures.add(game.screen)
        devtools.send("HeapProfiler.collectGarbage")
        return game.page.evaluate(WASM_IN_USE), devtools.send("Runtime.getHeapUsage")["usedSize"]

    wasm_before, script_before = play(1)
    wasm_after, script_after = play(60 if long else 1)
    assert wasm_after <= wasm_before
    assert script_after < script_before + 200_000  # compiled code settles for a while
    assert len(pictures) > 1
    assert game.screen.lives is not None or game.screen.head  # the snake may be on the panel
    assert game.page.locator("#traceback").is_hidden()
    print(f"WebAssembly {wasm_before} to {wasm_after}, script {script_before} to {script_after}")
