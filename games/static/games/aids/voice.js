// Reading aloud, with the device's own voices only: a network voice would send the words to another host.

import { withFractionsInWords } from "./fraction-words.js";

// Apple lists joke and robot voices, such as Bad News and Grandpa, among the ordinary ones.
const NOVELTY = /com\.apple\.(speech\.synthesis\.voice\.[A-Z]|eloquence)/;

const tagOf = (language) => language.toLowerCase().replace("_", "-");
const languageOf = (language) => tagOf(language).split("-")[0];

let hasStarted = false;

// WebKit marks every voice as the default, so that mark only settles a tie.
function localVoice() {
  const page = tagOf(document.documentElement.lang);
  const wishes = [
    (voice) => !NOVELTY.test(voice.voiceURI),
    (voice) => tagOf(voice.lang) === page,
    (voice) => tagOf(voice.lang) === tagOf(navigator.language),
    (voice) => voice.default,
  ];
  let voices = (window.speechSynthesis?.getVoices() ?? []).filter((each) => each.localService && languageOf(each.lang) === languageOf(page));
  for (const wish of wishes) if (voices.some(wish)) voices = voices.filter(wish);
  return voices[0];
}

// Voices may arrive late, so `tell` can be called again.
export function whenKnown(tell) {
  tell(Boolean(localVoice()));
  window.speechSynthesis?.addEventListener?.("voiceschanged", () => tell(Boolean(localVoice())));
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
    utterance = new SpeechSynthesisUtterance(withFractionsInWords(line.replace(/\s+/g, " ").trim(), document.documentElement.lang));
    Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9, onstart: () => (hasStarted = true) });
    speechSynthesis.speak(utterance);
  }
  if (utterance) utterance.onend = whenDone;
}

// On each new page an iPad drops all speech, with no error, until some has been asked for inside a tap.
// So call this inside one: it says the lines that went unheard, or else nothing aloud.
export function startVoice(unheard) {
  if (hasStarted || !window.speechSynthesis) return;
  hasStarted = true;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice: localVoice() ?? null, volume: 0 }));
  speak(unheard);
}

addEventListener("pagehide", hush);
