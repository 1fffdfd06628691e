// The line over a round in its own game: whether it counts, and the way on.

import { inWords, stars } from "../../front/days.js";
import { element, find } from "../../shell.js";

const strip = find("#daily-bar", HTMLElement);
/** Every hit of a round is reported, and few change the line. */
let shown = "";

/** @param {import("../../contract.js").daily.Strip | null} view */
export function showStrip(view) {
  if (shown === JSON.stringify(view)) return;
  shown = JSON.stringify(view);
  if (!view) return strip.replaceChildren();
  const { home, date, standing, mark, next, is_over } = view;
  const result = mark ? [" ", stars(mark.stars), " ", element("span", { class: "first-score" }, mark.score)] : [];
  strip.replaceChildren(
    element("a", { href: home.link }, home.label),
    ...(date ? [element("span", {}, inWords(date, { day: "numeric", month: "short" }))] : []),
    element("span", { class: "standing" }, standing, ...result),
    ...(next ? [element("a", { href: next.link, class: "next" }, next.label)] : []),
  );
  strip.classList.toggle("over", is_over);
}
