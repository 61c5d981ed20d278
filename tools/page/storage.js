// Keeps the board's two files in the browser's storage, which every page and tab shares:
//   best.txt       the best score
//   settings.json  the contrast, and the name and number that were typed last on any page
//   built-with     the name and number of the last page that was built with them
//   typed/ID       the name and number typed on that one page

// Storage can be off or full. What it refuses is kept here, until the page closes.
const unstored = new Map();

function recall(key) {
  try {
    return unstored.get(key) ?? localStorage.getItem(`teensy-snake/${key}`);
  } catch {
    return null;
  }
}

function remember(key, text) {
  try {
    localStorage.setItem(`teensy-snake/${key}`, text);
  } catch {
    unstored.set(key, text);
  }
}

function objectIn(json) {
  try {
    return { ...JSON.parse(json) };
  } catch {
    return {};
  }
}

const recallObject = (key) => objectIn(recall(key));

// Only the given keys, so that what another tab has saved stays.
function merge(key, changes) {
  remember(key, JSON.stringify({ ...recallObject(key), ...changes }));
}

const BEST_NOT_SAVED = "Your best score is not saved, because this browser's storage is off or full. It lasts until the page closes.";
const NO_NAME = "Type your name in the form below";

function connectDisk(page) {
  const typedHere = `typed/${page.id}`;
  const best = () => Number.parseInt(recall("best.txt")) || 0;
  const settings = () => ({
    ...recallObject("built-with"),
    ...recallObject("settings.json"),
    ...page.settings,
    ...recallObject(typedHere),
  });
  const known = {}; // the text of each of the two files, when it was last looked at
  let fs; // of the interpreter that has the disk
  let flashed = {};

  function read(name) {
    try {
      return fs.readFile(`${DISK}/${name}`, { encoding: "utf8" });
    } catch {
      return ""; // the game has removed it
    }
  }

  // As with make flash, what the game has written stays, unless that file was saved anew.
  function moveTo(next, files) {
    store();
    next.mkdir(DISK);
    writeFiles(next, DISK, files);
    const replaced = Object.keys({ ...flashed, ...files }).filter((path) => flashed[path] !== files[path]);
    if (fs) copyTheRest(fs, next, replaced.map((path) => `${DISK}/${path}`));
    fs = next;
    flashed = files;
    known["settings.json"] = JSON.stringify({ ...settings(), name: settings().name?.trim() || NO_NAME });
    known["best.txt"] = `${best()}\n`;
    for (const [name, text] of Object.entries(known)) fs.writeFile(`${DISK}/${name}`, text);
  }

  // Whatever the firmware has written since: its best score, or the set-up screen's contrast.
  function store() {
    if (!fs) return;
    const score = Number.parseInt(read("best.txt")) || 0;
    const wasLowered = score < Number.parseInt(known["best.txt"]);
    if (score > best() || wasLowered) remember("best.txt", `${score}\n`);
    if (unstored.has("best.txt")) show("unsaved", BEST_NOT_SAVED);
    known["best.txt"] = `${score}\n`;
    if (read("settings.json") !== known["settings.json"]) {
      known["settings.json"] = read("settings.json");
      merge("settings.json", { contrast: objectIn(known["settings.json"]).contrast });
    }
  }

  function saveTyped(changes) {
    merge(typedHere, changes);
    merge("settings.json", changes);
  }

  merge("built-with", page.settings);
  return { best, settings, moveTo, store, saveTyped };
}
