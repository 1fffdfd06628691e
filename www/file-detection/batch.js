// Hands the files that a user gave at once to the games that the sorter says they are for.
import { importScript, LoadError, obtainForFile, running, showError, showRefusal, titleOf } from "../shell.js";

/** @import { Plan, Verdict } from "../contract.js" @import { Upload } from "../types.js" */
/** @typedef {typeof import("../../pkg/file_detection.js")} Sorter */

/** @param {Blob} blob */
function bytesOf(blob) {
  return blob.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => undefined,
  );
}

/** @param {File} file */
function unreadable(file) {
  return { subject: { file: file.name }, reason: "the browser couldn't read it" };
}

/** Those that share most folders with `near` first. @param {Upload[]} uploads @param {Upload | undefined} near */
function nearestFirst(uploads, near) {
  const folders = near?.path.split("/").slice(0, -1) ?? [];
  const shared = (/** @type {Upload} */ { path }) =>
    folders.filter((_, depth) => path.startsWith(`${folders.slice(0, depth + 1).join("/")}/`)).length;
  return uploads.sort((a, b) => shared(b) - shared(a));
}

export class Batch {
  #sorter;
  /** @type {Plan} */
  #plan;
  /** The documents among which a user may choose. @type {Upload[]} */
  choices = [];
  /** The last of them to have opened. @type {Upload | undefined} */
  opened;

  /** @param {Upload[]} uploads @param {Sorter} sorter */
  constructor(uploads, sorter) {
    this.uploads = uploads;
    this.#sorter = sorter;
    this.#plan = JSON.parse(sorter.plan(uploads.map(({ path }) => path)));
  }

  /** @param {number[]} places */
  #at(places) {
    return places.flatMap((place) => this.uploads[place] ?? []);
  }

  /** @param {Upload} upload @returns {Promise<Verdict>} */
  async #judge({ file }) {
    const head = await bytesOf(file.slice(0, this.#plan.head_bytes));
    return head ? JSON.parse(this.#sorter.sort(file.name, file.size, head)) : { refuse: unreadable(file) };
  }

  /** Returns the game that took it. @param {Upload} upload */
  async #openOne(upload) {
    const [verdict, { file }] = [await this.#judge(upload), upload];
    if (verdict === "backup") return void (await this.#restore(file));
    if ("refuse" in verdict) return void showRefusal(verdict.refuse);
    const { game, doubt } = verdict.open;
    const bytes = await bytesOf(file);
    if (!bytes) return void showRefusal(unreadable(file));
    let text;
    try {
      text = this.#sorter.decode(bytes);
    } catch (reason) {
      if (typeof reason !== "string") throw reason;
      return void showRefusal({ subject: { file: file.name }, reason });
    }
    const host = await obtainForFile(game);
    if (!host) throw new LoadError(`${titleOf(game)}, which ${file.name} needs,`);
    return host.open(file.name, text, doubt) ? game : undefined;
  }

  /** The page then starts afresh, which would cut any other file short. @param {File} file */
  async #restore(file) {
    const subject = { file: file.name };
    if (this.uploads.length > 1) return showRefusal({ subject, reason: "a backup has to be opened by itself" });
    const bytes = await bytesOf(file);
    if (!bytes) return showRefusal(unreadable(file));
    /** @type {typeof import("../front/backup.js")} */
    const { restore } = await importScript("www/front/backup.js").catch(() => {
      throw new LoadError("The part that restores backups");
    });
    const reason = await restore(this.#sorter.decode_verbatim(bytes));
    if (reason) showRefusal({ subject, reason });
  }

  /** Finds a folder's choices. Returns what to open: the fullest of those for the likeliest game. */
  async #search() {
    const found = [];
    for (const upload of this.#at([...this.#plan.documents, ...this.#plan.maybe_documents])) {
      const verdict = await this.#judge(upload);
      if (verdict !== "backup" && "open" in verdict && verdict.open.fullness !== null)
        found.push({ upload, ...verdict.open });
    }
    const games = found.map(({ game }) => game);
    found.sort((a, b) => games.indexOf(a.game) - games.indexOf(b.game) || Number(b.fullness) - Number(a.fullness));
    this.choices = found.map(({ upload }) => upload);
    // The file with the likeliest name is told why, if it is no use.
    const likeliest = this.#at(this.#plan.documents.slice(0, 1));
    return [...likeliest.filter((upload) => !this.choices.includes(upload)), ...this.choices.slice(0, 1)];
  }

  /** Returns the game that took the last file. @param {Upload} [chosen] One of the choices, to open in place of the others. */
  async open(chosen) {
    const { is_folder, companions, pictures, nothing_to_open } = this.#plan;
    const documents = chosen ? [chosen] : is_folder ? await this.#search() : this.#at(this.#plan.documents);
    /** @type {string | undefined} */
    let taker;
    for (const upload of documents) {
      const game = await this.#openOne(upload);
      if (game) [taker, this.opened] = [game, upload];
      if (game && !this.choices.includes(upload)) this.choices.push(upload);
    }
    // What came with a file that failed must not be put on whatever was open before.
    if (documents.length > 0 && !taker) return;
    const wanted = companions.filter(({ game }) => !(taker && (is_folder || chosen)) || game === taker);
    const nearest = nearestFirst(this.#at(wanted.map(({ file }) => file)), this.opened);
    for (const upload of is_folder ? nearest.slice(0, 1) : nearest) taker = (await this.#openOne(upload)) ?? taker;
    if (wanted.length > 0 && !taker) return;

    const offered = nearestFirst(this.#at(pictures), nearest[0]);
    for (const [game, host] of running) if (await host.takePictures(offered)) taker = game;
    const [first, second] = this.uploads;
    // A lone picture that nobody wants is told what it is, or opens if it is no picture after all.
    if (!taker && first && !second && !is_folder) return this.#openOne(first);
    if (!taker) showError(nothing_to_open);
    return taker;
  }
}
