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
  restoreFiles(python.FS, DISK);
  const storeFiles = watchFiles(python.FS, DISK);
  setInterval(storeFiles, 250);
  addEventListener("pagehide", storeFiles);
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

  function reset(changes) {
    show("serial", "");
    if (changes) board.change_settings(JSON.stringify(changes));
    board.power_on(heldSwitches().join(" "), knobPosition());
    boardTime = performance.now();
  }

  // A name given to the build counts once, so that one typed here afterwards lasts.
  const built = JSON.stringify(bundle.settings);
  reset(recall("built-with") === built ? null : bundle.settings);
  storeFiles();
  remember("built-with", built);

  const form = document.querySelector("form");
  [form.student.value, form.number.value] = JSON.parse(board.name_and_number());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    reset({ name: form.student.value, number: form.number.value });
    document.activeElement.blur(); // the keys belong to the game again
    scrollTo(0, 0);
  });
  connectControls({
    onSwitch(name, closed) {
      catchUp();
      set_switch(name, closed);
    },
    onKnob: set_knob,
    onReset: reset,
  });
  document.body.classList.add("started");
  (function everyFrame() {
    catchUp();
    requestAnimationFrame(everyFrame);
  })();
}

start().catch((error) => show("traceback", `The page could not start.\n${error.message}`));
