// Takes files from the file and folder pickers, and from a drop anywhere on the page.
import { find } from "./dom.js";
import { showError } from "./messages.js";

/** @import { Upload } from "./types.js" */
/** @typedef {(uploads: Upload[]) => void} UploadListener */

const MOST_FILES = 20_000;

/** Adds a dropped file, or all the files in a folder that is not hidden. @param {FileSystemEntry} entry @param {Upload[]} uploads */
async function addEntry(entry, uploads) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    uploads.push({ path: entry.fullPath.slice(1), file });
  } else if (!entry.name.startsWith(".")) {
    // A reader gives about a hundred entries at a time, and an empty list at the end.
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    while (uploads.length < MOST_FILES) {
      /** @type {FileSystemEntry[]} */
      const children = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
      if (children.length === 0) break;
      for (const child of children) await addEntry(child, uploads);
    }
  }
}

/** @param {DataTransfer} dropped */
async function droppedUploads(dropped) {
  // The browser empties the list of items at the first `await`, so all are taken from it before that.
  const items = [...dropped.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  /** @type {Upload[]} */
  const uploads = [];
  for (const { entry, file } of items) {
    if (entry?.isDirectory) await addEntry(entry, uploads);
    else if (file) uploads.push({ path: file.name, file });
  }
  return uploads;
}

/** Any element whose `data-open` is the input's id opens its picker. @param {HTMLInputElement} input @param {UploadListener} open */
function listenToPicker(input, open) {
  input.addEventListener("change", () => {
    const uploads = [...(input.files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
    // Without this, choosing the same file again would fire no `change` event.
    input.value = "";
    if (uploads.length > 0) open(uploads);
  });
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest(`[data-open=${input.id}]`)) input.click();
  });
}

/** @param {UploadListener} open */
function listenForDrops(open) {
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.remove("dropping");
    droppedUploads(event.dataTransfer).then(open, () => showError("The browser couldn't read that folder."));
  });
}

/** @param {UploadListener} open */
export function listenForFiles(open) {
  listenToPicker(find("#file", HTMLInputElement), open);
  listenToPicker(find("#folder", HTMLInputElement), open);
  listenForDrops(open);
}
