// Keeps a session's page current without moving the focus or closing anything, and sends its buttons in place.

import { guardLastTap } from "../js/double-taps.js";
import { reload, reloadUnlessLeaving } from "../js/reload.js";
import { Idiomorph } from "../js/vendor/idiomorph.js";

const GIVE_UP_MS = 8000;
const SAID_MS = 6000;

const [board, menu, said, lost] = ["board", "menu", "said", "lost"].map((id) => document.getElementById(id));
const hidesNames = () => document.getElementById("heading").dataset.hidesNames;
const loadedHiding = hidesNames();
const asked = new WeakMap([[board, { at: performance.now() }]]);
let isSending = false;
let saidTimer = 0;

// Resolves to the reply's text, or to null when there is none to use.
async function ask(url, options = {}) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), GIVE_UP_MS);
  let text = null;
  try {
    const response = await fetch(url, { ...options, signal: abort.signal });
    // Signed out, or the class is gone: the whole page says which.
    if (response.redirected || [403, 404].includes(response.status)) reloadUnlessLeaving();
    else if (response.ok) text = await response.text();
  } catch {
    // No network.
  }
  clearTimeout(timer);
  lost.textContent = text === null ? lost.dataset.words : "";
  return text;
}

async function refresh(region) {
  const request = { at: performance.now(), isOut: true };
  asked.set(region, request);
  const html = await ask(region.dataset.refresh);
  request.isOut = false;
  // The wait starts at the reply, so a server that is full is asked less often.
  request.at = performance.now();
  if (html === null || asked.get(region) !== request) return;
  Idiomorph.morph(region, html, {
    morphStyle: "innerHTML",
    callbacks: {
      beforeNodeMorphed: (node) => node === region || !node.matches?.("[data-keep], [data-refresh]"),
      beforeAttributeUpdated: (name) => name !== "open",
    },
  });
  // Switched in another tab: the parts that refresh by themselves must follow.
  if (hidesNames() !== loadedHiding) reload();
}

function tick() {
  if (document.hidden) return;
  for (const region of document.querySelectorAll("[data-refresh]")) {
    const last = asked.get(region);
    if (!last || (!last.isOut && performance.now() - last.at > region.dataset.seconds * 1000)) refresh(region);
  }
}

function say({ message, refused }) {
  said.textContent = message;
  said.classList.toggle("error", refused);
  clearTimeout(saidTimer);
  saidTimer = setTimeout(() => (said.textContent = ""), refused ? 2 * SAID_MS : SAID_MS);
}

document.addEventListener("submit", async (event) => {
  const { target: form, submitter } = event;
  if (event.defaultPrevented) return;
  guardLastTap();
  if (!form.matches("[data-stay]")) return;
  event.preventDefault();
  if (isSending) return;
  isSending = true;
  const body = new URLSearchParams(new FormData(form));
  if (submitter?.name) body.set(submitter.name, submitter.value);
  const url = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  const reply = await ask(url, { method: "POST", body, headers: { Accept: "application/json" } });
  isSending = false;
  menu.close();
  say(reply === null ? { message: said.dataset.unsent, refused: true } : JSON.parse(reply));
  guardLastTap();
  await refresh(board);
  guardLastTap();
});

document.addEventListener("click", async ({ target }) => {
  if (target === menu) return menu.close();
  const opener = target.closest("[data-menu]");
  const html = opener && (await ask(opener.dataset.menu));
  if (!html) return;
  menu.innerHTML = `<div class="flow">${html}</div>`;
  if (!menu.open) menu.showModal();
  guardLastTap();
});

guardLastTap();
setInterval(tick, 250);
tick();
