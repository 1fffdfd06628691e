// The ways in which the page speaks: errors, what it is waiting for, and words for screen readers.
import { element, find } from "./dom.js";

/** @import { ErrorAction } from "./types.js" */

const toast = find(".toast", HTMLElement);
const dismiss = find("#dismiss", HTMLElement);
/** Why there is no game on show, where there should be one. @type {{message: string, actions: ErrorAction[]} | undefined} */
let trouble;
/** What the error now on show says of files. @type {string[]} */
let refusedFiles = [];

dismiss.addEventListener("click", () => showError(""));

// The stage gives up the bars' height, or they would push a paddle off the screen.
const bars = find("#bars", HTMLElement);
new ResizeObserver(() => document.body.style.setProperty("--bars", `${bars.offsetHeight}px`)).observe(bars);

/** @param {ErrorAction} action @param {boolean} isLikeliest */
export function actionButton({ label, action }, isLikeliest) {
  const button = element("button", { type: "button", class: isLikeliest ? "primary" : "" }, label);
  button.addEventListener("click", async () => {
    await action();
    // If it failed again, new buttons have taken this one's place.
    if (document.activeElement === document.body) toast.querySelector("button")?.focus();
  });
  return button;
}

/** @param {string} message Empty to clear it. @param {ErrorAction[]} [actions] The likeliest first. */
export function showError(message, actions = []) {
  refusedFiles = [];
  const standing = message ? undefined : trouble;
  find("#alert", HTMLElement).textContent = standing?.message ?? message;
  toast.classList.toggle("standing", Boolean(standing));
  dismiss.hidden = Boolean(standing);
  const buttons = (standing?.actions ?? actions).map((action, place) => actionButton(action, place === 0));
  find("#error-actions", HTMLElement).replaceChildren(...buttons);
}

/** Stands in for a game. It can't be dismissed, and comes back after any other error. @param {string} message @param {ErrorAction[]} actions */
export function showFatalError(message, actions) {
  trouble = { message, actions };
  showError("");
}

/** @param {boolean} keepsError */
export function clearFatalError(keepsError) {
  trouble = undefined;
  if (!keepsError || toast.classList.contains("standing")) showError("");
}

/** Of files that were given together, each gets its own line. @param {import("./contract.js").Refusal} refusal */
export function showRefusal({ subject, reason }) {
  if (typeof subject !== "object") return showError(`${reason[0]?.toUpperCase()}${reason.slice(1)}.`);
  const lines = [...refusedFiles, `${subject.file} can't be used: ${reason}.`];
  showError(lines.join("\n"));
  refusedFiles = lines;
}

/** Shows a sentence above the game, where it covers nothing. @param {string} sentence Empty to clear it. */
export function showNotice(sentence) {
  const close = element("button", { type: "button" }, "OK");
  close.addEventListener("click", () => showNotice(""));
  const lines = sentence ? [element("p", {}, element("span", {}, sentence), close)] : [];
  find("#game-notice", HTMLElement).replaceChildren(...lines);
}

/** @param {string} sentence */
export function announce(sentence) {
  find("#announcer", HTMLElement).textContent = sentence;
}

/** @param {string} task Empty when it has ended. */
export function showProgress(task) {
  find("#progress", HTMLElement).textContent = task;
}

let tasks = 0;

/** Marks the page as busy for as long as a task takes. @template T @param {() => Promise<T>} task */
export async function whileBusy(task) {
  const main = find("main", HTMLElement);
  main.setAttribute("aria-busy", String(++tasks > 0));
  try {
    return await task();
  } finally {
    main.setAttribute("aria-busy", String(--tasks > 0));
  }
}
