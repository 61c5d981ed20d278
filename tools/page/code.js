// "Show the code": freezing and stepping, what the last step ran, and what the game holds.

const REFRESH_MS = 100;
const NO_GAME = { values: [], passes: [], at: null };
const part = (id) => document.getElementById(id);
const isPressed = (button) => button.getAttribute("aria-pressed") === "true";

function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

// The functions in the order of their last pass, after those that ran only in an earlier one.
function functionsIn(passes) {
  const functions = new Map();
  for (const pass of passes) {
    const inThisPass = new Set();
    for (const { path, name, top, first, last } of pass.map((n) => game.statements[n])) {
      const id = `${path}:${name}`;
      const call = functions.get(id) ?? { id, path, name: name || path, top: name ? top : first, lines: new Set() };
      if (!inThisPass.has(id)) functions.delete(id);
      inThisPass.add(id);
      functions.set(id, Object.assign(call, { earlier: pass !== passes.at(-1) }));
      for (let line = first; line <= last; line++) call.lines.add(line);
    }
  }
  return [...functions.values()];
}

function showValues({ values, before }) {
  part("values").replaceChildren(...values.map(([name, text]) => {
    const changed = name in before && before[name] !== text;
    const row = element("div", "", changed ? "changed" : "");
    row.append(element("dt", name), element("dd", text));
    if (changed) row.title = `It was ${before[name]}`;
    return row;
  }));
}

function connectCode(report, repaint) {
  const filters = [...document.querySelectorAll("[data-files]")];
  const code = { clock: "running" }; // or "frozen", or "stepping"
  let functions = [];
  let wanted, chosen, shownStep, shownPath, shownCalls, shownCells;
  let refreshedAt = -Infinity;
  let explaining = false;

  function showSource(scroll) {
    const source = part("source");
    if (chosen?.path !== shownPath) {
      shownPath = chosen?.path;
      source.replaceChildren(...(game?.sources?.[shownPath] ?? []).map((line) => element("li", line)));
    }
    part("path").textContent = shownPath ?? "";
    const here = functions.filter((call) => call.path === shownPath);
    [...source.children].forEach((line, i) => {
      line.classList.toggle("ran", here.some((call) => call.lines.has(i + 1)));
      line.classList.toggle("chosen", i + 1 === chosen.top);
    });
    if (scroll && chosen) source.scrollTop = source.children[chosen.top - 1].offsetTop - 4;
  }

  function choose(call) {
    const scroll = call?.id !== chosen?.id || !shownPath;
    chosen = call;
    for (const button of part("calls").querySelectorAll("button")) {
      button.setAttribute("aria-pressed", button.value === call?.id);
      if (button.value === call?.id && code.clock === "frozen") {
        part("calls").scrollTop = button.offsetTop + button.offsetHeight + 1 - part("calls").clientHeight;
      }
    }
    showSource(scroll);
  }

  function showCalls() {
    const listed = functions.filter((call) => call.path.match(filters.find(isPressed).dataset.files));
    const ids = listed.map((call) => call.id + call.earlier).join();
    if (ids !== shownCalls) { // or a button would vanish under a click
      shownCalls = ids;
      part("calls").replaceChildren(...listed.map((call) => {
        const item = element("li", "");
        item.append(Object.assign(element("button", call.name, call.earlier ? "earlier" : ""), { value: call.id }));
        return item;
      }));
    }
    const crashes = (call) => [...call.lines].some((n) => game.sources[call.path][n - 1].includes("._crash("));
    choose(
      listed.find(crashes) ?? listed.find((call) => call.id === wanted) ??
      listed.find((call) => call.name.endsWith("._step")) ?? listed[0],
    );
  }

  code.refresh = (now = false) => {
    if (part("code").hidden) return;
    if (!now && (code.clock === "frozen" || performance.now() - refreshedAt < REFRESH_MS)) return;
    refreshedAt = performance.now();
    const step = JSON.parse(report(explaining));
    if (explaining && step.picture) paint(step.picture);
    else part("why").disabled = !step.can_say_why;
    part("state").textContent = explaining ? "The step that cost a life" : !part("traceback").hidden ? "Stopped" : {
      running: "Running",
      frozen: `Frozen. The last step took ${step.ms} ms`,
      stepping: "Running until the picture changes",
    }[code.clock];
    showValues(step);
    if (JSON.stringify(step.overlay) !== shownCells) drawOverlay(step.overlay);
    shownCells = JSON.stringify(step.overlay);
    if (step.at === shownStep) return;
    shownStep = step.at;
    functions = functionsIn(step.passes);
    showCalls();
  };

  function setClock(clock, explain = false) {
    if (explaining) repaint();
    code.clock = clock;
    explaining = explain;
    part("freeze").setAttribute("aria-pressed", clock === "frozen");
    overlay.hidden = part("code").hidden || !isPressed(part("cells"));
    code.refresh(true);
  }

  function forgetWhatIsShown() {
    shownStep = undefined;
    shownPath = undefined;
  }

  code.pictureChanged = () => (code.clock === "stepping" ? setClock("frozen") : code.refresh(true));
  code.restarted = () => {
    forgetWhatIsShown();
    explaining = false;
    functions = [];
    part("source").replaceChildren();
    setClock(code.clock === "running" ? "running" : "stepping");
  };
  part("freeze").onclick = () => setClock(code.clock === "frozen" ? "running" : "frozen");
  part("step").onclick = () => setClock("stepping");
  part("why").onclick = () => setClock("frozen", true);
  part("cells").onclick = () => {
    part("cells").setAttribute("aria-pressed", !isPressed(part("cells")));
    setClock(code.clock, explaining);
  };
  part("show-code").onclick = () => {
    part("code").hidden = !document.body.classList.toggle("with-code");
    part("show-code").setAttribute("aria-expanded", !part("code").hidden);
    forgetWhatIsShown();
    setClock("running");
  };
  part("calls").onclick = ({ target }) => {
    const call = functions.find((call) => call.id === target.value);
    if (!call) return;
    wanted = call.id;
    choose(call);
  };
  for (const filter of filters) {
    filter.onclick = () => {
      for (const other of filters) other.setAttribute("aria-pressed", other === filter);
      showCalls();
    };
  }
  return code;
}
