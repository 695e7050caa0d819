// Puts the server's updates on the screen, without wiping an answer or moving the focus within a phase.

import { guardLastTap } from "../double-taps.js";
import { reloadUnlessLeaving } from "../reload.js";
import { Idiomorph } from "../vendor/idiomorph.js";
import { table } from "./server.js";
import { showStatus } from "./status.js";
import { recall, remember } from "./storage.js";
import { linesOnTable } from "./words.js";

const TOAST_MS = 5000;

// `version` is the newest that the screen is known to be right for; `drawnVersion` that of its HTML.
export const shown = { place: "", version: 0, drawnVersion: 0 };

let lastHtml = "";
let toastTimer = 0;
let spoken = [];

export const phase = () => document.getElementById("screen").dataset.phase ?? "";
const draftKey = () => `${shown.place} ${phase()}`;
// A control that has just been disabled still holds the focus, until the browser drops it.
const hasFocus = () => table.contains(document.activeElement) && !document.activeElement.closest("[inert], :disabled");
const typedBoxes = () => [...table.querySelectorAll("input[data-box]")];

export function begin() {
  const status = JSON.parse(document.getElementById("status").textContent);
  Object.assign(shown, { place: status.place, version: status.version, drawnVersion: status.version });
  showStatus(status);
  restoreDraft();
  table.addEventListener("input", () => {
    remember("draft", { key: draftKey(), values: typedBoxes().map((box) => box.value) });
  });
  settle(true);
}

export function apply(update, { trusted = false } = {}) {
  const hasMoved = update.place && update.place !== shown.place;
  if (update.isGone || hasMoved) return reloadUnlessLeaving();
  if (!update.place) return;
  if (update.html !== undefined && (trusted || update.version >= shown.drawnVersion)) {
    shown.drawnVersion = update.version;
    draw(update.html);
  }
  // News without HTML only says that the screen of `screen_version` still stands.
  const isCurrent = shown.drawnVersion >= (update.screen_version ?? update.version);
  if (trusted || update.version >= shown.version) {
    showStatus(update);
    if (isCurrent) shown.version = update.version;
  }
}

export function say(message) {
  const toast = document.getElementById("toast");
  toast.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.textContent = ""), TOAST_MS);
}

function draw(html) {
  if (html === lastHtml) return;
  lastHtml = html;
  const incoming = document.createElement("template");
  incoming.innerHTML = html;
  const isNewPhase = (incoming.content.getElementById("screen").dataset.phase ?? "") !== phase();
  const hadFocus = hasFocus();
  const wasVeiled = Boolean(table.querySelector(".veil"));
  // A watching teacher's controls have no phases.
  const stays = (node) => !isNewPhase || Boolean(node.closest?.("#table-controls"));
  const isKept = (node) => stays(node) && node.matches?.("[data-keep], fraction-input");
  const isTyped = (name, node) => stays(node) && ["value", "checked", "selected", "open"].includes(name) && !node.matches("button");
  Idiomorph.morph(table, [...incoming.content.childNodes], {
    morphStyle: "innerHTML",
    callbacks: { beforeNodeMorphed: (node) => !isKept(node), beforeAttributeUpdated: (name, node) => !isTyped(name, node) },
  });
  if (isNewPhase) say("");
  settle(isNewPhase || (hadFocus && !hasFocus()) || wasVeiled !== Boolean(table.querySelector(".veil")), isNewPhase);
}

function settle(movesFocus, isNewPhase = true) {
  const stage = table.querySelector(".veil") ?? table;
  document.getElementById("round").textContent = document.getElementById("screen").dataset.round ?? "";
  if (movesFocus) guardLastTap();
  if (movesFocus && !document.activeElement.closest("#table-controls")) {
    const prompt = hasFocus() ? null : stage.querySelector("[data-prompt]");
    const target = stage.querySelector("[data-focus]") ?? prompt;
    if (target && target.tabIndex < 0) target.tabIndex = -1;
    (target?.querySelector(".chosen") ?? target)?.focus({ preventScroll: true });
  }
  announce();
  document.dispatchEvent(new CustomEvent("table:updated", { detail: { isNewPhase } }));
}

// Tells a screen reader what is new.
function announce() {
  const lines = linesOnTable();
  const fresh = lines.filter((line) => !spoken.includes(line));
  spoken = lines;
  if (fresh.length) document.getElementById("announcer").textContent = fresh.join(" ");
}

function restoreDraft() {
  const draft = recall("draft");
  if (draft?.key !== draftKey()) return;
  typedBoxes().forEach((box, index) => {
    box.value = draft.values[index] ?? "";
    box.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
