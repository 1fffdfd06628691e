// The review of a game, and the controls of its replay.
import { address, element } from "../../shell.js";

/** @import { catan_play } from "../../contract.js" @import { PanelApi } from "./pictures.js" */

/** @param {number} points */
function signed(points) {
  return points < 0 ? `−${-points}` : `+${points}`;
}

/** @param {PanelApi} api @param {catan_play.CostlyMove} costly */
function costlyItem(api, { index, grade, title, made, better, why }) {
  const lines = [`You chose: ${made}`, `★ Better: ${better}`].map((line) => element("span", {}, line));
  const show = api.button({ seek: index }, element("b", {}, title), ...lines, element("small", {}, why));
  const again = api.button("start", "Try again from here");
  again.dataset.shifts = "";
  return element("li", { "data-grade": grade, "data-move": index }, show, again);
}

/** A finger or the mouse on the chart moves the slider that lies under it. @param {PanelApi} api @param {HTMLInputElement} slider */
function seekFromChart(api, slider) {
  /** @param {PointerEvent | MouseEvent} event */
  const seek = ({ clientX }) => {
    const { left, width } = slider.getBoundingClientRect();
    api.send({ seek: Math.max(0, Math.round(((clientX - left) / width) * Number(slider.max))) });
  };
  api.on(".chances canvas", "click", seek);
  api.on(".chances canvas", "pointermove", (event) => event.buttons === 1 && seek(event));
}

/** @param {PanelApi} api */
export function mountReview(api) {
  const slider = api.find("#replay-move", HTMLInputElement);
  const costliest = api.find(".costly-moves", HTMLElement);
  api.on("#replay-move", "input", () => api.send({ seek: slider.valueAsNumber }));
  seekFromChart(api, slider);
  /** @type {number | null} */
  let shownMove = null;
  /** Results arrive several times a second, and must not replace a button or a menu that is being used. */
  let shownChoices = "";

  return {
    /** @param {catan_play.ReplayView} view */
    showReplay({ cursor, length, caption, is_running, can_try_again, costly_move }) {
      Object.assign(slider, { max: length, value: cursor, ariaValueText: caption });
      shownMove = costly_move;
      api.find(".prompt", HTMLElement).classList.remove("tip", "roomy");
      api.fill({
        prompt: caption,
        replayLabel: is_running ? "Pause" : "Replay",
        canGoBack: cursor > 0,
        canGoOn: cursor < length,
        canTryAgain: can_try_again,
      });
    },

    /** @param {catan_play.ReviewView} view */
    show(view) {
      const { split, seat_names } = view;
      const choices = JSON.stringify([view.costliest, seat_names]);
      if (choices !== shownChoices) {
        api.fill({
          costliest: view.costliest.map((costly) => costlyItem(api, costly)),
          reviewedSeats: seat_names.map((name, seat) => api.option({ review_seat: seat }, seat, name)),
        });
      }
      shownChoices = choices;
      api.choose({ review_seat: view.seat });
      for (const item of costliest.querySelectorAll("li")) {
        item.ariaCurrent = Number(item.dataset.move) === shownMove ? "true" : null;
      }
      api.find("#opening-review", HTMLAnchorElement).href = address("catan", view.opening_link);
      api.fill({
        headline: view.headline,
        details: view.details,
        isWorking: view.thousandths !== null,
        thousandths: view.thousandths ?? 0,
        verdict: view.verdict || "Playing thousands of games for each of your moves…",
        draftNote: view.draft_note,
        hasSplit: split,
        facts: view.facts.map((fact) => element("li", {}, fact)),
        canChooseSeat: seat_names.length > 0,
        recordLink: address("catan", view.record_link),
      });
      if (!split) return;
      api.fill({
        splitStart: `${split.start}%`,
        splitLuck: signed(split.luck),
        splitChoices: signed(split.choices),
        splitMargin: `± ${split.margin}`,
        splitEnd: `${split.end}%`,
      });
    },
  };
}
