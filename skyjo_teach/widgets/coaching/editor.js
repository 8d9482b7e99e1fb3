// The position editor's keypad and settings.
EXTRAS.push(({ stage, send }) => {
  // Not data-action, which ignores the second of two quick taps: two 5s in a row are two cards.
  stage.addEventListener("click", ({ target }) => {
    const value = target.closest("[data-key]")?.dataset.key;
    if (value) send("key", { value });
  });
  stage.addEventListener("change", ({ target }) => send("settings", fieldsOf(target.form)));
  // Show what Python holds, as after Undo, but leave alone a total that is being typed.
  stage.addEventListener("painted", () => {
    if (!document.activeElement?.matches("input")) stage.querySelector("form").reset();
  });
});
