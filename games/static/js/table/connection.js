// Hears of changes on a stream, and asks for them when there is none.

import { apply, shown } from "./screen.js";
import { ask, pageId, table } from "./server.js";

const WITH_STREAM_MS = 10000;
const WITHOUT_STREAM_MS = 1500;
const SILENCE_MS = 35000;
const REOPEN_MS = 5000;

let stream = null;
let heardAt = 0;
let openedAt = 0;
let checkedAt = Date.now();
let isChecking = false;
let checkAgain = false;

// Either way, since a device's clock may be set back.
const since = (moment) => Math.abs(Date.now() - moment);
const isStreaming = () => stream && since(heardAt) < SILENCE_MS;

// The reply to an accepted move is as good as a check.
export function noteChecked() {
  checkedAt = Date.now();
}

export async function check() {
  checkAgain = isChecking;
  if (isChecking) return;
  isChecking = true;
  const { place, version } = shown;
  const url = new URL(table.dataset.latest, location.href);
  url.searchParams.set("place", place);
  url.searchParams.set("version", version);
  const reply = await ask(url);
  // With nothing newer seen meanwhile the server is right, even if its version is lower, as after a restore.
  if (reply) apply(reply, { trusted: version === shown.version });
  else heardAt = 0;
  checkedAt = Date.now();
  isChecking = false;
  if (checkAgain) check();
}

function close() {
  stream?.close();
  stream = null;
  heardAt = 0;
}

function open() {
  close();
  openedAt = Date.now();
  stream = new EventSource(`${table.dataset.stream}?page=${pageId}`);
  const hear = () => {
    if (!heardAt) check();
    heardAt = Date.now();
  };
  stream.addEventListener("beat", hear);
  stream.addEventListener("message", ({ data }) => {
    hear();
    apply(JSON.parse(data));
  });
  stream.addEventListener("moved", () => {
    close();
    openedAt = 0;
    check();
  });
  stream.addEventListener("error", close);
}

function tick() {
  if (document.hidden) return;
  if (table.dataset.stream && !isStreaming() && since(openedAt) > (stream ? SILENCE_MS : REOPEN_MS)) open();
  if (since(checkedAt) > (isStreaming() ? WITH_STREAM_MS : WITHOUT_STREAM_MS) && !isChecking) check();
}

export function listen() {
  setInterval(tick, 250);
  tick();
  addEventListener("online", check);
  addEventListener("pagehide", close);
  document.addEventListener("visibilitychange", () => {
    close();
    openedAt = 0;
    if (!document.hidden) check();
  });
}
