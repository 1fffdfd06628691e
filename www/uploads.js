// Takes files from the button, a folder or a drop.
import { find } from "./dom.js";
import { showError } from "./messages.js";

/** @typedef {import("./types.js").Upload} Upload */

const MOST_FILES = 20_000;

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

/** @param {(uploads: Upload[]) => void} open */
export function listenForFiles(open) {
  for (const input of ["#file", "#folder"].map((id) => find(id, HTMLInputElement))) {
    input.addEventListener("change", () => {
      const uploads = [...(input.files ?? [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
      // Or choosing the same file again would be no change.
      input.value = "";
      if (uploads.length > 0) open(uploads);
    });
    addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest(`[data-open=${input.id}]`)) input.click();
    });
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
