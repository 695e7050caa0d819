// What is on the screen, as it is told to a screen reader or read aloud.

// A picture is told by its description.
export function wordsOf(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (!node.matches || node.matches("[aria-hidden=true]") || getComputedStyle(node).display === "none") return "";
  if (node.matches("[role=img]")) return ` ${node.getAttribute("aria-label")}, `;
  const words = [...node.childNodes].map(wordsOf).join("");
  // A full stop makes a voice pause between two headings or items.
  return node.matches("h2, h3, p, li") && /[^.!?:…\s]\s*$/.test(words) ? `${words.trimEnd()}. ` : words;
}

// Results first, then the thing to do.
export function linesOnTable() {
  const table = document.getElementById("table");
  const stage = table.querySelector(".veil") ?? table;
  const results = (stage.matches(".is-clear") ? table : stage).querySelectorAll("[data-announce]");
  const told = [...results, ...stage.querySelectorAll("[data-prompt]")];
  return told.map((node) => wordsOf(node).replace(/\s+/g, " ").trim());
}
