// The table of all spots, and what one spot yields.
import { address, all, element, grouped } from "../../shell.js";
import { placeButton } from "./places.js";

/** @import { catan } from "../../contract.js" @import { PanelApi } from "./places.js" */

/** @param {PanelApi} api @param {catan.Row} row */
function tableRow(api, { place, rank, stands_out, total, goods }) {
  const count = (/** @type {catan.Yield} */ { cards, margin }) =>
    element("td", {}, ...(cards ? [grouped(cards), element("small", {}, `±${grouped(margin)}`)] : []));
  const name = element(
    "th",
    { scope: "row" },
    element("small", {}, `${stands_out ? "★" : "#"}${rank}`),
    placeButton(api, place),
  );
  return element(
    "tr",
    { "data-spot": place.spot },
    name,
    count(total),
    element("td", {}, String(total.pips)),
    ...goods.map(count),
  );
}

/** @param {PanelApi} api @param {catan.Details} view */
function columnHeads(api, { supply, sorted_by, ascending }) {
  /** @type {catan.Column[]} */
  const columns = ["spot", "total", "pips", ...supply.map(({ good }) => ({ of: good }))];
  const nameOf = (/** @type {catan.Column} */ column) => (typeof column === "string" ? column : column.of);
  return columns.map((column) => {
    const order = nameOf(column) === nameOf(sorted_by) ? `${ascending ? "a" : "de"}scending` : "none";
    return element("th", { scope: "col", "aria-sort": order }, api.button({ sort: column }, nameOf(column)));
  });
}

/** @param {PanelApi} api @param {catan.Amount[]} supply */
function supplyItems(api, supply) {
  const sorted = supply.toSorted((a, b) => a.amount - b.amount);
  const max = sorted.at(-1)?.amount || 1;
  return sorted.map(({ good, amount }) =>
    element(
      "li",
      {},
      api.icon({ icon: good }),
      `${good} ${amount}`,
      element("meter", { max, value: amount, "aria-label": good }),
    ),
  );
}

/** @param {catan.Total} total */
function totalRow({ total, rolled, expected }) {
  const counts = [rolled, expected].map((count) => element("td", {}, grouped(count)));
  return element("tr", {}, element("th", { scope: "row" }, String(total)), ...counts);
}

/** @param {PanelApi} api @param {catan.Details} view */
export function showDetails(api, view) {
  api.fill({
    table: view.rows.map((row) => tableRow(api, row)),
    columns: columnHeads(api, view),
    isCut: view.is_cut,
    supply: supplyItems(api, view.supply),
    totals: view.totals.map(totalRow),
    link: address("catan", view.link),
  });
}

/** @param {catan.Row} row */
function breakdown({ place, rank, total, goods }) {
  const paid = goods
    .filter(({ pips }) => pips > 0)
    .map(({ good, cards, margin }) => `${good} ${grouped(cards)} ±${grouped(margin)}`);
  return [
    element("b", {}, `Spot ${place.id}: ${place.name}. `),
    `${total.pips} pips, rank ${rank}. ${paid.join(", ")}`,
  ];
}

/** @param {PanelApi} api @param {catan.Row | null} row */
export function showSpot(api, row) {
  const hint = [
    element("span", { class: "for-mouse" }, "Point at a spot, or reach it with the arrows,"),
    element("span", { class: "for-touch" }, "Tap a spot"),
    " to see what it yields.",
  ];
  api.fill({ spot: row ? breakdown(row) : hint });
  if (api.find("[data-pane=details]", HTMLElement).hidden) return;
  for (const line of all("tr[data-spot]", api.root))
    line.classList.toggle("chosen", line.dataset.spot === `${row?.place.spot}`);
  const [scroller] = all(".scroller:not(:hover, :focus-within)", api.root);
  scroller?.scrollTo({ top: (all("tr.chosen", api.root)[0]?.offsetTop ?? 0) - 80 });
}
