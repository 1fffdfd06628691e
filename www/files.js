// Queues the batches of files that a user gives, shows the game that opened each, and offers a menu of the other files.
import { element, find } from "./dom.js";
import { titleOf } from "./games.js";
import { activeHost } from "./hosts.js";
import { LoadError, loadFailure, loadFileDetection, retryActions } from "./loading.js";
import { showError, showNotice, showProgress, whileBusy } from "./messages.js";
import { goTo } from "./router.js";

/** @import { file_detection } from "./contract.js" @import { Upload } from "./types.js" */
/** @typedef {() => Promise<file_detection.BatchResult>} OpenFiles */

const menuBar = find("#file-choices", HTMLElement);
/** @type {Awaited<ReturnType<typeof loadFileDetection>> | undefined} */
let fileDetection;
/** Batches open in the order in which they were given, whichever game loads first. @type {Promise<unknown>} */
let queue = Promise.resolve();
/** Counts changes of address. A file whose game loads slowly must not pull the user back from another page. */
let navigations = 0;
addEventListener("hashchange", () => {
  navigations++;
  hideMenu();
});

function hideMenu() {
  menuBar.replaceChildren();
}

/** @param {import("./file-detection/batch.js").FileBatch} batch @param {file_detection.Menu} menu */
function showMenu(batch, { label, choices }) {
  const select = element("select", {}, ...choices.map(({ path }) => new Option(path, "")));
  select.selectedIndex = choices.findIndex(({ is_open }) => is_open);
  select.addEventListener("change", () => {
    enqueue(batch.uploads, () => batch.openChoice(choices[select.selectedIndex]));
  });
  const close = element("button", { type: "button" }, "Done");
  close.addEventListener("click", hideMenu);
  menuBar.replaceChildren(element("p", {}, element("label", {}, `${label} `, select), close));
}

/** @param {Upload[]} uploads */
async function openBatch(uploads) {
  hideMenu();
  fileDetection ??= await loadFileDetection().catch(() => {
    throw new LoadError("The part that reads files");
  });
  const [module, { FileBatch }] = fileDetection;
  const batch = new FileBatch(uploads, module);
  const result = await batch.open();
  if (result.menu) showMenu(batch, result.menu);
  return result;
}

/** @param {string} game */
function offerToGoTo(game) {
  const action = () => location.assign(`#/${game}`);
  showError(`Your file is open in ${titleOf(game)}.`, [{ label: "Go there", action }]);
}

/** @param {Upload[]} uploads @param {OpenFiles} open @param {() => boolean} hasNavigated */
async function openAndShow(uploads, open, hasNavigated) {
  showError("");
  showNotice("");
  showProgress(`Opening ${uploads.length === 1 ? uploads[0].file.name : "your files"}…`);
  try {
    const { game } = await open();
    if (!game || activeHost()?.game === game) return;
    if (hasNavigated()) offerToGoTo(game);
    else await goTo(game);
  } catch (thrown) {
    if (thrown instanceof LoadError) {
      const retry = () => enqueue(uploads, open);
      showError(loadFailure(thrown.message), retryActions(retry));
    } else {
      // The wasm may have crashed, so the next batch gets a new instance.
      fileDetection = undefined;
      console.error(thrown);
      showError("Something went wrong, and the files could not be opened.");
    }
  } finally {
    showProgress("");
  }
}

/** @param {Upload[]} uploads @param {OpenFiles} open */
function enqueue(uploads, open) {
  const navigationsBefore = navigations;
  queue = queue.then(() => openAndShow(uploads, open, () => navigations > navigationsBefore));
  whileBusy(() => queue);
}

/** @param {Upload[]} uploads */
export function openFiles(uploads) {
  enqueue(uploads, () => openBatch(uploads));
}
