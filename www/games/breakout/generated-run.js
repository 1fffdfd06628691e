// A generated run's part of the panel: its offers, the chosen upgrades, its result and the feats.
import { address, all, announce, element } from "../../shell.js";

/** @import { breakout } from "../../contract.js" */

/** @param {number} upgrade The upgrade's index, which is also its row in upgrades.svg. */
function picture(upgrade) {
  const icon = element("i", { class: "upgrade" });
  icon.style.setProperty("--row", String(upgrade));
  return icon;
}

/** @param {breakout.StatEntry} stat */
function statItem({ label, value }) {
  return element("div", {}, element("dt", {}, label), element("dd", {}, value));
}

/** @param {import("./panel.js").PanelApi} api */
export function mountGeneratedRun(api) {
  /** @type {breakout.UpgradeCard[]} */
  let cards = [];
  const nameOf = (/** @type {number} */ upgrade) => cards[upgrade]?.name ?? "";

  /** An upgrade's picture and description. @param {number} upgrade @param {Node[]} afterName */
  const card = (upgrade, ...afterName) => {
    const { gain = "", price = "" } = cards[upgrade] ?? {};
    const effect = element("small", {}, gain, " ", element("em", {}, price));
    return [picture(upgrade), element("div", {}, element("b", {}, nameOf(upgrade)), " ", ...afterName, effect)];
  };

  /** @param {breakout.FeatEntry} feat */
  const featItem = ({ upgrade, progress, is_done }) =>
    element("li", { class: is_done ? "" : "locked" }, ...card(upgrade, element("span", {}, progress)));

  return {
    /** @param {breakout.UpgradeCard[]} upgrades */
    setUpgrades(upgrades) {
      cards = upgrades;
    },

    announceOutcome() {
      // biome-ignore lint/performance/useDomNodeTextContent: what is hidden, such as “Your best”, must be left out
      announce(all(".outcome:not([hidden])", api.root)[0]?.innerText ?? "");
    },

    /** @param {breakout.Panel} view */
    show({ mode, challenge, generated: run }) {
      const { offers, build } = run;
      const newFeats = run.feats.filter(({ is_new }) => is_new);
      api.fill({
        isGeneratedRun: mode === "run",
        isNotDaily: !run.is_daily,
        levelCount: run.level_count,
        progress: run.progress,
        hasOffers: offers.length > 0,
        offers: offers.map((upgrade, index) =>
          api.button({ choose: index }, ...card(upgrade), element("kbd", {}, String(index + 1))),
        ),
        hasBuild: build.length > 0,
        buildIcons: build.map((upgrade) =>
          element("li", { title: nameOf(upgrade), "aria-label": nameOf(upgrade) }, picture(upgrade)),
        ),
        buildNames: build.map((upgrade) => element("li", {}, picture(upgrade), nameOf(upgrade))),
        buildCards: build.map((upgrade) => element("li", {}, ...card(upgrade))),
        runHasEnded: run.shows_result,
        runLink: address("breakout", challenge),
        isRecord: run.shows_record_badge,
        showsBest: run.shows_best,
        stats: run.stats.map(statItem),
        hasNewFeats: newFeats.length > 0,
        newFeats: newFeats.map(({ upgrade }) => element("li", {}, ...card(upgrade, element("span", {}, "unlocked")))),
        featCount: run.feat_count,
        feats: run.feats.map(featItem),
      });
    },
  };
}
