// Reads what this browser has stored, and loads the wasm module that understands it.
import { GAMES, LoadError, loadModule, readGame } from "../shell.js";

/** @typedef {typeof import("../../pkg/saved_data.js")} SavedDataModule */

/** @type {SavedDataModule | undefined} */
let savedDataModule;

export async function loadSavedDataModule() {
  savedDataModule ??= await loadModule("saved_data").catch(console.warn);
  if (!savedDataModule) throw new LoadError("The part that reads your records");
  return savedDataModule;
}

/** The rows of each game that has any, whether they are written yet or not. @param {boolean} [withAttachments] */
export async function readAllGames(withAttachments = false) {
  const read = async (/** @type {string} */ game) => ({ game, ...(await readGame(game, withAttachments)) });
  const found = await Promise.all([...GAMES.keys()].map(read));
  /** @type {Record<string, import("../contract.js").StoredRows>} */
  const games = {};
  for (const { game, settled, unwritten, temporary } of found) {
    if (settled.length + unwritten.length + temporary.length === 0) continue;
    games[game] = { settled: settled.concat(unwritten), temporary };
  }
  return {
    games,
    attachments: found.flatMap(({ attachments }) => [...attachments]),
    /** Why a part could not be read, if any. */
    failure: found.find(({ failure }) => failure)?.failure,
  };
}
