// The second half of a double tap must not land on whatever the first put there. So when the screen changes, the place
// that was last tapped is covered for a moment. `event.detail` can't tell a second tap, since iOS never raises it.

import { recall, remember } from "./table/storage.js";

const COVER_MS = 500;
// A screen that changes later than this was not waited for with a finger in the air.
const RECENT_MS = 10000;
const FINGER_PX = 32;

const cover = Object.assign(document.createElement("div"), { id: "tap-cover" });
// It outlasts a new page, since a tap can lead to one.
let last = recall("tap");
let timer = 0;

export function guardLastTap() {
  if (!last || Date.now() - last.at > RECENT_MS) return;
  const [left, top, width, height] = last.box.map((each) => `${each}px`);
  Object.assign(cover.style, { position: "fixed", zIndex: 100, touchAction: "none", left, top, width, height });
  // Nothing outside a modal dialog can be on top of it.
  (document.querySelector("dialog[open]") ?? document.body).append(cover);
  clearTimeout(timer);
  timer = setTimeout(lift, COVER_MS);
}

function lift() {
  cover.remove();
}

function noteTap({ target, clientX: x, clientY: y }) {
  const control = target.closest("button, a, label")?.getBoundingClientRect() ?? new DOMRect(x, y);
  const [left, top] = [Math.min(control.left, x - FINGER_PX), Math.min(control.top, y - FINGER_PX)];
  const [right, bottom] = [Math.max(control.right, x + FINGER_PX), Math.max(control.bottom, y + FINGER_PX)];
  last = { at: Date.now(), box: [left, top, right - left, bottom - top] };
  remember("tap", last);
}

document.addEventListener("pointerdown", (event) => event.target === cover || noteTap(event), { capture: true });

// Drumming fingers keep the cover on, and it takes no focus away.
cover.addEventListener("pointerdown", (event) => {
  event.preventDefault();
  clearTimeout(timer);
  timer = setTimeout(lift, COVER_MS);
});

// A key that is held down is the keyboard's double tap.
document.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault(), { capture: true });
