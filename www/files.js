// Takes files from the button, a folder or a drop, and hands them to the core, which tells by their content whose they are.
import { call } from "./core.js";
import { all, find } from "./dom.js";
import { showError } from "./messages.js";

/** @typedef {import("./types.js").Upload} Upload */

const IMAGE = /\.(bmp|png|jpe?g|gif)$/i;
/** A project's folder is mostly source code. These are its data, the likeliest first. */
const WORLD_NAMES = [/^gaia\.sav$/i, /^world\.sav$/i, /\.sav$/i, /^world$/i, /\.in$/i];
const IMAGELIST_NAME = /^imagelist(\.txt)?$/i;
const MOST_FILES = 20_000;

/** The files to read, in order: a deal or an imagelist needs what it belongs to. @param {Upload[]} uploads */
function documentsAmong(uploads) {
  const others = uploads.filter(({ path }) => !IMAGE.test(path)).sort((a, b) => a.path.length - b.path.length);
  if (!uploads.some(({ path }) => path.includes("/"))) {
    const comesLast = (/** @type {Upload} */ { path }) => Number(/deal|imagelist/i.test(path));
    return others.sort((a, b) => comesLast(a) - comesLast(b));
  }
  const named = (/** @type {RegExp} */ pattern) => others.find(({ file }) => pattern.test(file.name));
  return [WORLD_NAMES.map(named).find(Boolean), named(IMAGELIST_NAME)].filter((upload) => upload !== undefined);
}

/** Returns the game that took the file. @param {File} file @param {import("./types.js").Panel[]} panels */
async function openOne(file, panels) {
  const refuse = (/** @type {string} */ reason) => showError(`${file.name} can't be used: ${reason}.`);
  if (!call((core) => core.check_size(file.size) ?? true, refuse)) return;
  const bytes = await file.arrayBuffer().catch(() => refuse("the browser couldn't read it"));
  for (const panel of panels) panel.beforeOpen?.();
  return bytes ? call((core) => core.open(file.name, new Uint8Array(bytes)), refuse) : undefined;
}

/** @param {FileSystemEntry} entry @param {Upload[]} uploads */
async function collect(entry, uploads) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    uploads.push({ path: entry.fullPath.slice(1), file });
  } else if (!entry.name.startsWith(".")) {
    // A reader gives a hundred entries at a time, and then none.
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    while (uploads.length < MOST_FILES) {
      /** @type {FileSystemEntry[]} */
      const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
      if (batch.length === 0) break;
      for (const child of batch) await collect(child, uploads);
    }
  }
}

/** @param {Record<string, import("./types.js").Panel>} panels @param {(game: string) => void} goTo */
export function listenForFiles(panels, goTo) {
  /** @param {Upload[]} uploads */
  const open = async (uploads) => {
    showError("");
    const [documents, images] = [documentsAmong(uploads), uploads.filter(({ path }) => IMAGE.test(path))];
    let taker;
    for (const { file } of documents) taker = (await openOne(file, Object.values(panels))) ?? taker;
    if (documents.length === 0 || taker) {
      for (const [game, panel] of Object.entries(panels)) if (await panel.takeImages?.(images)) taker = game;
    }
    if (taker) goTo(taker);
    else if (documents.length > 0) return;
    else if (uploads.length === 1 && uploads[0]) goTo((await openOne(uploads[0].file, Object.values(panels))) ?? "");
    else showError("There is no world (gaia.sav, world.sav or world) and no imagelist among these files.");
  };

  for (const input of ["#file", "#folder"].map((id) => find(id, HTMLInputElement))) {
    input.addEventListener("change", () => {
      const uploads = [...(input.files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
      // Or choosing the same file again would be no change.
      input.value = "";
      if (uploads.length > 0) open(uploads);
    });
    for (const button of all(`[data-open=${input.id}]`)) button.addEventListener("click", () => input.click());
  }

  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", async (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.remove("dropping");
    // The items are only there until this handler first waits.
    const items = [...event.dataTransfer.items].map((item) => ({
      entry: item.webkitGetAsEntry(),
      file: item.getAsFile(),
    }));
    /** @type {Upload[]} */
    const uploads = [];
    try {
      for (const { entry, file } of items) {
        if (entry?.isDirectory) await collect(entry, uploads);
        else if (file) uploads.push({ path: file.name, file });
      }
    } catch {
      return showError("The browser couldn't read that folder.");
    }
    open(uploads);
  });
}
