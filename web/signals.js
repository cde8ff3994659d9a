// Telling the player without the screen: the live region, a chime and a buzz.

import { all } from "./dom.js";
import { recall } from "./saved.js";
import { spoken } from "./words.js";

const LINES_KEPT = 8;
const CHIME_HERTZ = [659, 988];
/** @type {AudioContext | null} */
let sound = null;

/** @param {string[]} sentences A screen reader reads them out, after what it is reading. */
export function announce(...sentences) {
  // An open dialog makes the rest of the page inert, so it has a live region of its own.
  const [region] = [...all("dialog[open] [role=log]"), ...all("#spoken")];
  for (const sentence of sentences.filter(Boolean)) {
    region?.append(Object.assign(document.createElement("p"), { textContent: spoken(sentence) }));
  }
  while (region && region.childElementCount > LINES_KEPT) region.firstElementChild?.remove();
}

/** A browser allows sound and vibration only once the player has pressed something. */
export function allowSignals() {
  sound ??= new AudioContext();
  sound.resume();
}

export function signalTurn() {
  if (!sound) return;
  navigator.vibrate?.(60);
  if (recall("muted") || sound.state !== "running") return;
  for (const [index, frequency] of CHIME_HERTZ.entries()) {
    const start = sound.currentTime + 0.11 * index;
    const tone = new OscillatorNode(sound, { frequency });
    const volume = new GainNode(sound, { gain: 0 });
    volume.gain.setTargetAtTime(0.12, start, 0.004).setTargetAtTime(0, start + 0.03, 0.09);
    tone.connect(volume).connect(sound.destination);
    tone.start(start);
    tone.stop(start + 0.9);
  }
}
