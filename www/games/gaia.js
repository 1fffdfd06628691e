// Gaia's panel. Keeping worlds in the browser and reading an author's sprites have their own files.
import { showTab } from "../controls.js";
import { call, send } from "../core.js";
import { all, button, choose, element, fill, find, grouped, icon, warningItems } from "../dom.js";
import { noticeSavingFailed } from "../messages.js";
import { markStale } from "../surfaces.js";
import { gatherCostumes, paintCostumes } from "./gaia-sprites.js";
import { forgetWorld, listWorlds, readWorld, writeWorld } from "./gaia-store.js";

/** @typedef {import("../types.js").WorldView} WorldView @typedef {import("../types.js").WorldEntry} WorldEntry */

const ROLES = ["gatherer", "source", "depot", "wanderer", "obstacle", "player"];
const SAMPLES = { miners: "miner", ocean: "octo", forest: "dude", gatherers: "gatherer" };
const SPEEDS_IN_QUARTERS = [1, 2, 4, 8, 16, 32, 64, 128, 256];

/** @type {HTMLElement} */
let root;
/** @type {WorldView | undefined} */
let world;
/**
 * What the shell holds for each of this visit's own worlds, by serial number.
 * @type {Map<number, {key?: string, costumes: import("../types.js").Costume[]}>}
 */
const belongings = new Map();
/** An imagelist, until its images have come. @type {import("../types.js").ImageList | undefined} */
let imageList;
/** @type {Promise<void> | undefined} */
let resumed;
/** @type {unknown} */
let tool = "inspect";
let isPaused = false;

function own() {
  const serial = world?.serial ?? 0;
  const held = belongings.get(serial) ?? { costumes: [] };
  belongings.set(serial, held);
  return held;
}

async function keep() {
  const [held, name] = [own(), world?.name ?? ""];
  const text = world?.is_own && call((core) => core.keep("gaia"));
  if (!text) return;
  const [oldKey, key] = [held.key, `${Date.now()}-${Math.random()}`];
  held.key = key;
  await writeWorld({ key, name }, { text, costumes: held.costumes, paused: isPaused }, oldKey).catch((error) => {
    held.key = oldKey;
    noticeSavingFailed(error);
  });
  if (oldKey === undefined) showKept();
}

/** Edits are stored before their world is replaced. @param {unknown} command */
function replaceWorld(command) {
  keep();
  send("gaia", command);
}

/** @param {WorldEntry} entry */
async function openKept(entry) {
  const { text, costumes, paused } = await readWorld(entry);
  if (!call((core) => core.restore("gaia", text) ?? true, noticeSavingFailed)) return;
  Object.assign(own(), { key: entry.key, costumes });
  send("gaia", { name: entry.name });
  if (paused) send("gaia", "pause");
  await wearCostumes();
}

/** @param {string} action @param {WorldEntry} entry */
async function useKept(action, entry) {
  if (action === "Open") await keep().then(() => openKept(entry));
  else if (confirm(`Delete “${entry.name}” for good?`)) await forgetWorld(entry.key);
}

async function showKept() {
  const entries = await listWorlds().catch(() => []);
  const item = (/** @type {WorldEntry} */ entry) => {
    const text = element(
      "div",
      {},
      element("b", {}, entry.name),
      element("small", {}, new Date(entry.savedAt).toLocaleString()),
    );
    if (entry.key === own().key) return element("li", {}, text, "open now");
    const action = (/** @type {string} */ name) =>
      element("button", { type: "button", name, "data-entry": JSON.stringify(entry) }, name);
    return element("li", {}, text, action("Open"), action("Delete"));
  };
  fill(root, { hasKept: entries.length > 0, kept: entries.map(item) });
}

/** @param {import("../types.js").Warning[]} notes On the imagelist. */
function showNotes(notes = []) {
  const listed = notes.map(({ line, message }) => ({ line: null, message: `imagelist, line ${line}: ${message}` }));
  const warnings = [...(world?.warnings ?? []), ...listed];
  fill(root, { noteCount: warnings.length, notes: warningItems(warnings) });
}

async function wearCostumes() {
  const held = own();
  const canvases = await paintCostumes(held.costumes);
  if (held !== own()) return;
  call((core) => core.set_images(canvases));
  send("gaia", { costumes: held.costumes.map(({ name }) => name) });
  markStale();
}

/** @param {WorldView["kinds"][number]} entry */
function legendItem({ kind, name, purpose, role }) {
  const text = element("div", {}, element("b", {}, name), " ", element("small", {}, purpose));
  if (role) {
    const options = ROLES.map((each) => element("option", { value: JSON.stringify([kind, each]) }, each));
    const select = element("select", { "aria-label": `Role of ${name}`, "data-send": "role" }, ...options);
    select.selectedIndex = ROLES.indexOf(role);
    text.append(select);
  }
  return element("li", {}, icon(`kind/${name}`), text, element("span", { "data-kind": kind }));
}

