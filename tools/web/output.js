// What the board prints, and why it stopped.

const MOST_LINES = 200;
let printed = [];
let unshown = false;

function show(id, text) {
  const box = document.getElementById(id);
  box.textContent = text;
  box.hidden = !text;
  return box;
}

// The box is written once a frame, however much is printed.
function printLine(line) {
  if (printed.push(line.slice(0, 1000)) > MOST_LINES) printed.shift();
  unshown = true;
}

function showPrinted() {
  if (!unshown) return;
  unshown = false;
  const box = show("serial", printed.join("\n"));
  box.scrollTop = box.scrollHeight;
}

function clearPrinted() {
  printed = [];
  show("serial", "");
}

function showFault(text) {
  const box = show("traceback", text);
  if (text) box.scrollIntoView({ block: "nearest" });
}

// The error comes first, then each frame with its source line, from the last call back.
function showTraceback(traceback, sources) {
  if (!traceback) return;
  const frames = [...traceback.matchAll(/^ {2}File "(.*)", line (\d+).*\n/gm)];
  const error = traceback.replace(/^(Traceback | {2}File ").*\n/gm, "").trim();
  const stuckAt = error.match(/^LockUp: .* line (\d+):/)?.[1]; // a `while` reports its body's last line
  const places = frames.reverse().map(([text, path, line], i) => {
    const number = (i === 0 && stuckAt) || line;
    const source = sources[path]?.[number - 1]?.trim() ?? "";
    return `${text.trim().replace(`line ${line}`, `line ${number}`)}\n    ${source}`;
  });
  const hint = stuckAt ? ["On this page, only the loop in main.py can wait for a switch."] : [];
  const text = [error, ...places, ...hint].join("\n");
  showFault(text);
  dispatchEvent(new CustomEvent("crash", { detail: text }));
}
