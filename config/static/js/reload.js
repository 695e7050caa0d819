// Several signs that a page is out of date often come together. Each further reload would start the wait again on a
// slow network, and one that arrives just as the new page does can crash Chromium's tab.

const TRY_AGAIN_MS = 15000;

let askedAt = -Infinity;

export function reload() {
  if (performance.now() - askedAt < TRY_AGAIN_MS) return;
  askedAt = performance.now();
  location.reload();
}

// Back may bring this page out of the browser's memory.
addEventListener("pagehide", () => (askedAt = -Infinity));
