// The one door to the wasm. It carries the games' effects out, and stops for good after a crash.
import init, { Core } from "../pkg/quad.js";
import { showCrash, showError } from "./messages.js";

/** @type {Core | undefined} */
let core;
/** @type {(game: string, effect: import("./types.js").Effect) => void} */
let carryOut;

/** @param {typeof carryOut} onEffect */
export async function startCore(onEffect) {
  const sheet = new Image();
  const loaded = new Promise((resolve, reject) => {
    sheet.onload = resolve;
    sheet.onerror = () => reject(new Error("sprites.svg could not be loaded."));
  });
  sheet.src = new URL("../assets/sprites.svg", import.meta.url).href;
  await Promise.all([init(), loaded]);
  carryOut = onEffect;
  core = new Core(sheet);
}

export function isRunning() {
  return core !== undefined;
}

/**
 * Calls the core. A refusal is thrown as a string and goes to `onRefusal`. After anything else that is thrown,
 * the wasm's memory can't be trusted.
 * @template T
 * @param {(core: Core) => T} use
 * @param {(reason: string) => void} onRefusal
 * @returns {T | undefined}
 */
export function call(use, onRefusal = showRefusal) {
  try {
    const result = core && use(core);
    for (const [game, effect] of JSON.parse(core?.take_effects() ?? "[]")) carryOut(game, effect);
    return result;
  } catch (thrown) {
    if (typeof thrown === "string") {
      onRefusal(thrown);
    } else if (core) {
      core = undefined;
      console.error(thrown);
      showCrash("Something went wrong and the arcade has stopped. What was saved is safe.");
    }
  }
}

/** @param {string} reason */
export function showRefusal(reason) {
  showError(`${reason[0]?.toUpperCase()}${reason.slice(1)}.`);
}

/** @param {string} game @param {unknown} command @param {(reason: string) => void} [onRefusal] */
export function send(game, command, onRefusal) {
  call((core) => core.command(game, JSON.stringify(command)), onRefusal);
}

/** @param {unknown} input */
export function sendInput(input) {
  call((core) => core.input(JSON.stringify(input), performance.now()));
}
