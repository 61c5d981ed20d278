// Starts MicroPython, and keeps the simulated board's clock level with the real one.

const DISK = "/disk";
const MOST_CATCH_UP_MS = 100; // after a hidden tab, the game goes on from where it was
const BLANK_PICTURE = "3c" + "00".repeat(504); // in hex: the contrast, then the LCD's bytes
const FIRST_PICTURE_MS = 5;
const STORE_EVERY_MS = 250;
const bundle = JSON.parse(document.querySelector("#bundle").textContent);
let game;

function writeFiles(fs, folder, files) {
  for (const [name, base64] of Object.entries(files)) {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    fs.mkdirTree(`${folder}/${name}`.replace(/\/[^/]*$/, ""));
    fs.writeFile(`${folder}/${name}`, bytes);
  }
}

// With the folders that this leaves empty, since an import would take one for a package.
function removeFiles(fs, folder, names) {
  for (const name of names) {
    const parts = name.split("/");
    try {
      fs.unlink(`${folder}/${name}`);
      while (parts.pop() && parts.length) fs.rmdir(`${folder}/${parts.join("/")}`);
    } catch {
      // The game has removed it, or its folder holds more.
    }
  }
}

// Resolves to a function that restarts the board with another game.
async function start() {
  const python = await loadMicroPython({
    url: `data:application/wasm;base64,${bundle.wasm}`,
    stdout: (line) => showPrinted(`${printed}${line}\n`), // what MicroPython itself says
  });
  // Each import tries paths that are not there, and Firefox takes up to 0.1 s to make a real Error.
  python.FS.ErrnoError = function (errno) {
    Object.assign(this, { name: "ErrnoError", errno });
  };
  writeFiles(python.FS, "/lib/micro", bundle.simulator);
  python.FS.mkdir(DISK);
  const disk = connectDisk(python.FS, DISK, bundle);
  setInterval(disk.store, STORE_EVERY_MS);
  addEventListener("pagehide", disk.store);
  const board = python.pyimport("micro.stepping.console").Console(DISK);
  const { run, report, set_switch, set_knob } = board; // looked up once: each look-up makes a proxy
  let boardTime; // unset until the frame that paints the first picture
  let picture;
  const code = connectCode(report, () => paint(picture));

  function catchUp(atLeast = 0) {
    boardTime ??= performance.now();
    const behind = Math.floor(performance.now() - boardTime);
    boardTime += behind;
    if (!game?.files || code.clock === "frozen") return;
    const due = run(Math.max(atLeast, Math.min(behind, MOST_CATCH_UP_MS)), code.clock === "stepping");
    const news = JSON.parse(due);
    if (news.printed) showPrinted(printed + news.printed);
    show("notice", news.notice);
    if (news.picture) labelKnob(news.setUp);
    if (news.picture) paint((picture = news.picture));
    if (news.traceback) showTraceback(news.traceback, game.sources);
    if (news.picture || news.traceback) code.pictureChanged();
  }

  function reset() {
    showPrinted("");
    show("notice", "");
    show("left-out", game?.notes?.join("\n") ?? "");
    show("traceback", game?.fault ?? "");
    paint((picture = BLANK_PICTURE));
    if (!game?.files) return code.restarted();
    disk.store();
    disk.restore();
    python.globals.set("console", board);
    python.runPythonAsync("console.compile()");
    board.power_on(heldSwitches().join(" "), knobPosition());
    code.restarted();
    boardTime = undefined;
    catchUp(FIRST_PICTURE_MS); // also in a hidden tab, so that a fault is known at once
    boardTime = undefined; // compiling took real time, which the welcome must not lose
  }

  function load(next) {
    removeFiles(python.FS, DISK, Object.keys(game?.files ?? {}));
    game = next;
    writeFiles(python.FS, DISK, game?.files ?? {});
    reset();
  }

  const fillForm = connectForm({
    stored: disk.settings,
    unspellable: board.unspellable,
    onSave(changes) {
      disk.saveTyped(changes);
      reset();
    },
  });
  addEventListener("storage", () => {
    board.raise_best(disk.best());
    fillForm();
  });
  load(bundle.game);
  connectControls({
    onSwitch(name, closed) {
      catchUp();
      if (game?.files) set_switch(name, closed);
    },
    onKnob: set_knob,
    onReset: reset,
  });
  (function everyFrame() {
    requestAnimationFrame(everyFrame);
    catchUp();
    code.refresh();
  })();
  return load;
}

const started = start();
started
  .catch((error) => show("traceback", `The page could not start.\n${error.message}`))
  .finally(() => show("loading", ""));
