// A child's page is theirs alone. When another child's opens on this device, it is blanked and fetched again.

import { reload } from "../js/reload.js";

const KEY = "student";
const student = document.querySelector("meta[name=student]").content;

function check() {
  if (localStorage.getItem(KEY) === student) return;
  document.body.hidden = true;
  reload();
}

try {
  localStorage.setItem(KEY, student);
  addEventListener("storage", check);
  // A browser may freeze a tab that is out of sight, and tell it nothing.
  document.addEventListener("visibilitychange", check);
} catch {
  // A browser may refuse storage. The page then finds out when it next asks the server.
}
