// What this browser keeps, and the module that reads it. A first visit has nothing, and fetches none of that.
import { GAMES } from "../games.js";
import { loadModule, NotArrived } from "../loading.js";

/** @type {typeof import("../../pkg/lobby.js") | undefined} */
let lobby;

/** @returns {never} */
function notArrived() {
  throw new NotArrived("The part that reads your records");
}

export async function loadLobby() {
  lobby ??= await loadModule("lobby").catch(notArrived);
  return lobby ?? notArrived();
}

/** It is the same copy as Gaia's, so a read here comes after any write that Gaia has begun. */
export function loadDatabase() {
  return import("../games/gaia/database.js").catch(notArrived);
}

/** The games' texts in localStorage. It throws where that can't be reached. @returns {Record<string, string>} */
export function readStores() {
  const stored = [...GAMES.keys()].map((game) => [game, localStorage.getItem(`quad.${game}`)]);
  return Object.fromEntries(stored.filter(([, text]) => text !== null));
}

/** Newest first. */
export async function listWorlds() {
  if (!(await indexedDB.databases()).some(({ name }) => name === "quad-gaia")) return [];
  const entries = await (await loadDatabase()).listWorlds();
  return entries.sort((a, b) => b.savedAt - a.savedAt);
}
