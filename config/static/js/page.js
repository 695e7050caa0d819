// Small behaviours that any page may ask for with an attribute.

import { reload } from "./reload.js";

document.addEventListener("click", (event) => {
  if (event.target.closest("[data-print]")) print();
  if (event.target.closest("[data-back]")) history.back();
});

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm ?? event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

// htmx swaps nothing when a request fails, so the teacher has to be told.
const notReached = document.getElementById("not-reached");
if (notReached) {
  document.addEventListener("htmx:beforeOnLoad", () => (notReached.textContent = ""));
  for (const failure of ["htmx:responseError", "htmx:sendError"]) {
    document.addEventListener(failure, () => (notReached.textContent = notReached.dataset.words));
  }
}

// Some browsers bring a page back from memory despite no-store, and it may be the last child's.
addEventListener("pagehide", (event) => {
  if (event.persisted) document.body.hidden = true;
});
addEventListener("pageshow", (event) => {
  if (event.persisted) return reload();
  // After Back or a reload, a browser puts what was typed into a page that was drawn for other values.
  const hasBeenHere = performance.getEntriesByType("navigation")[0]?.type !== "navigate";
  if (hasBeenHere) setTimeout(() => document.body.dispatchEvent(new Event("page:restored")));
});
