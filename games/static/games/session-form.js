// Back and Reload draw the session form afresh, so the teacher's choices wait in the page's history entry.

const form = document.querySelector(".session-form");
const isTick = (field) => ["radio", "checkbox"].includes(field.type);
const fields = () => [...form.elements].filter((field) => field.name && field.type !== "hidden");
const tellChanged = (element) => element.dispatchEvent(new Event("change", { bubbles: true }));
let awaitingOptions = null;

function keep() {
  if (awaitingOptions) return;
  const chosen = fields().filter((field) => field.checked || !isTick(field));
  history.replaceState({ choices: chosen.map((field) => [field.name, field.value]) }, "");
}

function putBack(choices) {
  for (const field of fields()) {
    const values = choices.getAll(field.name);
    const isOffered = !field.options || [...field.options].some((option) => option.value === values[0]);
    if (isTick(field)) field.checked = values.includes(field.value);
    else if (values.length && isOffered) field.value = values[0];
  }
  tellChanged(form);
}

form.addEventListener("change", keep);

form.addEventListener("htmx:afterSettle", ({ target }) => {
  if (target.id !== "game-options") return;
  const choices = awaitingOptions;
  awaitingOptions = null;
  if (choices?.get("game") === form.elements.game.value) putBack(choices);
  else keep();
});

document.body.addEventListener("page:restored", () => {
  if (!history.state?.choices) return;
  const choices = new URLSearchParams(history.state.choices);
  const game = [...form.elements.game].find((radio) => radio.value === choices.get("game"));
  if (!game || game.checked) return putBack(choices);
  // Each game has options of its own, which the server has to draw first.
  awaitingOptions = choices;
  game.checked = true;
  tellChanged(game);
});
