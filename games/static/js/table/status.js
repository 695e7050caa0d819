// The top bar's "3 of 4 ready" and its two countdowns.

const URGENT_SECONDS = 10;

let latest = {};
let heardAt = 0;

export function showStatus(status) {
  latest = status;
  heardAt = performance.now();
  const ready = document.getElementById("ready");
  if (ready.textContent !== (status.ready ?? "")) ready.textContent = status.ready ?? "";
  countDown();
}

function countDown() {
  const passed = latest.paused ? 0 : Math.floor((performance.now() - heardAt) / 1000);
  for (const [id, seconds] of [["game-time", latest.game_seconds], ["turn-time", latest.turn_seconds]]) {
    const chip = document.getElementById(id);
    const left = Math.max(0, seconds - passed);
    const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    chip.textContent = seconds == null ? "" : chip.dataset.words.replace("{time}", time);
    chip.classList.toggle("urgent", left <= URGENT_SECONDS);
  }
}

setInterval(countDown, 1000);
