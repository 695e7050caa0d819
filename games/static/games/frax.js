// The two answers that a plain form can't send: which two cards are being added, and a count of parts.

import { measure } from "../js/table/measure.js";
import { recall, remember } from "../js/table/storage.js";

const boxes = () => [...document.querySelectorAll("[data-pile]")];
const place = () => ["match", "phase"].map((name) => document.getElementById("screen").dataset[name]).join(" ");

// The order of picking. A third pick lets go of the oldest, so there are always two.
let picked = [];

function showPair() {
  const form = document.getElementById("join");
  if (!form || picked.length < 2) return;
  for (const box of boxes()) box.checked = picked.includes(box);
  const pair = boxes().filter((box) => box.checked);
  const [first, second] = pair.map((box) => Number(box.dataset.pile));
  form.dataset.move = JSON.stringify({ kind: "join", first, second });
  form.querySelectorAll("[data-addend]").forEach((addend, index) => {
    addend.replaceChildren(pair[index].parentElement.querySelector("[data-value] > *").cloneNode(true));
  });
}

document.addEventListener("change", ({ target }) => {
  if (!target.matches("[data-pile]")) return;
  if (!picked[0]?.isConnected) picked = boxes().slice(0, 2).reverse();
  picked = [...picked.filter((box) => box !== target), target].slice(-2);
  remember("pair", { place: place(), piles: picked.map((box) => box.dataset.pile) });
  showPair();
});

// A typed answer outlasts a reload, so the pair that it belongs to must as well.
document.addEventListener("table:updated", () => {
  const kept = recall("pair");
  const piles = kept?.place === place() ? kept.piles : [];
  const found = piles.map((pile) => boxes().find((box) => box.dataset.pile === pile)).filter(Boolean);
  if (found.length === 2) picked = found;
  if (picked[0]?.isConnected) showPair();
});

document.addEventListener("submit", (event) => {
  if (event.target.id !== "count") return;
  event.preventDefault();
  // The rules refuse -1 with words that say what to do.
  const parts = Number(event.target.querySelector('[data-box="top"]').value || -1);
  event.target.dispatchEvent(new CustomEvent("table:move", { bubbles: true, detail: { kind: "count-parts", parts } }));
});

measure("ring", ".in-a-ring .frax-table");
