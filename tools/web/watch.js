// Under `make watch`: takes each saved game from the server, and tells it of a crash.

started.then((load) => {
  const saves = new EventSource("/saves");
  saves.onopen = () => show("watching", "Save a file, and the game restarts.");
  saves.onerror = () => show("watching", "make watch has stopped. Saves no longer arrive.");
  saves.onmessage = (event) => load(JSON.parse(event.data));
  addEventListener("crash", (event) => {
    fetch("/crash", { method: "POST", body: event.detail }).catch(() => {});
  });
});
