// Fetches a game's parts, the front page and the sorter. Every address is under this file's own release, so none can be of another.
import { element } from "./dom.js";
import { fileOf, GAMES } from "./games.js";

/** Every game's module has the same exports. @typedef {typeof import("../pkg/targets.js")} GameModule */
/** @typedef {Awaited<ReturnType<typeof loadGame>>} Parts */

/** @type {Map<string, number>} */
const timesImported = new Map();

/**
 * A browser keeps one outcome for each address, a failure too, and a module's script keeps one instance of its wasm.
 * A fragment makes the address new without changing what is fetched.
 * @param {string} url
 */
export function importAfresh(url) {
  const times = timesImported.get(url) ?? 0;
  timesImported.set(url, times + 1);
  return import(times ? `${url}#${times}` : url);
}

/** @param {string} url */
async function fetchOk(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  return response;
}

/** @template {HTMLElement} T @param {T} loader @returns {Promise<T>} */
function loaded(loader) {
  return new Promise((resolve, reject) => {
    loader.onload = () => resolve(loader);
    loader.onerror = () => {
      loader.remove();
      reject(new Error(`${loader.outerHTML} could not be loaded.`));
    };
  });
}

/** @param {string} name */
export async function loadModule(name) {
  const base = new URL(`../pkg/${name}`, import.meta.url).href;
  const [wasm, exports] = await Promise.all([fetchOk(`${base}_bg.wasm`), importAfresh(`${base}.js`)]);
  await exports.default({ module_or_path: wasm });
  return exports;
}

/** @param {string} href */
async function loadStyles(href) {
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return;
  await loaded(document.head.appendChild(element("link", { rel: "stylesheet", href })));
}

/** A panel's HTML, once its styles are in the page. @param {string} folder */
export async function loadMarkup(folder) {
  const [response] = await Promise.all([
    fetchOk(fileOf(folder, "panel.html")),
    loadStyles(fileOf(folder, "panel.css")),
  ]);
  return response.text();
}

/** @param {string} game */
export async function loadGame(game) {
  const sprites = GAMES.get(game)?.sprites;
  const [module, script, markup, sheet] = await Promise.all([
    /** @type {Promise<GameModule>} */ (loadModule(game)),
    importAfresh(fileOf(`games/${game}`, "panel.js")),
    loadMarkup(`games/${game}`),
    sprites ? loaded(element("img", { src: fileOf(`games/${sprites}`, "sprites.svg") })) : undefined,
  ]);
  /** @type {import("./types.js").Panel<import("./types.js").Contract>} */
  const panel = script.default;
  return { module, panel, markup, sheet };
}

/** @returns {Promise<[typeof import("./front/panel.js"), string]>} */
export function loadFront() {
  return Promise.all([importAfresh(fileOf("front", "panel.js")), loadMarkup("front")]);
}

export class NotArrived extends Error {}

/** @returns {Promise<[typeof import("../pkg/sorter.js"), typeof import("./sorter/batch.js")]>} */
export function loadSorter() {
  return Promise.all([loadModule("sorter"), importAfresh(fileOf("sorter", "batch.js"))]);
}

/**
 * The ways out when something hasn't arrived. Only a new page helps if this release has been taken down, or if the
 * browser holds on to the failure of a script that another imports. That ends the other games, so it is the user's choice.
 * @param {() => unknown} attempt
 * @returns {import("./types.js").Remedy[]}
 */
export function waysOut(attempt) {
  return [
    { label: "Try again", action: attempt },
    { label: "Reload the page", action: () => location.reload() },
  ];
}

/** @param {string} what */
export function notArrived(what) {
  return `${what} couldn't be loaded. The connection may be down, or the arcade may have been updated.`;
}
