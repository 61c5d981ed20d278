// What the board prints, and why it stopped.

const MOST_PRINTED = 10_000; // characters
let printed = "";

function show(id, text) {
  const box = document.getElementById(id);
  if (box.textContent !== text) box.textContent = text;
  box.hidden = !text;
  return box;
}

function showPrinted(text) {
  printed = text.slice(-MOST_PRINTED);
  const box = show("serial", printed);
  box.scrollTop = box.scrollHeight;
}

// The error comes first, then each frame with its source line, from the last call back.
function showTraceback(traceback, { sources, refusals }) {
  const frames = [...traceback.matchAll(/^ {2}File "(.*)", line (\d+).*\n/gm)];
  const error = traceback.replace(/^(Traceback | {2}File ").*\n/gm, "").trim();
  const stuckAt = error.match(/^LockUp: .* line (\d+):/)?.[1]; // a `while` reports its body's last line
  const places = frames.reverse().map(([text, path, line], i) => {
    const number = (i === 0 && stuckAt) || line;
    const source = sources[path.replace(/^\/(flash\/)?/, "")]?.[number - 1]?.trim() ?? "";
    return `${text.trim().replace(`line ${line}`, `line ${number}`)}\n    ${source}`;
  });
  const waiters = error.includes("cannot wait") ? frames.filter(([, path]) => path === "main.py") : [];
  const names = waiters.map(([text]) => text.match(/ in (\w+)/)?.[1]);
  const reasons = names.filter((name) => Object.hasOwn(refusals, name)).map((name) => refusals[name]);
  const text = [error, ...reasons, ...places].join("\n");
  show("traceback", text);
  dispatchEvent(new CustomEvent("crash", { detail: text }));
}
