// The running total, written in pieces of a size that the child's fraction can be compared with.

const gcd = (a, b) => (b ? gcd(b, a % b) : a);

// `cuts` has the denominator of each coloured section.
export function showTotal(box, cuts, fraction) {
  const [wantedTop, wantedBottom] = fraction.split("/").map(Number);
  const bottom = cuts.reduce((common, cut) => (common * cut) / gcd(common, cut), wantedBottom);
  const top = cuts.reduce((sum, cut) => sum + bottom / cut, 0);
  const wanted = (wantedTop * bottom) / wantedBottom;
  // Unchanged words are left alone, or a screen reader would say them again.
  if (box.dataset.shown === `${top}/${bottom} ${fraction}`) return;
  box.dataset.shown = `${top}/${bottom} ${fraction}`;

  const state = top > wanted ? "over" : top === wanted ? "exact" : "under";
  box.dataset.state = state;
  box.querySelector("[data-total]").innerHTML = top ? stacked(top, bottom) : "0";
  box.querySelector("[data-verdict]").textContent = box.dataset[state] ?? "";
  box.querySelector("progress").value = top / wanted;
}

function stacked(top, bottom) {
  return `<span class="fraction"><span class="stack"><span>${top}</span><span class="unseen">/</span><span>${bottom}</span></span></span>`;
}
