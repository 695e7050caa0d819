// Short, quiet sounds, made in the browser. A note is [start in seconds, pitch in hertz, length, wave].

const tune = (step, length, ...pitches) => pitches.map((pitch, at) => [at * step, pitch, length, "sine"]);
const clicks = (step, ...pitches) => pitches.map((pitch, at) => [at * step, pitch, 0.04, "triangle"]);

// The first of these that is new on the screen is the one played.
const SOUNDS = {
  cheer: tune(0.13, 0.45, 523, 659, 784, 1047, 784, 1047),
  capture: tune(0.08, 0.25, 392, 523, 784),
  right: tune(0.11, 0.3, 659, 988),
  roll: clicks(0.06, 310, 240, 350, 220, 280, 190),
  flip: clicks(0.05, 420, 620),
  deal: clicks(0.08, 520, 480, 520, 480),
};
const VOLUME = 0.15;

let audio;
const heard = new WeakMap();

// Safari lets sound begin only inside a tap.
export function startSounds() {
  audio ??= new AudioContext();
  audio.resume();
}

export function play(name) {
  audio ??= new AudioContext();
  // A browser stays silent until the page has been touched, and notes queued meanwhile would all sound at once.
  if (audio.state !== "running") {
    audio.resume();
    if (!navigator.userActivation?.hasBeenActive) return;
  }
  for (const [start, frequency, length, type] of SOUNDS[name]) {
    const at = audio.currentTime + start;
    const note = new OscillatorNode(audio, { type, frequency });
    const loudness = new GainNode(audio);
    loudness.gain.setValueAtTime(VOLUME, at).exponentialRampToValueAtTime(0.001, at + length);
    note.connect(loudness).connect(audio.destination);
    note.start(at);
    note.stop(at + length);
  }
}

// The sound that has come on to the screen since the last look, if any.
export function newSound() {
  const fresh = [];
  for (const element of document.querySelectorAll("[data-sound]")) {
    const mark = `${element.id} ${element.dataset.sound}`;
    if (heard.get(element) !== mark) fresh.push(element.dataset.sound);
    heard.set(element, mark);
  }
  return Object.keys(SOUNDS).find((name) => fresh.includes(name));
}
