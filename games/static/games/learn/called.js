// A child who is reading when their lesson starts is taken to their table. One who came here from it is reminded.

import { reload } from "../../js/reload.js";

const link = document.getElementById("called");
const EVERY_MS = 3000;

let wasFree = false;

async function ask() {
  try {
    const { is_called: isCalled, student } = await (await fetch(link.dataset.ask)).json();
    // Signed out, or the device is another child's now.
    if (String(student) !== link.dataset.student) return reload();
    if (isCalled && wasFree) location.assign(link.href);
    link.hidden = !isCalled;
    wasFree = !isCalled;
  } catch {
    // No network: ask again later.
  }
  setTimeout(ask, EVERY_MS);
}

ask();
