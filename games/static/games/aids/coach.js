// In a child's first round, a strip above the felt with the tip that fits the phase.

const coach = document.getElementById("coach");

coach?.querySelector("button")?.addEventListener("click", () => coach.remove());

// Gives the element that holds the tip, if one is showing.
export function showTip() {
  if (!coach?.isConnected) return null;
  const { phase = "", round } = document.getElementById("screen").dataset;
  const tips = [...document.querySelectorAll("#tips [data-when]")];
  const isVeiled = document.querySelector("#table .veil");
  const fits = ({ dataset }) => new RegExp(dataset.when).test(phase) && document.querySelector(dataset.with ?? "#screen");
  const tip = !isVeiled && tips.find(fits);
  const words = coach.querySelector("p");
  // Between two tips of a round the strip keeps its room, so that the table doesn't jump.
  coach.hidden = !tip && (coach.hidden || round !== coach.dataset.round);
  if (tip) coach.dataset.round = round ?? "";
  const text = tip ? tip.textContent : "";
  if (words.textContent !== text) words.textContent = text;
  return tip ? words : null;
}
