// Catan's panel: the analysis and its details. Entering a board and the draft have their own files.
import { send, showRefusal } from "../core.js";
import { address, all, button, download, element, fill, find, grouped, icon } from "../dom.js";
import { announce } from "../messages.js";
import { keep } from "../storage.js";
import { draw, screen } from "../surfaces.js";
import { mountDraft } from "./catan-draft.js";
import { GOODS, mountEntry } from "./catan-entry.js";

/** @typedef {import("../types.js").CatanView} CatanView @typedef {import("../types.js").Place} Place */

const ROLLS = [100, 1000, 10_000, 100_000, 1e6, 1e7, 1e8, 1e9];
const COLUMNS = ["spot", "total", "pips", ...GOODS.map((of) => ({ of }))];
const PICTURE_PIXELS = 1600;

/** @param {Place} place */
function placeButton({ spot, id, name }) {
  const made = button({ select: spot }, element("b", {}, id), ` ${name}`);
  made.className = "place";
  return made;
}

/**
 * Most ties are the six corners of one tile, which is then the shortest name for them all.
 * @param {Place[]} places
 * @param {string} good
 */
function tie(places, good) {
  const paying = (/** @type {Place} */ { name }) =>
    name
      .split(" · ")
      .filter((tile) => tile.endsWith(good))
      .join(" · ");
  return [...new Set(places.map(paying))].flatMap(
    /** @returns {HTMLElement[]} */ (tiles) => {
      const group = places.filter((place) => paying(place) === tiles);
      if (group.length <= 2) return group.map(placeButton);
      const brief = group.map((place) => Object.assign(placeButton({ ...place, name: "" }), { title: place.name }));
      return [element("div", { class: "places tight" }, `on ${tiles}`, ...brief)];
    },
  );
}

/** @param {CatanView["leaders"][number]} leader */
function leaderRow({ good, most, cards, best, pips }) {
  const cell = (/** @type {string} */ figure, /** @type {(Node | string)[]} */ places) =>
    element("td", {}, element("div", { class: "places" }, element("span", { class: "figure" }, figure), ...places));
  // Where the dice agree with the odds, the odds need only add the spots that luck hid.
  const isAmong = (/** @type {Place[]} */ places, /** @type {Place} */ { spot }) =>
    places.some((other) => other.spot === spot);
  const agree = most.length > 0 && most.every((place) => isAmong(best, place));
  const others = best.filter((place) => !(agree && isAmong(most, place)));
  const lead = agree ? [others.length > 0 ? "the same, and:" : "the same spots"] : [];
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, icon(good), element("span", {}, good)),
    cell(grouped(cards), tie(most, good)),
    cell(`${pips}/36`, [...lead, ...tie(others, good)]),
  );
}

/** @param {import("../types.js").SpotRow} row */
function tableRow({ place, rank, stands_out, cards, margins, pips }) {
  const count = (/** @type {number} */ value, /** @type {number} */ index) =>
    element("td", {}, ...(value ? [grouped(value), element("small", {}, `±${grouped(margins[index] ?? 0)}`)] : []));
  const name = element(
    "th",
    { scope: "row" },
    element("small", {}, `${stands_out ? "★" : "#"}${rank}`),
    placeButton(place),
  );
  const counts = cards.map(count);
  const total = counts.pop() ?? "";
  return element("tr", { "data-spot": place.spot }, name, total, element("td", {}, String(pips[5])), ...counts);
}

/** @param {CatanView} view */
function columnHeads({ sorted_by, ascending }) {
  return COLUMNS.map((column) => {
    const sort = button({ sort: column }, typeof column === "string" ? column : column.of);
    const isSorted = JSON.stringify(column) === JSON.stringify(sorted_by);
    return element("th", { scope: "col", "aria-sort": isSorted ? `${ascending ? "a" : "de"}scending` : "none" }, sort);
  });
}

/** @param {import("../types.js").SpotRow | null} row */
function breakdown(row) {
  if (!row) return ["Hover over a spot, tap it, or reach it with the arrows, to see what it yields."];
  const goods = GOODS.flatMap((good, index) =>
    row.pips[index] ? [`${good} ${grouped(row.cards[index] ?? 0)} ±${grouped(row.margins[index] ?? 0)}`] : [],
  );
  const total = `${row.pips[5]} pips, rank ${row.rank}. ${goods.join(", ")}`;
  return [element("b", {}, `Spot ${row.place.id}: ${row.place.name}. `), total];
}

