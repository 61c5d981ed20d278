// Starts MicroPython, and keeps the simulated board's clock level with the real one.

const DISK = "/disk";
const MOST_CATCH_UP_MS = 100; // after a hidden tab, the game goes on from where it was
const bundle = JSON.parse(document.querySelector("#bundle").textContent);

function show(id, text) {
  const box = document.getElementById(id);
  box.textContent = text;
  box.hidden = !text;
}

async function start() {
  const serial = document.querySelector("#serial");
  const python = await loadMicroPython({
    url: `data:application/wasm;base64,${bundle.wasm}`,
    stdout: (line) => show("serial", `${serial.textContent}${line}\n`.slice(-4000)),
  });
  for (const [path, text] of Object.entries(bundle.files)) {
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, text);
  }
  const disk = connectDisk(python.FS, DISK, bundle);
  setInterval(disk.store, 250);
  addEventListener("pagehide", disk.store);
  const board = python.pyimport("sim.browser").Console(DISK);
  const { run, set_switch, set_knob } = board; // looked up once: each look-up makes a proxy
  let boardTime = 0;

  function catchUp() {
    const behind = Math.floor(performance.now() - boardTime);
    boardTime += behind;
    const changed = run(Math.min(behind, MOST_CATCH_UP_MS));
    if (changed) {
      paint(changed);
      show("traceback", board.traceback);
    }
  }

  function reset() {
    show("serial", "");
    disk.store();
    disk.restore();
    board.power_on(heldSwitches().join(" "), knobPosition());
    boardTime = performance.now();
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
  reset();
  connectControls({
    onSwitch(name, closed) {
      catchUp();
      set_switch(name, closed);
    },
    onKnob: set_knob,
    onReset: reset,
  });
  (function everyFrame() {
    catchUp();
    requestAnimationFrame(everyFrame);
  })();
}

start()
  .catch((error) => show("traceback", `The page could not start.\n${error.message}`))
  .finally(() => show("loading", ""));
