// One move at a time, kept and resent under the same id until the server has answered.

import { guardLastTap } from "../double-taps.js";
import { reload } from "../reload.js";
import { check, noteChecked } from "./connection.js";
import { apply, phase, say, shown } from "./screen.js";
import { ask, newId, pageId, table } from "./server.js";
import { recall, remember } from "./storage.js";

const RETRY_MS = [400, 1000, 2000];

let isSending = false;

async function deliver(url, body) {
  isSending = true;
  table.setAttribute("aria-busy", "true");
  let reply;
  for (let tries = 0; !(reply = await ask(url, body)); tries++) {
    await new Promise((wake) => setTimeout(wake, RETRY_MS[Math.min(tries, RETRY_MS.length - 1)]));
  }
  isSending = false;
  guardLastTap();
  table.removeAttribute("aria-busy");
  return reply;
}

async function send(sent) {
  remember("unsent", { place: shown.place, sent });
  const reply = await deliver(table.dataset.moves, { ...sent, page: pageId });
  remember("unsent", null);
  apply(reply);
  if (!reply.refused) noteChecked();
  say(reply.refused ? reply.message : "");
}

// On a slow connection, `control` shows the child which answer is on its way.
export async function sendMove(move, control) {
  if (isSending) return;
  control?.classList.add("is-sending");
  await send({ id: newId(), phase: phase(), move });
  control?.classList.remove("is-sending");
}

// A move made just before a reload, or while the Wi-Fi was down.
export function resendMove() {
  const unsent = recall("unsent");
  if (unsent?.place === shown.place) send(unsent.sent);
}

export async function sendPost(url) {
  if (isSending) return;
  const reply = await deliver(url, {});
  if (reply.isGone) return reload();
  say(reply.message ?? "");
  check();
}
