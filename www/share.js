// Hands a link, or a result with its link, to the system's share sheet or to the clipboard.
import { device } from "./device.js";
import { element } from "./dom.js";
import { announce } from "./messages.js";

const COPIED_MS = 2000;

/** @param {HTMLButtonElement} button Its value is the link, and its `data-share` any words to go with that. */
export async function share(button) {
  const hasWords = Boolean(button.dataset.share);
  const text = textOf(button);
  // An app that is given words and a link apart often keeps only one. A desktop's sheet may have no way to copy words.
  const suitsSheet = !hasWords || device() === "touch";
  if (suitsSheet && (await tryShareSheet({ title: document.title, ...(hasWords ? { text } : { url: text }) }))) return;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    return offerToCopyByHand(button);
  }
  button.dataset.done = hasWords ? "Copied" : "Link copied";
  announce(`${button.dataset.done}.`);
  setTimeout(() => delete button.dataset.done, COPIED_MS);
}

/** @param {HTMLButtonElement} button */
function textOf({ value, dataset }) {
  return dataset.share ? `${dataset.share}\n${value}` : value;
}

/** Returns false if there is no share sheet, or it failed. @param {ShareData} data */
async function tryShareSheet(data) {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    // The user has closed the sheet, or it is still open from a first tap.
    return error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
  }
}

/** @param {string} url */
function linkToCopy(url) {
  return ["Copy ", element("a", { href: url }, "this link"), " from its menu."];
}

/** @param {string} text */
function boxToCopy(text) {
  const box = element(
    "textarea",
    { readonly: "", rows: text.split("\n").length + 1, "aria-label": "Text to copy" },
    text,
  );
  box.addEventListener("focus", () => box.select());
  return ["Copy it from here.", box];
}

/** Over plain HTTP there is neither sheet nor clipboard, but the browser's own menus still copy. @param {HTMLButtonElement} button */
function offerToCopyByHand(button) {
  const text = textOf(button);
  // A bare link gets no box, which would take the keys from the game.
  const offer = button.dataset.share ? boxToCopy(text) : linkToCopy(text);
  const note = element("p", { class: "copy-note muted", role: "status" }, "Copying was refused. ", ...offer);
  button.parentElement?.querySelector(".copy-note")?.remove();
  button.after(note);
  note.querySelector("textarea")?.focus();
  // The note goes when the button's link or words change, so that it never offers stale ones.
  new MutationObserver(() => textOf(button) !== text && note.remove()).observe(button, {
    attributeFilter: ["value", "data-share"],
  });
}