/** @param {WorldView} view */
function showWorld(view) {
  const isNew = view.serial !== world?.serial;
  world = view;
  if (isNew) {
    tool = "inspect";
    imageList = undefined;
    // What was found in a world is on the first tab.
    showTab(root, "watch");
    if (!root.hidden) scrollTo(0, 0);
    showNotes();
    fill(root, { spriteNote: "", downloaded: "" });
    if (own().costumes.length > 0) wearCostumes();
    showKept();
  }
  const toolButton = (/** @type {string} */ family, /** @type {string} */ name) =>
    button({ tool: { [family]: name } }, icon(`${family}/${name}`), element("span", {}, name));
  fill(root, {
    ...view,
    // Invented kinds come first: they are the ones that ask for a choice.
    legend: view.kinds.toSorted((a, b) => Number(!a.role) - Number(!b.role)).map(legendItem),
    kindTools: view.kinds.filter((kind) => kind.can_place).map(({ name }) => toolButton("kind", name)),
    terrainTools: view.terrains.map((name) => toolButton("terrain", name)),
  });
  find("#renewal", HTMLInputElement, root).checked = view.renewal;
  showTool();
}

function showTool() {
  choose(all(`[data-pane=build] [data-command^='{"tool"']`, root), { tool });
}

/** @param {import("../types.js").ReadingsView} view */
function showReadings(view) {
  const slowed = view.managed_speed !== null && `Can't keep up: running at ${(view.managed_speed / 100).toFixed(1)}×`;
  isPaused = view.paused;
  fill(root, { ...view, slowed, pauseLabel: view.paused ? "Run" : "Pause" });
  find("#follow", HTMLElement, root).ariaPressed = String(view.following);
  for (const count of all("[data-kind]", root)) {
    const text = grouped(view.counts[Number(count.dataset.kind)] ?? 0);
    if (count.textContent !== text) count.textContent = text;
  }
}

/** @type {import("../types.js").Panel} */
export default {
  title: "Gaia",
  pitch: "A small world that lives by the clock. Watch it, or build your own.",
  label: "The world. The arrows scroll, Shift and the arrows move a cursor, Enter inspects or paints, and P pauses.",
  zooms: "wheel",
  keep,
  beforeOpen: keep,

  prepare() {
    resumed ??= listWorlds()
      .then(([newest]) => (newest && !world?.is_own ? openKept(newest) : undefined))
      .catch(noticeSavingFailed);
    return resumed;
  },

  async takeImages(images) {
    if (!imageList) return false;
    if (images.length === 0) {
      fill(root, { spriteNote: "The imagelist is read. Now open or drop its images, or the whole folder." });
      return false;
    }
    const [held, list] = [own(), imageList];
    const { costumes, notes } = await gatherCostumes(list, images);
    imageList = undefined;
    held.costumes = costumes;
    showNotes([...list.warnings, ...notes]);
    fill(root, { spriteNote: `Using ${costumes.length} of the author's ${list.frames.length} images.` });
    await wearCostumes();
    keep();
    return true;
  },

  mount(panel) {
    root = panel;
    const sample = (/** @type {[string, string]} */ [cast, kind]) =>
      element(
        "button",
        { type: "button", "data-replace": JSON.stringify({ sample: cast }) },
        icon(`kind/${kind}`),
        cast,
      );
    const speeds = SPEEDS_IN_QUARTERS.map((value) =>
      element("option", { value, ...(value === 4 && { selected: "" }) }, `${value / 4}×`),
    );
    fill(root, { samples: Object.entries(SAMPLES).map(sample), speeds });

    root.addEventListener("click", ({ target }) => {
      const pressed = target instanceof Element ? target.closest("button") : null;
      const { replace, command = "{}", tab, entry } = pressed?.dataset ?? {};
      if (pressed && entry) useKept(pressed.name, JSON.parse(entry)).catch(noticeSavingFailed).then(showKept);
      if (replace) replaceWorld(JSON.parse(replace));
      if (tab === "worlds") showKept();
      tool = JSON.parse(command).tool ?? tool;
      showTool();
    });
    const renewal = find("#renewal", HTMLInputElement, root);
    renewal.addEventListener("change", () => send("gaia", { renewal: renewal.checked }));
    const form = find("#new-world", HTMLFormElement, root);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const { cols, rows, cast } = Object.fromEntries(new FormData(form));
      replaceWorld({ new: [Number(cols), Number(rows), cast] });
      find("[data-tab=build]", HTMLElement, root).click();
    });

    return {
      world: showWorld,
      readings: showReadings,
      imagelist: (/** @type {import("../types.js").ImageList} */ list) => {
        imageList = list;
      },
      downloaded: (/** @type {string} */ downloaded) => fill(root, { downloaded }),
    };
  },
};
