// Turns keys, mouse and touch into switch contacts and a knob position.

const KEYS = {
  arrowup: "up", w: "up", arrowdown: "down", s: "down",
  arrowleft: "left", a: "left", arrowright: "right", d: "right",
  " ": "centre", enter: "centre", z: "sw2", x: "sw3",
};
const KNOB_KEYS = { "-": -5, _: -5, "+": 5, "=": 5 };
const slider = document.querySelector("#knob");
const dial = document.querySelector(".dial");
const holders = new Map(); // a key or a pointer, to the switch that it holds

const heldSwitches = () => [...new Set(holders.values())];
const knobPosition = () => slider.value / 100;

function connectControls({ onSwitch, onKnob, onReset }) {
  function setContact(name, closed) {
    document.querySelector(`[data-switch=${name}]`).classList.toggle("closed", closed);
    onSwitch(name, closed);
  }

  function hold(holder, name) {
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
    dial.style.rotate = `${knobPosition() * 270 - 135}deg`;
    onKnob(knobPosition());
  }

  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest("form")) return;
    // On a layout with no Latin letters, go by the key's place.
    const key = (/^[ -~]/.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
    const focused = event.target.closest("button");
    if (focused && KEYS[key] === "centre" && !focused.dataset.switch) return;
    if (KEYS[key]) {
      const name = (KEYS[key] === "centre" && focused?.dataset.switch) || KEYS[key];
      if (!event.repeat) hold(event.code, name);
    } else if (KNOB_KEYS[key]) {
      turnKnob(Number(slider.value) + KNOB_KEYS[key]);
    } else if (key === "r") {
      if (!event.repeat) onReset();
    } else {
      return;
    }
    event.preventDefault();
  });
  addEventListener("keyup", (event) => release(event.code));
  addEventListener("blur", () => [...holders.keys()].forEach(release));

  for (const button of document.querySelectorAll("button:not(form *)")) {
    // A clicked button must not keep the focus, or Space would press it again.
    button.addEventListener("mousedown", (event) => {
      event.preventDefault();
      document.activeElement.blur();
    });
  }
  for (const button of document.querySelectorAll("[data-switch]")) {
    button.addEventListener("pointerdown", (event) => hold(event.pointerId, button.dataset.switch));
    button.addEventListener("contextmenu", (event) => event.preventDefault());
  }
  addEventListener("pointerup", (event) => release(event.pointerId));
  addEventListener("pointercancel", (event) => release(event.pointerId));

  function dragDial(event) {
    if (!dial.hasPointerCapture(event.pointerId)) return;
    const box = dial.getBoundingClientRect();
    const x = event.clientX - box.left - box.width / 2;
    const y = event.clientY - box.top - box.height / 2;
    turnKnob(((Math.atan2(x, -y) * 180) / Math.PI + 135) / 2.7);
  }
  dial.addEventListener("pointerdown", (event) => {
    dial.setPointerCapture(event.pointerId);
    dragDial(event);
  });
  dial.addEventListener("pointermove", dragDial);
  slider.addEventListener("input", () => turnKnob(slider.value));
  document.querySelector("#reset").addEventListener("click", () => onReset());
  document.querySelector("#set-up").addEventListener("click", () => {
    hold("set-up", "sw2");
    onReset();
    release("set-up");
  });
  turnKnob(slider.value);
}
