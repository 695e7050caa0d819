// Reading aloud, with the device's own voices only: a network voice would send the words to another host.

const { over, and, one, several } = document.getElementById("voice-words").dataset;
const FRACTION = /(?:(\d+) +)?(\d+) ?\/ ?(\d+)/g;

function localVoice() {
  const language = document.documentElement.lang.slice(0, 2);
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter((each) => each.localService && each.lang.startsWith(language));
  return voices.find((each) => each.default) ?? voices.find((each) => each.lang === navigator.language) ?? voices[0];
}

// Voices may arrive late, so `tell` can be called again.
export function whenKnown(tell) {
  tell(Boolean(localVoice()));
  window.speechSynthesis?.addEventListener?.("voiceschanged", () => tell(Boolean(localVoice())));
}

// A voice would read 3/4 as a date.
function spelt(_match, whole, top, bottom) {
  const name = (top === "1" ? one : several).split(",")[bottom - 2];
  const fraction = name ? `${top} ${name}` : over.replace("{top}", top).replace("{bottom}", bottom);
  return whole ? and.replace("{whole}", whole).replace("{fraction}", fraction) : fraction;
}

export function hush() {
  window.speechSynthesis?.cancel();
}

// One utterance a line, since browsers cut a long one short.
export function speak(lines, whenDone) {
  const voice = localVoice();
  if (!voice) return;
  hush();
  let utterance;
  for (const line of lines.filter((each) => each.trim())) {
    utterance = new SpeechSynthesisUtterance(line.replace(/\s+/g, " ").trim().replace(FRACTION, spelt));
    Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 });
    speechSynthesis.speak(utterance);
  }
  if (utterance) utterance.onend = whenDone;
}

addEventListener("pagehide", hush);
