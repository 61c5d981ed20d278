// Files on an interpreter's disk.

const DISK = "/disk";

function bytesOf(base64) {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
}

function writeFiles(fs, folder, files) {
  for (const [name, base64] of Object.entries(files)) {
    fs.mkdirTree(`${folder}/${name}`.replace(/\/[^/]*$/, ""));
    fs.writeFile(`${folder}/${name}`, bytesOf(base64));
  }
}

// What the game has made by itself, and not the files at `paths` or the folders that only they need.
function copyTheRest(from, to, paths, folder = DISK) {
  for (const name of from.readdir(folder).filter((name) => name !== "." && name !== "..")) {
    const path = `${folder}/${name}`;
    const isNeeded = paths.some((known) => known.startsWith(`${path}/`));
    if (from.isDir(from.stat(path).mode)) {
      if (!isNeeded) to.mkdirTree(path);
      copyTheRest(from, to, paths, path);
    } else if (!paths.includes(path)) {
      to.mkdirTree(folder);
      to.writeFile(path, from.readFile(path));
    }
  }
}
