// A topic's page: its questions one at a time, and reading it aloud.

import { wordsOf } from "../../js/table/words.js";

const tries = document.getElementById("tries");

tries?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const { target: form } = event;
  const fields = new URLSearchParams(new FormData(form));
  const feedback = form.querySelector(".feedback");
  const response = await fetch(`${form.action}?${fields}`).catch(() => null);
  if (response?.ok) feedback.innerHTML = await response.text();
  else feedback.textContent = tries.dataset.failed;
  form.querySelector("[data-another]").classList.toggle("primary", Boolean(feedback.querySelector(".success")));
  form.lastElementChild.scrollIntoView({ block: "nearest" });
});

tries?.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-another]")) return;
  const { form } = target;
  const next = form.nextElementSibling ?? tries.querySelector("form");
  form.reset();
  form.querySelector("[data-box]")?.dispatchEvent(new Event("input", { bubbles: true }));
  form.querySelector(".feedback").replaceChildren();
  target.classList.remove("primary");
  form.classList.remove("is-shown");
  next.classList.add("is-shown");
  next.querySelector("h3").focus();
});

const reader = document.getElementById("read-page");

if (reader) {
  const { hush, speak, whenKnown } = await import("../aids/voice.js");
  const setReading = (isReading) => reader.setAttribute("aria-pressed", isReading);
  whenKnown((hasVoice) => (reader.hidden = !hasVoice));
  reader.addEventListener("click", () => {
    const starts = reader.getAttribute("aria-pressed") === "false";
    setReading(starts);
    if (starts) speak([...document.querySelectorAll("#lesson :is(h1, h2, p, li)")].map(wordsOf), () => setReading(false));
    else hush();
  });
}
