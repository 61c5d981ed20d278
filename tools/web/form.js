// The form for the name and number. Returns a function that shows what is stored now.

function connectForm({ stored, unspellable, onSave }) {
  const form = document.querySelector("form");
  const fields = [...form.querySelectorAll("input")];

  // A field shows its default until it is typed in, so this never undoes any typing.
  function fill() {
    for (const field of fields) field.defaultValue = stored()[field.name] ?? "";
  }

  function canBeSpelled() {
    let message = "";
    for (const field of fields) {
      const letters = unspellable(field.value);
      field.setAttribute("aria-invalid", Boolean(letters));
      if (letters) message ||= `The LCD cannot show ${letters} in the ${field.name}. Spell it in Latin letters.`;
    }
    show("spelling", message);
    return !message;
  }

  form.addEventListener("input", canBeSpelled);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!canBeSpelled()) return;
    const typed = fields.filter((field) => field.value !== field.defaultValue);
    onSave(Object.fromEntries(typed.map((field) => [field.name, field.value])));
    fill();
    form.reset();
    document.activeElement.blur(); // the keys belong to the game again
    scrollTo(0, 0);
  });
  fill();
  return fill;
}
