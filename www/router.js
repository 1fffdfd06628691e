// Starts the game that the address names, and puts it on show.

import { reportDevice } from "./device.js";
import { all, find } from "./dom.js";
import { route, routeOf, titleOf } from "./games.js";
import { GameHost } from "./host.js";
import { activeHost, running, sendInput, setActiveHost } from "./hosts.js";
import { loadFailure, loadFront, loadGame, retryActions } from "./loading.js";
import { clearFatalError, showError, showFatalError, showNotice, whileBusy } from "./messages.js";
import { savingFailed, savingWorked } from "./storage-notices.js";
import { focusScreen, reportScreenSize, screen } from "./surfaces.js";
import { placeToolbar } from "./toolbar.js";

const front = find("#front", HTMLElement);
const strip = find("#daily-bar", HTMLElement);
const loading = find("#loading", HTMLElement);
/** @type {Map<string, Promise<GameHost | undefined>>} */
const arriving = new Map();
/** The last visit to each game, which may still be under way. @type {Map<string, Promise<void>>} */
const lastVisits = new Map();
/** Counts the times that the address was followed, so that a slow game can't take the place of a later one. */
let visits = 0;
/** Set while a file takes the page to its game, whose messages must survive the move. */
let isFollowingFile = false;
/** Brings the front page up to date, once that has been fetched. @type {(() => Promise<void>) | undefined} */
let refreshFront;

/** @param {GameHost} host */
function onStop({ game, root }) {
  running.delete(game);
  if (root.contains(screen)) {
    setActiveHost(undefined);
    front.append(screen);
  }
  placeToolbar();
  root.remove();
  const message = `Something went wrong, and ${titleOf(game)} has stopped. What it had stored is safe.`;
  if (route().game === game) showFatalError(message, [{ label: "Restart", action: followAddress }]);
  else showError(message);
}

/** The Daily runs unseen beside the game that has its round. @type {import("./host.js").HostListeners["onReport"]} */
function onReport(host, report) {
  if (host === activeHost()) strip.hidden = !report;
  if (!report) return;
  const tell = async () => {
    const daily = await obtain("daily");
    if (!daily) return savingFailed("report", "the Daily couldn't be loaded", [{ label: "Try again", action: tell }]);
    savingWorked("report");
    daily.takeReport(routeOf(host.game), report);
  };
  whileBusy(tell);
}

/** The game's host, started if need be; undefined if its parts don't arrive. It may have crashed at once. @param {string} game */
async function obtain(game) {
  /** @param {import("./loading.js").GameParts} parts */
  const start = (parts) => {
    const host = new GameHost(game, parts, { onStop, onReport });
    if (!host.hasStopped) running.set(game, host);
    return host;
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
  const host = await obtain(game);
  await lastVisits.get(game);
  return host;
}

/** @param {HTMLElement} [shown] */
function showSection(shown) {
  for (const section of [loading, ...all("main > section")]) section.hidden = section !== shown;
}

/** @param {GameHost} host @param {string} query */
function enter(host, query) {
  showSection(host.root);
  find("[data-screen]", HTMLElement, host.root).prepend(screen);
  screen.setAttribute("aria-label", host.panel.label);
  setActiveHost(host);
  placeToolbar();
  host.enter(query);
  reportDevice();
  reportScreenSize();
  if (!host.panel.keysNeedFocus) focusScreen();
}

/** Returns what shows it, or nothing if it doesn't arrive. @param {string} game @param {string} query */
async function prepareGame(game, query) {
  const host = await obtain(game);
  await host?.prepare(query);
  return host && (() => host.hasStopped || enter(host, query));
}

async function prepareFront() {
  const parts = refreshFront ? undefined : await loadFront().catch(console.warn);
  if (parts) refreshFront ??= parts[0].mount(front, parts[1]);
  await refreshFront?.();
  return refreshFront && (() => showSection(front));
}

/** @returns {Promise<void>} */
export function followAddress() {
  const { game, query } = route();
  const visit = ++visits;
  sendInput("blur");
  setActiveHost(undefined);
  placeToolbar();
  clearFatalError(isFollowingFile);
  showNotice("");
  isFollowingFile = false;
  document.title = game ? `${titleOf(game)} · Quad Arcade` : "Quad Arcade";
  for (const link of all("nav a")) link.ariaCurrent = link.dataset.game === routeOf(game) ? "page" : null;
  strip.hidden = true;
  showSection(loading);
  scrollTo(0, 0);

  const ended = whileBusy(async () => {
    const show = await (game ? prepareGame(game, query) : prepareFront());
    if (visit !== visits) return;
    showSection();
    if (show) show();
    else showFatalError(loadFailure(titleOf(game) || "The front page"), retryActions(followAddress));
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
