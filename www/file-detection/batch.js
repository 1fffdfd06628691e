// Carries out the steps by which the core opens a batch of files. The core decides what each step is.
import { hosts, importScript, LoadError, obtainForFile, showError, showRefusal, titleOf } from "../shell.js";

/** @import { file_detection } from "../contract.js" @import { Upload } from "../types.js" */
/** @typedef {{bytes?: Uint8Array, acceptedBy?: string}} Reply Empty after a step that failed or has no result. */

/** @param {Blob} blob @returns {Promise<Reply>} */
async function read(blob) {
  try {
    return { bytes: new Uint8Array(await blob.arrayBuffer()) };
  } catch {
    return {};
  }
}

/**
 * @param {{game: string, name: string, error_override: string | null}} step
 * @param {string} text
 * @returns {Promise<Reply>}
 */
async function openInGame({ game, name, error_override }, text) {
  const host = await obtainForFile(game);
  if (!host) throw new LoadError(`${titleOf(game)}, which ${name} needs,`);
  return host.open(name, text, error_override) ? { acceptedBy: game } : {};
}

/** @param {Upload[]} pictures */
async function offerPictures(pictures) {
  /** @type {Reply} */
  const reply = {};
  for (const [game, host] of hosts) {
    if (await host.takePictures(pictures)) reply.acceptedBy = game;
  }
  return reply;
}

/** @param {string} name @param {string} text */
async function restoreBackup(name, text) {
  /** @type {typeof import("../front/backup.js")} */
  const { restore } = await importScript("www/front/backup.js").catch(() => {
    throw new LoadError("The part that restores backups");
  });
  const reason = await restore(text);
  if (reason) showRefusal({ subject: { file: name }, reason });
}

export class FileBatch {
  #core;

  /** @param {Upload[]} uploads @param {typeof import("../../pkg/file_detection.js")} module */
  constructor(uploads, module) {
    this.uploads = uploads;
    const paths = uploads.map(({ path }) => path);
    const sizes = Float64Array.from(uploads, ({ file }) => file.size);
    this.#core = new module.FileBatch(paths, sizes);
  }

  /** @returns {Promise<file_detection.BatchResult>} */
  async open() {
    /** @type {Reply} */
    let reply = {};
    while (true) {
      /** @type {file_detection.Step} */
      const step = JSON.parse(this.#core.next_step(reply.bytes, reply.acceptedBy));
      if ("finish" in step) return step.finish;
      reply = await this.#carryOut(step);
    }
  }

  /** @param {file_detection.Choice} choice */
  openChoice({ file }) {
    this.#core.choose(file);
    return this.open();
  }

  /** @param {Exclude<file_detection.Step, {finish: unknown}>} step @returns {Promise<Reply>} */
  async #carryOut(step) {
    if ("read" in step) return read(this.uploads[step.read.file].file.slice(0, step.read.length));
    if ("open" in step) return openInGame(step.open, this.#core.take_text());
    if ("offer_pictures" in step) return offerPictures(step.offer_pictures.map((file) => this.uploads[file]));
    if ("restore" in step) await restoreBackup(step.restore.name, this.#core.take_text());
    else if ("refuse" in step) showRefusal(step.refuse);
    else showError(step.show_error);
    return {};
  }
}