/** @param {CatanView["leaders"]} leaders */
function supplyItems(leaders) {
  const sorted = leaders.toSorted((a, b) => a.supply - b.supply);
  const max = sorted.at(-1)?.supply || 1;
  return sorted.map(({ good, supply }) =>
    element("li", {}, icon(good), `${good} ${supply}`, element("meter", { max, value: supply, "aria-label": good })),
  );
}

function downloadPicture() {
  const canvas = element("canvas", { width: PICTURE_PIXELS, height: PICTURE_PIXELS });
  draw("catan", "picture", canvas, PICTURE_PIXELS);
  canvas.toBlob((blob) => blob && download("catan_board.png", blob));
}

/** @type {import("../types.js").Panel} */
export default {
  title: "Catan",
  pitch: "Roll the dice ten thousand times and learn where to settle.",
  label: "The board. The arrows move from spot to spot; in the draft, Enter settles.",
  keysNeedFocus: true,
  zooms: "pinch",

  keep(game) {
    keep(game);
    // The board is no longer the link's, and a reload must not bring that back.
    if (location.hash.startsWith("#/catan?")) history.replaceState(null, "", "#/catan");
  },

  mount(root) {
    const rolls = find("#rolls", HTMLSelectElement, root);
    const style = find("#style", HTMLSelectElement, root);
    const progress = find("progress", HTMLProgressElement, root);
    const details = find("[data-pane=details]", HTMLElement, root);
    const showEntry = mountEntry(root);
    const heats = [["off", "Off"], ["total", "Total"], ...GOODS.map((of) => [JSON.stringify({ of }), of])];
    fill(root, { inspects: true, heats: heats.map(([value = "", name = ""]) => element("option", { value }, name)) });

    /** @param {string} selector @param {string} type @param {() => void} action */
    const on = (selector, type, action) => find(selector, HTMLElement, root).addEventListener(type, action);
    const roll = () => send("catan", { roll: Number(rolls.value) });
    const deal = () => send("catan", { deal: style.value });
    on("#roll", "click", roll);
    on("#rolls", "change", roll);
    on("#deal", "click", deal);
    on("#style", "change", deal);
    on("[data-send=layout]", "change", () => {
      style.value = "plain";
    });
    on("#picture", "click", downloadPicture);

    let said = "";
    return {
      /** @param {CatanView} view */
      panel(view) {
        const counts = [...new Set([...ROLLS, view.rolls])].sort((a, b) => a - b);
        fill(root, {
          ...view,
          leaders: view.leaders.map(leaderRow),
          standouts: view.standouts.length > 0 ? view.standouts.map(placeButton) : "No spot stands out on this board.",
          // The table is most of the page's work, and opening its tab sends the view again.
          table: details.hidden ? [] : view.table.map(tableRow),
          columns: columnHeads(view),
          oddMix: view.remaining.surplus.length > 0 && `Not the standard mix: ${view.remaining.surplus.join(", ")}.`,
          isCut: view.spots > view.table.length,
          supply: supplyItems(view.leaders),
          rollChoices: counts.map((value) => element("option", { value }, grouped(value))),
          link: address("catan", view.link),
        });
        rolls.value = String(view.rolls);
        showEntry(view);
        const result = view.leaders
          .map(({ good, most }) => `Most ${good}: ${most.map(({ id }) => id).join(", ")}.`)
          .join(" ");
        if (result !== said && !root.hidden) announce(result);
        said = result;
      },
      /** @param {import("../types.js").SpotRow | null} row */
      spot(row) {
        fill(root, { spot: breakdown(row) });
        if (details.hidden) return;
        for (const line of all("tr[data-spot]", root))
          line.classList.toggle("chosen", line.dataset.spot === `${row?.place.spot}`);
        const [scroller] = all(".scroller:not(:hover, :focus-within)", root);
        scroller?.scrollTo({ top: (all("tr.chosen", root)[0]?.offsetTop ?? 0) - 80 });
      },
      /** @param {[number, number] | null} done */
      progress(done) {
        fill(root, { rolling: done });
        if (done) progress.value = done[0] / done[1];
      },
      /** @param {boolean} zoomed */
      zoomed(zoomed) {
        fill(root, { zoomed });
        screen.classList.toggle("zoomed", zoomed);
      },
      advice: mountDraft(root),
      refusal: showRefusal,
    };
  },
};
