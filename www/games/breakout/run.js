// A drawn run's part of the panel: its offers, its build, its tally and the feats.
import { address, announce, element } from "../../shell.js";

/** @import { breakout } from "../../contract.js" */

/** @param {number} card Its row in upgrades.svg. */
function picture(card) {
  const made = element("i", { class: "upgrade" });
  made.style.setProperty("--row", String(card));
  return made;
}

/** @param {import("./panel.js").PanelApi} api */
export function mountRun(api) {
  /** @type {breakout.Card[]} */
  let cards = [];
  const nameOf = (/** @type {number} */ card) => cards[card]?.name ?? "";

  /** @param {number} card @param {(Node | string)[]} more */
  const explained = (card, ...more) => {
    const { gain = "", price = "" } = cards[card] ?? {};
    const line = element("small", {}, gain, " ", element("em", {}, price));
    return [picture(card), element("div", {}, element("b", {}, nameOf(card)), " ", ...more, line)];
  };

  /** @param {breakout.FeatEntry} feat */
  const featItem = ({ card, task, reached, goal }) => {
    const standing = reached < goal ? `${task}: ${reached} so far` : `✓ ${task}`;
    return element("li", { class: reached < goal ? "locked" : "" }, ...explained(card, element("span", {}, standing)));
  };

  return {
    /** @param {breakout.Card[]} all */
    takeCards(all) {
      cards = all;
    },

    announceOffers() {
      announce(api.root.querySelector(".outcome:not([hidden])")?.textContent ?? "");
    },

    /** @param {breakout.Panel} view */
    show({ mode, level, level_count, offers, build, tally, feats, has_ended, challenge, is_record, is_daily }) {
      const newFeats = feats.filter(({ is_new }) => is_new);
      api.fill({
        isRun: mode === "run",
        isOwn: !is_daily,
        levelCount: level_count,
        progress: `${level}/${level_count}`,
        hasOffers: offers.length > 0,
        offers: offers.map((card, place) =>
          api.button({ choose: place }, ...explained(card), element("kbd", {}, String(place + 1))),
        ),
        hasBuild: build.length > 0,
        buildIcons: build.map((card) =>
          element("li", { title: nameOf(card), "aria-label": nameOf(card) }, picture(card)),
        ),
        buildNames: build.map((card) => element("li", {}, picture(card), nameOf(card))),
        buildCards: build.map((card) => element("li", {}, ...explained(card))),
        runHasEnded: mode === "run" && has_ended,
        runLink: address("breakout", challenge),
        isRecord: is_record && !is_daily,
        isShort: !is_record && !is_daily,
        tally: tally.map(({ label, value }) => element("div", {}, element("dt", {}, label), element("dd", {}, value))),
        hasNewFeats: newFeats.length > 0,
        newFeats: newFeats.map(({ card }) => element("li", {}, ...explained(card, element("span", {}, "unlocked")))),
        featCount: `${feats.filter(({ reached, goal }) => reached >= goal).length} of ${feats.length}`,
        feats: feats.map(featItem),
      });
    },
  };
}
