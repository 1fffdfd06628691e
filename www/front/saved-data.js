// Reads what this browser has stored, and loads the wasm module that understands it.
import { GAMES, LoadError, loadModule, storageKey } from "../shell.js";

/** @typedef {typeof import("../../pkg/saved_data.js")} SavedDataModule */

/** @type {SavedDataModule | undefined} */
let savedDataModule;

export async function loadSavedDataModule() {
  savedDataModule ??= await loadModule("saved_data").catch(console.warn);
  if (!savedDataModule) throw new LoadError("The part that reads your records");
  return savedDataModule;
}

/** Each game's text in localStorage. Throws if localStorage is blocked. @returns {Record<string, string>} */
export function readGameData() {
  const stored = [...GAMES.keys()].map((game) => [game, localStorage.getItem(storageKey(game))]);
  return Object.fromEntries(stored.filter(([, text]) => text !== null));
}

export async function newestWorld() {
  // Opening the database would create it, and a first visit should not fetch Gaia's script.
  if (!(await indexedDB.databases()).some(({ name }) => name === "quad-gaia")) return;
  const { listWorlds } = await import("../games/gaia/database.js");
  return (await listWorlds()).sort((a, b) => b.savedAt - a.savedAt)[0];
}
