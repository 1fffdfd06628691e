// Opens each batch of a user's files in its turn, shows the game that took it, and offers its other files.
import { element, find } from "./dom.js";
import { titleOf } from "./games.js";
import { activeHost } from "./hosts.js";
import { LoadError, loadFailure, loadFileDetection, retryActions } from "./loading.js";
import { showError, showProgress, whileBusy } from "./messages.js";
import { goTo } from "./router.js";

/** @typedef {import("./types.js").Upload} Upload */

const offer = find("#file-choices", HTMLElement);
/** @type {Awaited<ReturnType<typeof loadFileDetection>> | undefined} */
let sorting;
/** Files are opened in the order in which they were given, whichever game arrives first. @type {Promise<unknown>} */
let queue = Promise.resolve();
/** A file whose game is slow to arrive must not take the page away from someone who has gone elsewhere since. */
let moves = 0;
addEventListener("hashchange", () => {
  moves++;
  offer.replaceChildren();
});

/** @param {import("./file-detection/batch.js").Batch} batch */
function offerChoices(batch) {
  const { choices, opened } = batch;
  if (choices.every((choice) => choice === opened)) return;
  const options = choices.map((choice) => new Option(choice.path, "", false, choice === opened));
  const menu = element("select", {}, ...options);
  if (!opened) menu.selectedIndex = -1;
  menu.addEventListener("change", () => enqueue(batch.uploads, () => batch.open(choices[menu.selectedIndex])));
  const close = element("button", { type: "button" }, "Done");
  close.addEventListener("click", () => offer.replaceChildren());
  offer.replaceChildren(element("p", {}, element("label", {}, `${choices.length} files to choose from `, menu), close));
}

/** @param {Upload[]} uploads */
async function openBatch(uploads) {
  offer.replaceChildren();
  sorting ??= await loadFileDetection().catch(() => {
    throw new LoadError("The part that reads files");
  });
  const [sorter, { Batch }] = sorting;
  const batch = new Batch(uploads, sorter);
  const game = await batch.open();
  offerChoices(batch);
  return game;
}

/** @param {Upload[]} uploads @param {() => Promise<string | undefined>} open @param {() => boolean} hasMovedOn */
async function openAndShow(uploads, open, hasMovedOn) {
  showError("");
  showProgress(`Opening ${uploads.length === 1 ? uploads[0]?.file.name : "your files"}…`);
  try {
    const game = await open();
    if (!game || activeHost()?.game === game) return;
    if (!hasMovedOn()) await goTo(game);
    else
      showError(`Your file is open in ${titleOf(game)}.`, [
        { label: "Go there", action: () => location.assign(`#/${game}`) },
      ]);
  } catch (thrown) {
    if (thrown instanceof LoadError)
      return showError(
        loadFailure(thrown.message),
        retryActions(() => enqueue(uploads, open)),
      );
    sorting = undefined;
    console.error(thrown);
    showError("Something went wrong, and the files could not be opened.");
  } finally {
    showProgress("");
  }
}

/** @param {Upload[]} uploads @param {() => Promise<string | undefined>} open Returns the game to show. */
function enqueue(uploads, open) {
  const movesBefore = moves;
  queue = queue.then(() => openAndShow(uploads, open, () => moves > movesBefore));
  whileBusy(() => queue);
}

/** @param {Upload[]} uploads */
export function openFiles(uploads) {
  enqueue(uploads, () => openBatch(uploads));
}
