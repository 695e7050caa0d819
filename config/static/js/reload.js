// Several signs that a page is out of date often come together. Each further reload would start the wait again on a
// slow network, and one that arrives just as the new page does can crash Chromium's tab.

const TRY_AGAIN_MS = 15000;
const LEAVING_MS = 4000;

let askedAt = -Infinity;
let leftAt = -Infinity;

export function reload() {
  if (performance.now() - askedAt < TRY_AGAIN_MS) return;
  askedAt = performance.now();
  location.reload();
}

// For news from the server. Following a link or sending a form may itself move someone or sign them out, and a reload
// would then call it off.
export function reloadUnlessLeaving() {
  if (performance.now() - leftAt > LEAVING_MS) reload();
}

const noteLeaving = () => (leftAt = performance.now());
addEventListener("click", ({ target }) => target.closest?.("a[href]") && noteLeaving());
addEventListener("submit", ({ target, defaultPrevented }) => !defaultPrevented && target.method === "post" && noteLeaving());

// Back may bring this page out of the browser's memory.
addEventListener("pagehide", () => (askedAt = leftAt = -Infinity));
