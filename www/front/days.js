// Dates and stars, as the front page and the Daily both show them.
import { element } from "../shell.js";

const MOST_STARS = 3;

/** The device's local date in the core's form, such as 2026-03-08. */
export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/**
 * Writes 2026-03-08 as “Sunday 8 March”. `Date` reads a date without a time as UTC, so it is formatted in UTC too.
 * @param {string} date
 * @param {Intl.DateTimeFormatOptions} parts
 */
export function formatDate(date, parts = { weekday: "long", day: "numeric", month: "long" }) {
  return new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}

/** @param {number} won */
export function stars(won) {
  const signs = "★".repeat(won).padEnd(MOST_STARS, "☆");
  return element("span", { class: "stars", role: "img", "aria-label": `${won} of ${MOST_STARS} stars` }, signs);
}
