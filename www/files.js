// Hands each of a user's files to the game that the sorter says it is for.
import { titleOf } from "./games.js";
import { loadSorter, notArrived, waysOut } from "./loading.js";
import { showError, showProgress, showRefusal, whileBusy } from "./messages.js";
import { goTo, obtainForFile } from "./router.js";
import { onShow, running } from "./running.js";

/** @import { Plan, Verdict } from "./contract.js" */
/** @typedef {import("./types.js").Upload} Upload @typedef {Awaited<ReturnType<typeof loadSorter>>} Sorter */

class NotArrived extends Error {}

/** @type {Sorter | undefined} */
let sorter;
/** Files are opened in the order in which they were given, whichever game arrives first. @type {Promise<unknown>} */
let queue = Promise.resolve();
/** A file whose game is slow to arrive must not take the page away from someone who has gone elsewhere since. */
let moves = 0;
addEventListener("hashchange", () => moves++);

/** @param {File} file @param {number} [length] */
async function bytesOf(file, length) {
  try {
    return new Uint8Array(await (length ? file.slice(0, length) : file).arrayBuffer());
  } catch {
    showRefusal({ subject: { file: file.name }, reason: "the browser couldn't read it" });
  }
}

/** Returns the game that took the file. @param {File} file @param {Sorter} sorter @param {Plan} plan */
async function openOne(file, { sort }, { head_bytes }) {
  const head = await bytesOf(file, head_bytes);
  if (!head) return;
  /** @type {Verdict} */
  const verdict = JSON.parse(sort(file.name, file.size, head));
  if ("refuse" in verdict) return void showRefusal(verdict.refuse);
  const { game, doubt } = verdict.open;
  const bytes = await bytesOf(file);
  if (!bytes) return;
  const cabinet = await obtainForFile(game);
  if (!cabinet) throw new NotArrived(`${titleOf(game)}, which ${file.name} needs,`);
  return cabinet.open(file.name, bytes, doubt) ? game : undefined;
}

/** Returns the game that took the last of them. @param {Upload[]} uploads */
async function openAll(uploads) {
  sorter ??= await loadSorter().catch(() => {
    throw new NotArrived("The part that reads files");
  });
  /** @type {Plan} */
  const plan = JSON.parse(sorter.plan(uploads.map(({ path }) => path)));
  const [documents = [], pictures = []] = [plan.documents, plan.pictures].map((places) =>
    places.flatMap((place) => uploads[place] ?? []),
  );
  let taker;
  for (const { file } of documents) taker = (await openOne(file, sorter, plan)) ?? taker;
  if (documents.length > 0 && !taker) return;
  for (const [game, cabinet] of running) if (await cabinet.takePictures(pictures)) taker = game;
  // A lone picture that nobody wants is told what it is, or opens if it is no picture after all.
  if (!taker && uploads.length === 1 && uploads[0]) taker = await openOne(uploads[0].file, sorter, plan);
  else if (!taker) showError(plan.nothing_to_open);
  return taker;
}

/** @param {Upload[]} uploads @param {() => boolean} hasMovedOn */
async function openAndShow(uploads, hasMovedOn) {
  showError("");
  showProgress(`Opening ${uploads.length === 1 ? uploads[0]?.file.name : "your files"}…`);
  try {
    const game = await openAll(uploads);
    if (!game || onShow()?.game === game) return;
    if (!hasMovedOn()) await goTo(game);
    else
      showError(`Your file is open in ${titleOf(game)}.`, [
        { label: "Go there", action: () => location.assign(`#/${game}`) },
      ]);
  } catch (thrown) {
    if (thrown instanceof NotArrived)
      return showError(
        notArrived(thrown.message),
        waysOut(() => openFiles(uploads)),
      );
    sorter = undefined;
    console.error(thrown);
    showError("Something went wrong, and the files could not be opened.");
  } finally {
    showProgress("");
  }
}

/** @param {Upload[]} uploads */
export function openFiles(uploads) {
  const movesBefore = moves;
  queue = queue.then(() => openAndShow(uploads, () => moves > movesBefore));
  whileBusy(() => queue);
}
