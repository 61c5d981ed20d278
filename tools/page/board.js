// Starts MicroPython, and keeps the simulated board's clock level with the real one.

const MOST_CATCH_UP_MS = 100; // after a hidden tab, the game goes on from where it was
const BLANK_PICTURE = "3c" + "00".repeat(504); // in hex: the contrast, then the LCD's bytes
const FIRST_PICTURE_MS = 5;
const STORE_EVERY_MS = 250;
const bundle = JSON.parse(document.querySelector("#bundle").textContent);
const wasmAddress = URL.createObjectURL(new Blob([bytesOf(bundle.wasm)], { type: "application/wasm" }));
let game;

// MicroPython's loader would free an old interpreter's objects in the new one, which kills the tab.
// An interpreter is dropped whole, so nothing need be freed.
globalThis.FinalizationRegistry = class {
  register() {}
};

// Each power-up has its own, so that nothing but the disk outlasts it.
async function newInterpreter() {
  const python = await loadMicroPython({
    url: wasmAddress,
    stdout: (line) => showPrinted(`${printed}${line}\n`), // what MicroPython itself says
  });
  // Each import tries paths that are not there, and Firefox takes up to 0.1 s to make a real Error.
  python.FS.ErrnoError = function (errno) {
    Object.assign(this, { name: "ErrnoError", errno });
  };
  writeFiles(python.FS, "/lib/micro", bundle.simulator);
  return python;
}

function consoleOn(python) {
  const board = python.pyimport("micro.browser.console").Console(bundle.model, DISK, game.main, game.adapter);
  python.globals.set("console", board);
  python.runPythonAsync("console.compile()");
  // Looked up once, because each look-up makes a proxy.
  const { run, report, hold, set_switch, set_knob, raise_best, unspellable } = board;
  return { run, report, hold, set_switch, set_knob, raise_best, unspellable };
}

// Resolves to a function that restarts the board with another game.
async function start() {
  const disk = connectDisk(bundle);
  const NO_REPORT = JSON.stringify(NO_GAME);
  let board; // unset while it restarts, and while there is no game
  let boardTime; // unset until the frame that paints the first picture
  let picture;
  let restarts = Promise.resolve();
  let restartsDue = 0;
  const code = connectCode((ofTheCrash) => board?.report(ofTheCrash) ?? NO_REPORT, () => paint(picture));

  function catchUp(atLeast = 0) {
    boardTime ??= performance.now();
    const behind = Math.floor(performance.now() - boardTime);
    boardTime += behind;
    if (!board || code.clock === "frozen") return;
    const due = board.run(Math.max(atLeast, Math.min(behind, MOST_CATCH_UP_MS)), code.clock === "stepping");
    const output = JSON.parse(due);
    if (output.printed) showPrinted(printed + output.printed);
    show("notice", output.notice);
    if (output.picture) labelKnob(output.setUp);
    if (output.picture) paint((picture = output.picture));
    if (output.traceback) showTraceback(output.traceback, game);
    if (output.picture || output.traceback) code.pictureChanged();
  }

  async function powerUp(next, held) {
    board = undefined;
    const python = next?.files && (await newInterpreter());
    game = next;
    showPrinted("");
    show("notice", "");
    show("left-out", game?.notes?.join("\n") ?? "");
    show("traceback", game?.fault ?? "");
    paint((picture = BLANK_PICTURE));
    if (!python) return code.restarted();
    disk.moveTo(python.FS, game.files);
    board = consoleOn(python);
    board.set_knob(knobPosition());
    held.forEach((name) => board.hold(name));
    code.restarted();
    boardTime = undefined;
    catchUp(FIRST_PICTURE_MS); // also in a hidden tab, so that a fault is known at once
    boardTime = undefined; // compiling took real time, which the welcome must not lose
    for (const name of new Set([...held, ...heldSwitches()])) board.set_switch(name, heldSwitches().includes(name));
  }

  // One at a time, because MicroPython's loader keeps its state in globals.
  function restart(next) {
    const held = heldSwitches();
    document.body.ariaBusy = Boolean(++restartsDue);
    restarts = restarts
      .then(() => powerUp(next ?? game, held))
      .catch((error) => show("traceback", `The page could not start.\n${error.message}`))
      .finally(() => (document.body.ariaBusy = Boolean(--restartsDue)));
    return restarts;
  }

  const fillForm = connectForm({
    stored: disk.settings,
    unspellable: (text) => board?.unspellable(text) ?? "",
    onSave(changes) {
      disk.saveTyped(changes);
      restart();
    },
  });
  addEventListener("storage", () => {
    board?.raise_best(disk.best());
    fillForm();
  });
  setInterval(disk.store, STORE_EVERY_MS);
  addEventListener("pagehide", disk.store);
  connectControls({
    onSwitch(name, closed) {
      catchUp();
      board?.set_switch(name, closed);
    },
    onKnob: (position) => board?.set_knob(position),
    onReset: () => restart(),
  });
  await restart(bundle.game);
  (function everyFrame() {
    requestAnimationFrame(everyFrame);
    catchUp();
    code.refresh();
  })();
  return restart;
}

const started = start();
started.finally(() => show("loading", ""));
