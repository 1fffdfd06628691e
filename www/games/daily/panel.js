// The Daily's page: a day's four rounds, the streak and the calendar.

import { inWords, stars, streakInWords, today } from "../../front/days.js";
import { askToPersist, element, keyOf, siteUrl } from "../../shell.js";
import { showStrip } from "./strip.js";

/** @import { daily } from "../../contract.js" */
/** @typedef {import("../../panel-api.js").PanelApi<daily.Contract>} PanelApi */

/** @param {daily.Item} item */
function roundItem({ game, name, task, mark, way }) {
  const poster = element("img", { src: siteUrl(`www/games/${game}/poster.svg`), alt: "", loading: "lazy" });
  const standing = mark ? element("p", {}, stars(mark.stars), " ", mark.score) : element("p", { class: "muted" }, task);
  const words = element("div", {}, element("h2", {}, name), standing, element("small", {}, mark?.next_star ?? ""));
  return element(
    "li",
    { "data-game": game },
    element("a", { href: way.link }, poster, words, element("b", {}, way.label)),
  );
}

/** @param {daily.Programme} day */
function summary({ next, is_begun, stars: won, is_today }) {
  if (!next) return `You won ${won}.${is_today ? " Four new rounds come at midnight." : ""}`;
  return `${is_begun ? "" : "Four short rounds, the same for everyone. "}Only your first try at each counts.`;
}

/** @param {PanelApi} api @param {daily.Programme} day */
function showDay(api, day) {
  const { date, next, is_today } = day;
  const detour = day.catch_up ?? (is_today ? null : { label: "Go to today's Daily", link: "#/daily" });
  const linkTo = (/** @type {daily.Way | null} */ way) => (way ? [element("a", { href: way.link }, way.label)] : []);
  api.fill({
    kicker: is_today ? "Today's Daily" : "Another day's Daily",
    date: is_today ? inWords(date) : inWords(date, { dateStyle: "long" }),
    summary: summary(day),
    hasNext: next,
    next: linkTo(next),
    hasDetour: detour,
    detour: linkTo(detour),
    share: day.is_begun && new URL(day.link, location.href).href,
    rounds: day.rounds.map(roundItem),
    streak: streakInWords(day.streak),
    longest: streakInWords(day.longest_streak),
  });
  const button = api.find("[data-share]", HTMLElement);
  button.dataset.share = day.result;
  button.classList.toggle("primary", !next);
  if (!next && !api.root.hidden) askToPersist();
}

/** @param {daily.Square} day */
function square({ date, number, link, stars: won, counts_for_streak, is_on_show, is_today }) {
  if (!link) return element("li", {}, element("span", {}, String(number)));
  const notes = [
    inWords(date),
    is_today && "today",
    won !== null && `${won} stars`,
    counts_for_streak && "in a streak",
  ];
  const attributes = {
    href: link,
    "aria-label": notes.filter(Boolean).join(", "),
    "aria-current": is_on_show ? "date" : "false",
  };
  const made = element("a", attributes, String(number), element("small", {}, won === null ? "" : `${won}★`));
  made.classList.toggle("kept", counts_for_streak);
  made.classList.toggle("today", is_today);
  return element("li", {}, made);
}

/** @param {PanelApi} api @param {daily.Calendar} calendar */
function showCalendar(api, { blanks, days, has_earlier, has_later }) {
  const squares = days.map(square);
  squares[0]?.style.setProperty("grid-column", String(blanks + 1));
  api.fill({
    month: inWords(days[0]?.date ?? "", { month: "long", year: "numeric" }),
    days: squares,
    hasEarlier: has_earlier,
    hasLater: has_later,
  });
}

/** @type {import("../../types.js").Panel<daily.Contract>} */
export default {
  label: "The day's stars.",
  keysNeedFocus: true,
  mount(api) {
    let toldDate = "";
    const followDate = () => {
      if (toldDate === today()) return;
      toldDate = today();
      api.send({ today: toldDate });
    };
    addEventListener("storage", ({ key, newValue }) => key === keyOf("daily") && newValue && api.restore(newValue));
    return {
      prepare: async () => followDate(),
      beforeFrame: followDate,
      takeReport(game, report) {
        followDate();
        api.send({ report: [/** @type {daily.Round} */ (game), report] });
      },
      views: { day: (day) => showDay(api, day), calendar: (month) => showCalendar(api, month), strip: showStrip },
    };
  },
};
