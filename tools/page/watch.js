// Under `make watch`: takes each saved game from the server, and tells it of a crash.

const RETRY_MS = 1000;

function reloadOnceItIsBack() {
  show("watching", "make watch has stopped. Start it again, and this page reloads.");
  setInterval(() => fetch("/saves?0").then(() => location.reload(), () => {}), RETRY_MS);
}

// Each request ends soon, because a browser allows one server only six at once, for all its tabs.
started.then(async (load) => {
  addEventListener("crash", (event) => {
    fetch("/crash", { method: "POST", body: event.detail }).catch(() => {});
  });
  show("watching", "Save a file, and the game restarts.");
  for (let known = 0; ; ) {
    const save = await fetch(`/saves?${known}`).then((answer) => answer.json()).catch(() => null);
    if (!save) return reloadOnceItIsBack();
    if (save.game) await load(save.game);
    known = save.number ?? known;
  }
});
