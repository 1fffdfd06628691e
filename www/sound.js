// Synthesises the games' tones, vibrates, and remembers the mute.
import { device } from "./device.js";
import { find } from "./dom.js";
import { readSettings, storeSettings, watchSettings } from "./storage/settings.js";
import { reducedMotion } from "./surfaces.js";

/** Harsher waves sound louder. @type {Record<import("./contract.js").Wave, number>} */
const VOLUMES = { sine: 0.16, triangle: 0.2, square: 0.045, sawtooth: 0.06 };

/** @type {AudioContext | undefined} */
let audio;
let muted = false;

/** Starts the audio. Browsers allow that only after a gesture, and a touch counts only as it ends. */
export function startAudio() {
  if (muted || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

export function setUpSound() {
  const button = find("#mute", HTMLElement);
  const setMuted = (/** @type {boolean} */ value) => {
    muted = value;
    button.setAttribute("aria-pressed", String(muted));
  };
  const follow = () => setMuted(readSettings().muted === true);
  follow();
  watchSettings(follow);
  button.addEventListener("click", () => {
    setMuted(!muted);
    storeSettings({ muted });
  });

  for (const gesture of ["keydown", "pointerdown", "pointerup"]) addEventListener(gesture, startAudio, true);
}

/** @param {import("./contract.js").Tone} tone */
export function play({ wave, from_hz, to_hz, ms, delay_ms, volume_percent }) {
  if (muted || !audio) return;
  const start = audio.currentTime + delay_ms / 1000;
  const end = start + ms / 1000;
  const oscillator = new OscillatorNode(audio, { type: wave });
  const envelope = new GainNode(audio, { gain: 0 });
  oscillator.frequency.setValueAtTime(from_hz, start).exponentialRampToValueAtTime(to_hz, end);
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime((VOLUMES[wave] * volume_percent) / 100, start + 0.004)
    .exponentialRampToValueAtTime(0.002, end);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(end);
}

/** @param {number} ms */
export function vibrate(ms) {
  // Browsers refuse to vibrate before a gesture has ended.
  if (!muted && !reducedMotion.matches && device() === "touch" && navigator.userActivation?.hasBeenActive)
    navigator.vibrate?.(ms);
}
