// Turns keys, mouse and touch into switch contacts and a knob position.

// By the key's place, whatever the layout prints on it.
const KEYS = {
  ArrowUp: "up", KeyW: "up", ArrowDown: "down", KeyS: "down",
  ArrowLeft: "left", KeyA: "left", ArrowRight: "right", KeyD: "right",
  Space: "centre", Enter: "centre", NumpadEnter: "centre", KeyZ: "sw2", KeyX: "sw3",
};
const DIRECTIONS = ["up", "down", "left", "right"];
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 60;
const KNOB_DEGREES = 270; // from end to end
const DIAL_DEAD_ZONE = 12; // pixels from its centre, where a tiny move would be a huge angle
// By the sign, because layouts move these about.
const KNOB_KEYS = { "-": -5, _: -5, "+": 5, "=": 5 };
const slider = document.querySelector("#knob");
const dial = document.querySelector(".dial");
const holders = new Map(); // a key or a pointer, to the switch that it holds

const heldSwitches = () => [...new Set(holders.values())];
const knobPosition = () => slider.value / 100;

function labelKnob(inSetUp) {
  const [less, label, more] = document.querySelector(".speed").children;
  [less.ariaLabel, label.firstChild.textContent, more.ariaLabel] =
    inSetUp ? ["Lighter", "Contrast", "Darker"] : ["Slower", "Speed", "Faster"];
}

function connectControls({ onSwitch, onKnob, onReset }) {
  function setContact(name, closed) {
    document.querySelector(`[data-switch=${name}]`).classList.toggle("closed", closed);
    onSwitch(name, closed);
  }

  function hold(holder, name) {
    // The firmware ignores centre while the stick is pushed. A held key is no sloppy push.
    if (name === "centre") {
      for (const [other, way] of holders) if (DIRECTIONS.includes(way)) release(other);
    }
    const wasHeld = heldSwitches().includes(name);
    holders.set(holder, name);
    if (!wasHeld) setContact(name, true);
  }

  function release(holder) {
    const name = holders.get(holder);
    if (holders.delete(holder) && !heldSwitches().includes(name)) setContact(name, false);
  }

  function turnKnob(percent) {
    slider.value = percent;
    dial.style.rotate = `${(knobPosition() - 0.5) * KNOB_DEGREES}deg`;
    onKnob(knobPosition());
  }

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest("form")) return;
    const name = KEYS[event.code];
    const shortcut = [...document.querySelectorAll("[data-key]")].find((button) => button.dataset.key === event.code);
    const focused = event.target.closest("button");
    if (focused && name === "centre" && !focused.dataset.switch) return;
    if (name) {
      if (!event.repeat) hold(event.code, (name === "centre" && focused?.dataset.switch) || name);
    } else if (event.code === "KeyR") {
      if (!event.repeat) onReset();
    } else if (shortcut?.offsetParent) {
      if (!event.repeat || shortcut.id === "step") shortcut.click();
    } else if (KNOB_KEYS[event.key]) {
      turnKnob(Number(slider.value) + KNOB_KEYS[event.key]);
    } else {
      return;
    }
    // The player has moved on to the game, so Space must not press a button again.
    if (focused && name !== "centre") focused.blur();
    event.preventDefault();
  });
  addEventListener("keyup", (event) => release(event.code));
  addEventListener("blur", () => [...holders.keys()].forEach(release));

  // A clicked button must not keep the focus, or Space would press it again.
  addEventListener("mousedown", (event) => {
    if (!event.target.closest("button:not(form *)")) return;
    event.preventDefault();
    document.activeElement.blur();
  });
  for (const button of document.querySelectorAll("[data-switch]")) {
    button.addEventListener("pointerdown", (event) => hold(event.pointerId, button.dataset.switch));
  }
  document.querySelector(".controls").addEventListener("contextmenu", (event) => event.preventDefault());
  // A thumb that slides onto another arrow pushes that way. Crossing the centre does not pause.
  document.querySelector(".stick").addEventListener("pointermove", (event) => {
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const name = under?.closest(".stick [data-switch]")?.dataset.switch;
    if (!event.buttons || !name || name === "centre" || name === holders.get(event.pointerId)) return;
    release(event.pointerId);
    hold(event.pointerId, name);
  });
  addEventListener("pointerup", (event) => release(event.pointerId));
  addEventListener("pointercancel", (event) => release(event.pointerId));

  function angleOf(event) {
    const box = dial.getBoundingClientRect();
    const x = event.clientX - box.left - box.width / 2;
    const y = event.clientY - box.top - box.height / 2;
    return Math.hypot(x, y) < DIAL_DEAD_ZONE ? NaN : (Math.atan2(x, -y) * 180) / Math.PI;
  }
  let heldAt; // degrees
  let unrounded; // percent, so that many small moves add up
  dial.addEventListener("pointerdown", (event) => {
    dial.setPointerCapture(event.pointerId);
    heldAt = angleOf(event);
    unrounded = Number(slider.value);
  });
  dial.addEventListener("pointermove", (event) => {
    if (!dial.hasPointerCapture(event.pointerId)) return;
    const angle = angleOf(event);
    const turned = ((angle - heldAt + 540) % 360) - 180; // the short way round
    heldAt = angle;
    if (Number.isNaN(turned)) return;
    unrounded += (100 * turned) / KNOB_DEGREES;
    unrounded = Math.min(100, Math.max(0, unrounded));
    turnKnob(unrounded);
  });
  slider.addEventListener("input", () => turnKnob(slider.value));
  for (const button of document.querySelectorAll("[data-turn]")) {
    const turn = () => turnKnob(Number(slider.value) + Number(button.dataset.turn));
    let timer;
    function turnAndRepeat(after) {
      turn();
      clearTimeout(timer);
      timer = setTimeout(turnAndRepeat, after, REPEAT_MS);
    }
    button.addEventListener("pointerdown", () => turnAndRepeat(FIRST_REPEAT_MS));
    for (const end of ["pointerup", "pointerleave", "pointercancel"]) {
      button.addEventListener(end, () => clearTimeout(timer));
    }
    button.addEventListener("click", (event) => event.detail || turn()); // from the keyboard
  }
  for (const button of document.querySelectorAll("header button")) {
    button.addEventListener("click", () => {
      button.blur(); // Space belongs to the game again
      if (button.id === "set-up") hold("set-up", "sw2");
      onReset();
      release("set-up");
    });
  }
  turnKnob(slider.value);
}

// Where the browser can tell, print this keyboard's own letters on the controls.
navigator.keyboard?.getLayoutMap().then((layout) => {
  for (const label of document.querySelectorAll("kbd")) {
    label.textContent = layout.get(`Key${label.textContent}`)?.toUpperCase() ?? label.textContent;
  }
}, () => {});
