// Starts the arcade, follows the address, and runs the frame loop.
import { wireControls } from "./controls.js";
import { call, isRunning, showRefusal, startCore } from "./core.js";
import { all, download, element, find } from "./dom.js";
import { listenForFiles } from "./files.js";
import breakout from "./games/breakout.js";
import catan from "./games/catan.js";
import gaia from "./games/gaia.js";
import targets from "./games/targets.js";
import { listenToKeys } from "./keyboard.js";
import { announce, showError } from "./messages.js";
import { listenToPointers } from "./pointer.js";
import { play, setUpSound } from "./sound.js";
import { keep, restore } from "./storage.js";
import { drawStale, focusScreen, markStale, reportScreenSize, screen, watchCanvases } from "./surfaces.js";

/** @type {Record<string, import("./types.js").Panel>} */
const PANELS = { targets, breakout, catan, gaia };

/** What each game does with its views. @type {Record<string, Record<string, (view: never) => void>>} */
const views = {};
/** The game on show; empty on the front page. */
let current = "";
/** Set while a file takes the page to its game, whose messages must survive the move. */
let isFollowingFile = false;

/** @param {string} game @param {import("./types.js").Effect} effect */
function carryOut(game, effect) {
  if (effect === "keep") (PANELS[game]?.keep ?? keep)(game);
  else if ("redraw" in effect) markStale(effect.redraw);
  else if ("sound" in effect) play(effect.sound);
  else if ("announce" in effect) announce(effect.announce);
  else if ("download" in effect) download(effect.download[0], new Blob([effect.download[1]]));
  else views[game]?.[effect.view[0]]?.(effect.view[1]);
}

/** @param {string} game */
async function fetchMarkup(game) {
  const response = await fetch(new URL(`games/${game}.html`, import.meta.url));
  if (!response.ok) throw new Error(`${game}.html could not be loaded.`);
  return response.text();
}

/** @param {string} game @param {import("./types.js").Panel} panel @param {string} markup Our own file's. */
function mount(game, panel, markup) {
  const root = element("section", { class: "game", "data-game": game, hidden: "" });
  root.innerHTML = markup;
  find("#front", HTMLElement).after(root);
  wireControls(game, panel, root);
  views[game] = panel.mount(root);
  if (!panel.prepare) restore(game);

  const picture = element("canvas", {
    "data-surface": "poster",
    role: "img",
    "aria-label": `A picture of ${panel.title}`,
  });
  const poster = element(
    "a",
    { href: `#/${game}` },
    picture,
    element("h2", {}, panel.title),
    element("p", {}, panel.pitch),
  );
  find(".posters", HTMLElement).append(element("li", { "data-game": game }, poster));
  find("nav", HTMLElement).append(element("a", { href: `#/${game}`, "data-game": game }, panel.title));
}

async function followAddress() {
  const { hash } = location;
  const [, name = "", query = ""] = /^#\/(\w+)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  const panel = Object.hasOwn(PANELS, name) ? PANELS[name] : undefined;
  await panel?.prepare?.();
  if (location.hash !== hash) return;

  current = panel ? name : "";
  if (!isFollowingFile) showError("");
  isFollowingFile = false;
  document.title = panel ? `${panel.title} · Quad Arcade` : "Quad Arcade";
  for (const section of all("main > section")) section.hidden = (section.dataset.game ?? "") !== current;
  for (const link of all("nav a")) link.ariaCurrent = link.dataset.game === current ? "page" : null;
  find(panel ? `section[data-game=${name}] [data-screen]` : "#front", HTMLElement).prepend(screen);
  screen.ariaLabel = panel?.label ?? "";
  scrollTo(0, 0);
  call((core) => core.enter(current, query), showRefusal);
  reportScreenSize();
  if (!panel?.keysNeedFocus) focusScreen();
}

/** @param {string} game */
function goTo(game) {
  if (!game || game === current) return;
  isFollowingFile = true;
  location.hash = `#/${game}`;
}

function frame() {
  call((core) => core.tick(performance.now()));
  drawStale();
  if (isRunning()) requestAnimationFrame(frame);
}

function setUpFullScreen() {
  const button = find("#full-screen", HTMLElement);
  button.hidden = !document.fullscreenEnabled;
  button.addEventListener("click", () => {
    const change = document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
    change.catch(() => showError("The browser refused full screen."));
  });
  document.addEventListener("fullscreenchange", () => {
    button.ariaPressed = String(document.fullscreenElement !== null);
    scrollTo(0, 0);
  });
}

async function start() {
  const [markup] = await Promise.all([Promise.all(Object.keys(PANELS).map(fetchMarkup)), startCore(carryOut)]);
  for (const [index, [game, panel]] of Object.entries(PANELS).entries()) mount(game, panel, markup[index] ?? "");
  watchCanvases();
  listenToKeys(() => PANELS[current]);
  listenToPointers(() => PANELS[current]);
  listenForFiles(PANELS, goTo);
  setUpSound();
  setUpFullScreen();
  const footer = find("footer", HTMLElement);
  footer.hidden = false;
  footer.addEventListener("click", ({ detail }) => detail > 0 && focusScreen());

  find("#failure", HTMLElement).remove();
  addEventListener("hashchange", followAddress);
  await followAddress();
  frame();
  Object.defineProperty(window, "quad", {
    value: Object.freeze({ state: () => JSON.parse(call((core) => core.state()) ?? "null") }),
  });
  // Only a finished site has a release; a checkout served as it is must never be cached.
  if (document.querySelector("meta[name=release]")) navigator.serviceWorker?.register("sw.js").catch(() => {});
}

start().catch((error) => {
  document.querySelector("#failure")?.setAttribute("role", "alert");
  document
    .querySelector("#failure-cause")
    ?.append(`A file is missing or damaged (${error.message}). Reload, or build and upload the site again.`);
  console.error(error);
});
