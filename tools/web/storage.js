// Keeps the files that the firmware writes in the browser's storage.

const KEPT = ["settings.json", "best.txt"];

// Storage can be off or full. The game then simply forgets when the page closes.
function recall(key) {
  try {
    return localStorage.getItem(`teensy-snake/${key}`);
  } catch {
    return null;
  }
}

function remember(key, text) {
  try {
    if (recall(key) !== text) localStorage.setItem(`teensy-snake/${key}`, text);
  } catch {}
}

function restoreFiles(fs, disk) {
  for (const name of KEPT) {
    const text = recall(name);
    if (text !== null) fs.writeFile(`${disk}/${name}`, text);
  }
}

// Returns a function that stores the files that have changed since it last ran. Storing the
// others too would undo what another tab has saved.
function watchFiles(fs, disk) {
  const read = (name) =>
    fs.readdir(disk).includes(name) ? fs.readFile(`${disk}/${name}`, { encoding: "utf8" }) : null;
  const seen = new Map(KEPT.map((name) => [name, read(name)]));
  return () => {
    for (const name of KEPT) {
      const text = read(name);
      const beaten = name === "best.txt" && Number(recall(name)) > Number(text);
      if (text !== seen.get(name) && !beaten) remember(name, text);
      seen.set(name, text);
    }
  };
}
