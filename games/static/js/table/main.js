// A table's page: sends moves, listens for others', and keeps the screen current.

import "../fraction-input.js";
import { listen } from "./connection.js";
import { resendMove, sendMove, sendPost } from "./moves.js";
import { begin } from "./screen.js";

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-move], button[data-post]");
  if (!button || button.getAttribute("aria-disabled") === "true") return;
  if (button.dataset.post) sendPost(button.dataset.post);
  else sendMove(JSON.parse(button.dataset.move), button);
});

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  if (!form.dataset.move) return;
  event.preventDefault();
  const fields = Object.fromEntries(new FormData(form));
  if (submitter?.name) fields[submitter.name] = submitter.value;
  if (!submitter?.dataset.move) sendMove({ ...JSON.parse(form.dataset.move), ...fields });
});

document.addEventListener("table:move", ({ detail }) => sendMove(detail));

begin();
listen();
resendMove();
