// Calls the player's attention when their turn comes. Browsers allow sound and vibration only after a first touch.

import { memory } from "./memory.js";

const STILL_LOOKING = 4000; // milliseconds after a touch
let touchedAt = null;
let audio = null;

export function listenForTouches() {
  addEventListener("pointerup", () => (touchedAt = performance.now()), true);
  addEventListener("click", () => {
    audio ??= window.AudioContext ? new AudioContext() : null;
    audio?.resume().catch(() => {});
  });
}

export function announceTurn() {
  if (touchedAt === null || performance.now() - touchedAt < STILL_LOOKING) return;
  navigator.vibrate?.([70, 60, 70]);
  if (audio?.state === "running" && !memory.isSilent) [659, 988].forEach((pitch, index) => ring(pitch, 0.13 * index));
}

function ring(frequency, delay) {
  const start = audio.currentTime + delay;
  const tone = new OscillatorNode(audio, { frequency });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.08, start + 0.02);
  volume.gain.exponentialRampToValueAtTime(0.001, start + 0.6);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(start + 0.6);
}
