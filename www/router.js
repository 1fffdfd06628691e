// Starts the game that the address names, and puts it on show.
import { Cabinet } from "./cabinet.js";
import { reportDevice } from "./device.js";
import { all, find } from "./dom.js";
import { GAMES, titleOf } from "./games.js";
import { loadGame, notArrived, waysOut } from "./loading.js";
import { clearTrouble, showError, showTrouble, whileBusy } from "./messages.js";
import { putOnShow, running, sendInput } from "./running.js";
import { focusScreen, reportScreenSize, screen } from "./surfaces.js";
import { placeToolbar } from "./toolbar.js";

const front = find("#front", HTMLElement);
const loading = find("#loading", HTMLElement);
/** @type {Map<string, Promise<Cabinet | undefined>>} */
const arriving = new Map();
/** The last visit to each game, which may still be under way. @type {Map<string, Promise<void>>} */
const lastVisits = new Map();
/** Counts the times that the address was followed, so that a slow game can't take the place of a later one. */
let visits = 0;
/** Set while a file takes the page to its game, whose messages must survive the move. */
let isFollowingFile = false;

function route() {
  const [, name = "", query = ""] = /^#\/(\w+)\/?(?:\?(.*))?$/s.exec(location.hash) ?? [];
  return { game: GAMES.has(name) ? name : "", query };
}

/** @param {Cabinet} cabinet */
function onStop({ game, root }) {
  running.delete(game);
  if (root.contains(screen)) {
    putOnShow(undefined);
    front.append(screen);
  }
  placeToolbar();
  root.remove();
  const message = `Something went wrong, and ${titleOf(game)} has stopped. What it had stored is safe.`;
  if (route().game === game) showTrouble(message, [{ label: "Restart", action: followAddress }]);
  else showError(message);
}

/** The game's cabinet, started if need be; undefined if its parts don't arrive. It may have crashed at once. @param {string} game */
async function obtain(game) {
  /** @param {import("./loading.js").Parts} parts */
  const start = (parts) => {
    const cabinet = new Cabinet(game, parts, onStop);
    if (!cabinet.hasStopped) running.set(game, cabinet);
    return cabinet;
  };
  if (!running.has(game) && !arriving.has(game)) {
    const started = loadGame(game).then(start, (cause) => void console.warn(cause));
    arriving.set(
      game,
      started.finally(() => arriving.delete(game)),
    );
  }
  return running.get(game) ?? arriving.get(game);
}

/** As `obtain`, but once the game has taken its link and resumed what it kept, which must not replace a file. @param {string} game */
export async function obtainForFile(game) {
  const cabinet = await obtain(game);
  await lastVisits.get(game);
  return cabinet;
}

/** @param {HTMLElement} [shown] */
function showSection(shown) {
  for (const section of [loading, ...all("main > section")]) section.hidden = section !== shown;
}

/** @param {Cabinet} cabinet @param {string} query */
function enter(cabinet, query) {
  showSection(cabinet.root);
  find("[data-screen]", HTMLElement, cabinet.root).prepend(screen);
  screen.setAttribute("aria-label", cabinet.panel.label);
  putOnShow(cabinet);
  placeToolbar();
  cabinet.enter(query);
  reportDevice();
  reportScreenSize();
  if (!cabinet.panel.keysNeedFocus) focusScreen();
}

/** @returns {Promise<void>} */
export function followAddress() {
  const { game, query } = route();
  const visit = ++visits;
  sendInput("blur");
  putOnShow(undefined);
  placeToolbar();
  clearTrouble(isFollowingFile);
  isFollowingFile = false;
  document.title = game ? `${titleOf(game)} · Quad Arcade` : "Quad Arcade";
  for (const link of all("nav a")) link.ariaCurrent = link.dataset.game === game ? "page" : null;
  showSection(game ? loading : front);
  scrollTo(0, 0);

  const ended = whileBusy(async () => {
    const cabinet = game ? await obtain(game) : undefined;
    await cabinet?.prepare(query);
    if (!game || visit !== visits) return;
    showSection();
    if (!cabinet) showTrouble(notArrived(titleOf(game)), waysOut(followAddress));
    else if (!cabinet.hasStopped) enter(cabinet, query);
  });
  lastVisits.set(game, ended);
  return ended;
}

/** Shows the game that has just taken a file. @param {string} game */
export async function goTo(game) {
  isFollowingFile = true;
  // Unlike setting the hash, this leaves no moment in which the page is neither busy nor there.
  if (location.hash !== `#/${game}`) history.pushState(null, "", `#/${game}`);
  await followAddress();
}
