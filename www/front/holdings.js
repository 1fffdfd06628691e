// What this browser keeps, and the module that reads it. A first visit has nothing, and fetches none of that.
import { GAMES, keyOf, LoadError, loadModule } from "../shell.js";

/** @type {typeof import("../../pkg/saved_data.js") | undefined} */
let saved_data;

export async function loadSavedData() {
  saved_data ??= await loadModule("saved_data").catch(console.warn);
  if (!saved_data) throw new LoadError("The part that reads your records");
  return saved_data;
}

/** The games' texts in localStorage. It throws where that can't be reached. @returns {Record<string, string>} */
export function readStores() {
  const stored = [...GAMES.keys()].map((game) => [game, localStorage.getItem(keyOf(game))]);
  return Object.fromEntries(stored.filter(([, text]) => text !== null));
}

export async function newestWorld() {
  if (!(await indexedDB.databases()).some(({ name }) => name === "quad-gaia")) return;
  const { listWorlds } = await import("../games/gaia/database.js");
  return (await listWorlds()).sort((a, b) => b.savedAt - a.savedAt)[0];
}
