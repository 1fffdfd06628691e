// Cards and awards that fly between the board, the seats and the player's hand.
import { reducedMotion, screen } from "../../shell.js";
import { resourceCard } from "./pictures.js";

/** @import { catan_play } from "../../contract.js" @import { PanelApi } from "./pictures.js" */

/** In CSS pixels from the window's top left. @param {PanelApi} api @param {catan_play.Anchor} anchor */
function pointOf(api, anchor) {
  if ("screen" in anchor) {
    const { left, top } = screen.getBoundingClientRect();
    return [left + anchor.screen[0], top + anchor.screen[1]];
  }
  const selector =
    "seat" in anchor ? `.seat-strip li:nth-child(${anchor.seat + 1})` : `.own-cards [data-resource=${anchor.hand}]`;
  const box = api.root.querySelector(selector)?.getBoundingClientRect();
  // The hand is hidden while the menu is open.
  return box?.width ? [box.left + box.width / 2, box.top + box.height / 2] : undefined;
}

/** @param {PanelApi} api @param {catan_play.Flight[]} flights */
export function fly(api, flights) {
  if (reducedMotion.matches) return;
  const layer = api.find(".flights", HTMLElement);
  const { left, top } = layer.getBoundingClientRect();
  /** @param {catan_play.Anchor} anchor */
  const offsetOf = (anchor) => {
    const point = pointOf(api, anchor);
    return point && `${point[0] - left}px ${point[1] - top}px`;
  };
  // All are measured before any card is added, which would make the next measurement lay the page out again.
  const measured = flights.map((flight) => ({ ...flight, start: offsetOf(flight.from), end: offsetOf(flight.to) }));
  for (const { token, start, end, delay_ms, ms } of measured) {
    if (!start || !end) continue;
    const card = layer.appendChild(resourceCard(token));
    const keyframes = [
      { translate: start, scale: 0.4, opacity: 0 },
      { translate: start, scale: 1.15, opacity: 1, offset: 0.22, easing: "ease-in-out" },
      { translate: end, scale: 0.9, opacity: 1, offset: 0.9 },
      { translate: end, scale: 0.6, opacity: 0 },
    ];
    card.animate(keyframes, { delay: delay_ms, duration: ms }).onfinish = () => card.remove();
  }
}
