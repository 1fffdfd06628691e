// Hands a link to the system's share sheet where there is one, else to the clipboard.
import { element } from "./dom.js";
import { announce } from "./messages.js";

const COPIED_MS = 2000;

/** @param {HTMLButtonElement} button Its value is the link, and its `data-share` any words to go with that. */
export async function share(button) {
  const [url, text] = [button.value, button.dataset.share];
  if (await tryShareSheet({ title: document.title, url, ...(text && { text }) })) return;
  try {
    await navigator.clipboard.writeText(text ? `${text}\n${url}` : url);
  } catch {
    return offerAsLink(button);
  }
  button.dataset.done = text ? "Copied" : "Link copied";
  announce(`${button.dataset.done}.`);
  setTimeout(() => delete button.dataset.done, COPIED_MS);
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

/** Over plain HTTP there is neither sheet nor clipboard, but a link's own menu can still copy it. @param {HTMLButtonElement} button */
function offerAsLink(button) {
  const link = element("a", { href: button.value }, "this link");
  const note = element("p", { class: "muted", role: "status" }, "Copying was refused. Copy ", link, " from its menu.");
  button.parentElement?.querySelector("p:has(a)")?.remove();
  button.after(note);
  // The note goes when the button's link changes, so that it never offers a stale one.
  new MutationObserver(() => button.value !== link.getAttribute("href") && note.remove()).observe(button, {
    attributeFilter: ["value"],
  });
}
