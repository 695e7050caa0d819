// The aids in a child's top bar. Voice and sounds are off until that child turns them on, on this device.
// A child whose teacher has saved reading aloud starts every page with the voice on.

import { linesOnTable, wordsOf } from "../../js/table/words.js";
import { showTip } from "./coach.js";
import { newSound, play, startSounds } from "./sounds.js";
import { hush, speak, startVoice, whenKnown } from "./voice.js";

const dialog = document.getElementById("aids");
const sayAgain = document.getElementById("say-again");
const { voice, sounds } = dialog.querySelector("form").elements;
const key = `aids ${dialog.dataset.whose}`;

let said = [];

function lines() {
  const tip = showTip();
  return [...linesOnTable(), ...(tip ? [wordsOf(tip)] : [])];
}

function onUpdate({ detail }) {
  const now = lines();
  const fresh = now.filter((line) => !said.includes(line));
  said = now;
  if (voice.checked && fresh.length) speak(fresh);
  const sound = newSound();
  if (sounds.checked && sound && detail) play(sound);
}

function onTap({ isTrusted }) {
  if (!isTrusted) return;
  if (voice.checked) startVoice(said);
  if (sounds.checked) startSounds();
}

function onChoice({ target }) {
  try {
    localStorage.setItem(key, JSON.stringify([voice.checked, sounds.checked]));
  } catch {
    // The choice lasts for this page only.
  }
  if (target === sounds && sounds.checked) play("right");
  if (target === voice) voice.checked ? speak(lines()) : hush();
}

try {
  [voice.checked, sounds.checked] = JSON.parse(localStorage.getItem(key)) ?? [false, false];
} catch {
  // Both stay off.
}
if ("readsAloud" in dialog.dataset) voice.checked = true;
whenKnown((hasVoice) => {
  // The first step was not heard if the voice came after it.
  if (hasVoice && voice.disabled && voice.checked) speak(said);
  sayAgain.hidden = voice.disabled = !hasVoice;
  document.getElementById("no-voice").hidden = hasVoice;
});
for (const type of ["click", "keydown"]) addEventListener(type, onTap, true);
dialog.addEventListener("change", onChoice);
sayAgain.addEventListener("click", () => speak(lines()));
document.getElementById("open-aids").addEventListener("click", () => dialog.showModal());
document.addEventListener("table:updated", onUpdate);
new MutationObserver(([{ target }]) => voice.checked && target.textContent && speak([target.textContent])).observe(document.getElementById("toast"), { childList: true });
onUpdate({});
