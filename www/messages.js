// The page's messages: errors, notices, progress, and announcements for screen readers.
import { element, find } from "./dom.js";

/** @import { ErrorAction } from "./types.js" */

const toast = find(".toast", HTMLElement);
const dismiss = find("#dismiss", HTMLElement);
/** Why the route's game is not on screen. @type {{message: string, actions: ErrorAction[]} | undefined} */
let fatalError;
/** The lines of the current error that refuse files. @type {string[]} */
let refusedFiles = [];

dismiss.addEventListener("click", () => showError(""));

// The layouts subtract the bars' height, or the bars would push Breakout's paddle off the screen.
const bars = find("#bars", HTMLElement);
new ResizeObserver(() => document.body.style.setProperty("--bars", `${bars.offsetHeight}px`)).observe(bars);

/** @param {ErrorAction} action @param {boolean} isPrimary */
export function actionButton({ label, action }, isPrimary) {
  const button = element("button", { type: "button", class: isPrimary ? "primary" : "" }, label);
  button.addEventListener("click", async () => {
    await action();
    // If the action failed again, new buttons have replaced this one and the focus is lost.
    if (document.activeElement === document.body) toast.querySelector("button")?.focus();
  });
  return button;
}

/** @param {string} message Empty to clear it. @param {ErrorAction[]} [actions] The first is the primary one. */
export function showError(message, actions = []) {
  refusedFiles = [];
  const fatal = message ? undefined : fatalError;
  find("#alert", HTMLElement).textContent = fatal?.message ?? message;
  toast.classList.toggle("fatal", Boolean(fatal));
  dismiss.hidden = Boolean(fatal);
  const buttons = (fatal?.actions ?? actions).map((action, place) => actionButton(action, place === 0));
  find("#error-actions", HTMLElement).replaceChildren(...buttons);
}

/** Shows an error in place of a game. It can't be dismissed, and returns after any other error. @param {string} message @param {ErrorAction[]} actions */
export function showFatalError(message, actions) {
  fatalError = { message, actions };
  showError("");
}

/** @param {boolean} keepsError */
export function clearFatalError(keepsError) {
  fatalError = undefined;
  if (!keepsError || toast.classList.contains("fatal")) showError("");
}

/** Shows the core's refusal. Files that were given together get a line each. @param {import("./contract.js").Refusal} refusal */
export function showRefusal({ subject, reason }) {
  if (typeof subject !== "object") return showError(`${reason[0]?.toUpperCase()}${reason.slice(1)}.`);
  const lines = [...refusedFiles, `${subject.file} can't be used: ${reason}.`];
  showError(lines.join("\n"));
  refusedFiles = lines;
}

/** Shows a sentence above the game, where it covers nothing. @param {string} sentence Empty to clear it. @param {ErrorAction[]} [actions] */
export function showNotice(sentence, actions = []) {
  const close = element("button", { type: "button" }, "OK");
  close.addEventListener("click", () => showNotice(""));
  const buttons = actions.map((action) => actionButton(action, false));
  const lines = sentence ? [element("p", {}, element("span", {}, sentence), ...buttons, close)] : [];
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
