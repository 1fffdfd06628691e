// Starts the game that the address names, and shows it.

import { reportDevice } from "./device.js";
import { all, find } from "./dom.js";
import { linkTo, route, routeOf, titleOf } from "./games.js";
import { GameHost } from "./host.js";
import { activeHost, hosts, sendInput, setActiveHost } from "./hosts.js";
import { loadFailure, loadFront, loadGame, retryActions } from "./loading.js";
import { clearFatalError, showError, showFatalError, showNotice, whileBusy } from "./messages.js";
import { savingFailed, savingWorked, showWaitingNotices } from "./storage/notices.js";
import { focusScreen, reportScreenSize, screen } from "./surfaces.js";
import { placeToolbar } from "./toolbar.js";

const front = find("#front", HTMLElement);
const dailyBar = find("#daily-bar", HTMLElement);
const loading = find("#loading", HTMLElement);
/** The games that are still being fetched. @type {Map<string, Promise<GameHost | undefined>>} */
const starting = new Map();
/** The last visit to each game, which may still be under way. @type {Map<string, Promise<void>>} */
const lastVisits = new Map();
/** Numbers the visits, so that a game that loads slowly can't replace one that was chosen after it. */
let visits = 0;
/** Set while the page moves to the game that opened a file. Errors about the files must survive that move. */
let isFollowingFile = false;
/** Updates the front page. Undefined until the page has been fetched. @type {(() => Promise<void>) | undefined} */
let refreshFront;

/** @param {GameHost} host */
function onStop({ game, root }) {
  hosts.delete(game);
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

/** The rounds' reports wait here while the Daily can't be loaded. @type {Parameters<GameHost["takeReport"]>[]} */
const waitingReports = [];

/** Hands a round's report to the Daily, which runs hidden. @type {import("./host.js").HostListeners["onReport"]} */
function onReport(host, report, isOpen) {
  const isOnScreen = isOpen && host === activeHost();
  if (isOnScreen) dailyBar.hidden = !report;
  if (!report) return;
  waitingReports.push([routeOf(host.game), report, isOnScreen]);
  whileBusy(deliverReports);
}

async function deliverReports() {
  const daily = await obtain("daily");
  const retry = { label: "Try again", action: deliverReports };
  if (!daily) return savingFailed("report", "the Daily couldn't be loaded", [retry]);
  savingWorked("report");
  for (const report of waitingReports.splice(0)) daily.takeReport(...report);
}

/** The game's host, started if need be, or undefined if it can't be loaded. It may have crashed. @param {string} game */
async function obtain(game) {
  /** @param {import("./loading.js").GameParts} parts */
  const start = async (parts) => {
    const host = new GameHost(game, parts, { onStop, onReport });
    await host.load();
    if (!host.hasStopped) hosts.set(game, host);
    return host;
  };
  if (!hosts.has(game) && !starting.has(game)) {
    const started = loadGame(game).then(start, (cause) => void console.warn(cause));
    starting.set(
      game,
      started.finally(() => starting.delete(game)),
    );
  }
  return hosts.get(game) ?? starting.get(game);
}

/** Like `obtain`, but waits until the game has opened its link and stored data, or they would replace the file. @param {string} game */
export async function obtainForFile(game) {
  const host = await obtain(game);
  await lastVisits.get(game);
  return host;
}

/** @param {HTMLElement} [shown] */
function showSection(shown) {
  for (const section of [loading, ...all("main > section")]) section.hidden = section !== shown;
  showWaitingNotices();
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

/** Returns a function that shows the game, or undefined if it can't be loaded. @param {string} game @param {string} query */
async function prepareGame(game, query) {
  const host = await obtain(game);
  await host?.prepare();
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
  dailyBar.hidden = true;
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
  if (location.hash !== linkTo(game)) history.pushState(null, "", linkTo(game));
  await followAddress();
}
