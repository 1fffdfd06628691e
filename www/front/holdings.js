// What this browser keeps, and the module that reads it. A first visit has nothing, and fetches none of that.
import { GAMES } from "../games.js";
import { loadModule, NotArrived } from "../loading.js";
import { keyOf } from "../storage.js";

/** @type {typeof import("../../pkg/lobby.js") | undefined} */
let lobby;

export async function loadLobby() {
  lobby ??= await loadModule("lobby").catch(console.warn);
  if (!lobby) throw new NotArrived("The part that reads your records");
  return lobby;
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
