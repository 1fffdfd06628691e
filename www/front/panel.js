// The front page: today's Daily, what can be resumed, and a card for each game with its bests.
import {
  all,
  describe,
  element,
  fill,
  find,
  LoadError,
  linkTo,
  loadFailure,
  showError,
  siteUrl,
  titleOf,
  whileBusy,
} from "../shell.js";
import { inWords, stars, streakInWords, today } from "./days.js";
import { loadSavedData, newestWorld, readStores } from "./holdings.js";

/** @import { saved_data } from "../contract.js" */

const ROUNDS = ["targets", "breakout", "catan", "gaia"];
const BESTS_SHOWN = 2;

/** @returns {Promise<saved_data.Overview | undefined>} */
async function readOverview() {
  const stores = readStores();
  if (Object.keys(stores).length === 0) return;
  return JSON.parse((await loadSavedData()).overview(JSON.stringify(stores), today()));
}

/** @param {saved_data.DayView | undefined} daily */
function blurb(daily) {
  const streak = daily?.streak ? `Your streak: ${streakInWords(daily.streak)}.` : "";
  if (daily?.is_begun) return `${daily.stars}${daily.next ? " so far" : " today"}. ${streak}`;
  return streak ? `${streak} Keep it going!` : "Four short rounds, the same for everyone. About five minutes.";
}

/** @param {HTMLElement} root @param {saved_data.DayView | undefined} daily */
function showDaily(root, daily) {
  /** @param {string} game @param {number} place */
  const lamp = (game, place) => {
    const mark = daily?.rounds[place]?.result;
    return element("li", { "data-game": game, class: mark ? "lit" : "" }, titleOf(game), stars(mark?.stars ?? 0));
  };
  const begun = daily?.is_begun && (daily.next ?? { label: "See your day", link: "#/daily" });
  const { label, link } = begun || { label: "Play now", link: "#/daily" };
  fill(root, { date: inWords(today()), blurb: blurb(daily), lamps: ROUNDS.map(lamp), start: label });
  find(".start", HTMLElement, root).setAttribute("href", link);
}

/** @param {string} game @param {string} summary @param {string} href */
function resumeItem(game, summary, href) {
  return element("li", { "data-game": game }, element("a", { href }, element("b", {}, titleOf(game)), " ", summary));
}

/** What can't be read or reached is left out, and the games say why. @param {HTMLElement} root */
async function refresh(root) {
  const [overview, world] = await Promise.all([readOverview().catch(console.warn), newestWorld().catch(console.warn)]);
  const { daily, games = {} } = overview ?? {};
  const resumes = daily?.catch_up ? [resumeItem("daily", daily.catch_up.label, daily.catch_up.link)] : [];
  for (const card of all(".posters li", root)) {
    const game = card.dataset.game ?? "";
    // Gaia's only scores are those of the Daily's puzzle.
    const { bests = [], resume } = games[game === "gaia" ? "daily" : game] ?? {};
    const best = find(".best", HTMLElement, card);
    best.replaceChildren(
      element("b", {}, "Best"),
      ...bests.slice(0, BESTS_SHOWN).map((text) => element("span", {}, text)),
    );
    best.hidden = bests.length === 0;
    if (resume) resumes.push(resumeItem(game, resume.summary, linkTo(game, resume.query)));
  }
  if (world) resumes.push(resumeItem("gaia", world.name, "#/gaia"));
  showDaily(root, daily);
  fill(root, { resumes, canResume: resumes.length > 0, news: history.state?.news ?? "" });
  if (history.state?.news) history.replaceState(null, "");
}

async function downloadBackup() {
  showError("");
  try {
    const leftOut = await (await import("./backup.js")).backUp();
    showError(leftOut.join("\n"));
  } catch (cause) {
    showError(cause instanceof LoadError ? loadFailure(cause.message) : `No backup was made: ${describe(cause)}.`);
  }
}

/** Returns what brings it up to date. @param {HTMLElement} root @param {string} markup Our own file's. */
export function mount(root, markup) {
  root.insertAdjacentHTML("afterbegin", markup);
  for (const card of all(".posters li", root)) {
    find("img", HTMLImageElement, card).src = siteUrl(`www/games/${card.dataset.game}/poster.svg`);
  }
  find("#back-up", HTMLElement).addEventListener("click", () => whileBusy(downloadBackup));
  // A phone keeps a page open for days.
  document.addEventListener("visibilitychange", () => !document.hidden && !root.hidden && refresh(root));
  return () => refresh(root);
}
