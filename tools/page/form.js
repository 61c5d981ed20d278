// The form for the name and number.

const NOT_KEPT = `This browser's storage is off or full, so this lasts only until the page closes.
To keep it, run make play STUDENT="Your Name" NUMBER=n1234567.`;

// Returns a function that shows what is stored now.
function connectForm({ stored, unspellable, onSave }) {
  const form = document.querySelector("form");
  const fields = [...form.querySelectorAll("input")];

  // A field shows its default until it is typed in, so this never undoes any typing.
  function fill() {
    for (const field of fields) field.defaultValue = stored()[field.name] ?? "";
  }

  function faultIn({ name, value, dataset: { longest } }) {
    const letters = unspellable(value);
    const length = [...value.trim()].length;
    if (letters) return `The LCD cannot show ${letters} in the ${name}. Spell it with A to Z.`;
    return length > longest ? `The ${name} has ${length} characters. Shorten it to ${longest} or fewer.` : "";
  }

  function say(message) {
    show("spelling", message).scrollIntoView({ block: "nearest" });
    return message;
  }

  function refusal() {
    for (const field of fields) field.setAttribute("aria-invalid", Boolean(faultIn(field)));
    return say(fields.map(faultIn).find(Boolean) ?? "");
  }

  form.addEventListener("input", refusal);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (refusal()) return;
    const typed = fields.filter((field) => field.value !== field.defaultValue);
    onSave(Object.fromEntries(typed.map((field) => [field.name, field.value])));
    fill();
    form.reset();
    document.activeElement.blur(); // the keys belong to the game again
    if (unstored.size) say(NOT_KEPT);
    else scrollTo(0, 0);
  });
  fill();
  return fill;
}
