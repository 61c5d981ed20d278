// Runs code on the WebAssembly build as `micropython -c` does, for a system with no unix port.
// Its arguments are the build's folder, the code, and pairs of a real folder and its copy's path.

import fs from "node:fs";
import { pathToFileURL } from "node:url";
import v8 from "node:v8";

// Each saves a fifth of the time: a run is too short to optimise, and the build's table is fixed.
v8.setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering");
const entries = [];
const get = WebAssembly.Table.prototype.get;
WebAssembly.Table.prototype.get = function (index) {
  return (entries[index] ??= get.call(this, index));
};

const [port, code, ...folders] = process.argv.slice(2);
const { loadMicroPython } = await import(pathToFileURL(`${port}/micropython.mjs`));
const byte = Buffer.alloc(1);
const python = await loadMicroPython({
  url: `${port}/micropython.wasm`,
  heapsize: 96 << 20, // this build collects no garbage while code runs, and grows its heap slowly
  stdin: () => (fs.readSync(0, byte) ? byte[0] : null),
  stdout: (line) => fs.writeSync(1, line + "\n"),
});

function copy(from, to) {
  if (!fs.statSync(from).isDirectory()) return python.FS.writeFile(to, fs.readFileSync(from));
  python.FS.mkdirTree(to);
  for (const name of fs.readdirSync(from)) copy(`${from}/${name}`, `${to}/${name}`);
}

while (folders.length) copy(...folders.splice(0, 2));
try {
  python.runPython(code);
} catch (error) {
  fs.writeSync(1, error.message); // left to itself, Node would print all of micropython.mjs
}
