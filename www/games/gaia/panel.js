// Gaia's panel, which joins its parts to the core's views.
import { download, element, showError, showTab, warningItems } from "../../shell.js";
import { mountDecoding } from "./decoding.js";
import { mountEditors } from "./editors.js";
import { mountExperiment } from "./experiment.js";
import { mountKeptList } from "./kept-list.js";
import { mountLab } from "./lab.js";
import { mountPlay } from "./play.js";
import { mountSamples } from "./samples.js";
import { mountSharing } from "./sharing.js";
import { embed, SpriteSets } from "./sprites.js";
import { mountStart } from "./start.js";
import { mountStoring } from "./storing.js";
import { showReadings, showWorld } from "./world.js";

/** @import { gaia } from "../../contract.js" @import { PanelApi } from "./world.js" */

/** Each cast's name in the form. @type {Record<gaia.Cast, string>} */
const CASTS = { miners: "Miners", ocean: "Ocean", forest: "Forest", gatherers: "2014" };
const SPEEDS_IN_QUARTERS = [1, 2, 4, 8, 16, 32, 64, 128, 256];

/** @param {PanelApi} api */
function mountControls(api) {
  api.fill({
    casts: Object.entries(CASTS).map(([cast, title]) => new Option(title, cast)),
    speeds: SPEEDS_IN_QUARTERS.map((speed) => api.option({ speed }, speed, `${speed / 4}×`)),
  });
  api.on("#renewal", "change", () => api.send({ renewal: api.find("#renewal", HTMLInputElement).checked }));
  api.on("#new-world", "submit", (event) => {
    event.preventDefault();
    const { cols, rows, cast } = Object.fromEntries(new FormData(api.find("#new-world", HTMLFormElement)));
    api.send({ new: { cols: Number(cols), rows: Number(rows), cast: /** @type {gaia.Cast} */ (cast) } });
  });
}

/** The second half of a double tap would delete or add another level, rule or kind. @param {PanelApi} api */
function ignoreSecondClicks(api) {
  const ignore = (/** @type {MouseEvent} */ event) => {
    if (event.detail > 1 && event.target instanceof Element && event.target.closest("[data-once]"))
      event.stopPropagation();
  };
  api.root.addEventListener("click", ignore, { capture: true });
}

/** @type {import("../../types.js").Panel<gaia.Contract>} */
export default {
  label: "The world. The arrows scroll, Shift and the arrows move a cursor, Enter inspects or paints, and P pauses.",
  zooms: "wheel",

  mount(api) {
    const spriteSets = new SpriteSets();
    const keptList = mountKeptList(api);
    const storing = mountStoring(api, spriteSets, keptList);
    const decoding = mountDecoding(api, spriteSets);
    mountControls(api);
    ignoreSecondClicks(api);
    /** @type {gaia.WorldPanel | undefined} */
    let world;
    const editors = mountEditors(api, () => world, decoding.useOwnImage);
    const samples = mountSamples(api);
    const play = mountPlay(api);
    const showStart = mountStart(api);
    const showLab = mountLab(api);

    api.on(".stage, .side, .full-screen-layout", "click", ({ target }) => {
      const button = target instanceof Element && target.closest("button");
      if (!button) return;
      if (button.name === "show-rules") return editors.showRules(button.value);
      if (button.name === "save") return api.send({ save: embed(spriteSets.current) });
    });
    api.on("#download-picture", "click", () => {
      const canvas = element("canvas", { width: world?.picture_width ?? 1, height: world?.picture_height ?? 1 });
      api.draw("picture", canvas);
      canvas.toBlob((blob) => blob && download("gaia.png", blob));
    });

    return {
      prepare: storing.prepare,
      storeNow: storing.storeNow,
      storageChanged: keptList.refresh,
      takePictures: decoding.offerImages,

      views: {
        world(view) {
          world = view;
          if (view.is_own) keptList.explainNotResumed("");
          showWorld(api, view);
          showStart(view.start);
          showLab(view.lab);
        },
        readings(view) {
          showReadings(api, view);
          editors.cards.editor?.markFollowedRule(view.selected);
        },
        brush({ tool, stroke, margin }) {
          for (const command of [{ tool }, { stroke }, { margin }]) api.choose(command);
          editors.showTool(tool);
        },
        rules: (view) => editors.cards.editor?.show(view),
        rules_text: (view) => editors.text.editor?.show(view),
        text_check: (view) => editors.text.editor?.showCheck(view),
        drawing: async (view) => (await editors.pixels.obtain())?.show(view),
        play: play.show,
        readouts: play.showReadouts,
        fetch_sample: samples.openLinked,
        rule_added: (line) => editors.cards.editor?.scrollToRule(line),
        async rules_added({ kind, notes }) {
          await editors.showRules(kind);
          api.fill({ rulesAdded: true, rulesNotes: warningItems(notes) });
        },
        ...mountExperiment(api),
        shared: mountSharing(api),
        downloaded: (downloaded) => api.fill({ downloaded }),
        kept_worlds_changed: keptList.refresh,
        kept_worlds: keptList.show,
        decode_sprites: decoding.startDecoding,
        image_checked: decoding.takeHeaderFault,
        image_refused: (message) => showError(message),
        save_part: storing.takePart,
        storing_in_parts: storing.goOnStoring,
        store_contents: storing.store,
        read_contents: storing.read,
        opened({ is_for_building }) {
          samples.cancel();
          // Watch has the notes on what the world's file held.
          showTab(api.root, is_for_building ? "build" : "watch");
          editors.showCards();
          if (!api.root.hidden) scrollTo(0, 0);
          api.fill({ downloaded: "", shareNote: "", rulesAdded: "", remixLabel: "Remix" });
        },
        sprite_sets({ current, previous }) {
          spriteSets.select(current, previous);
          api.setImages(spriteSets.current.canvases);
        },
      },
    };
  },
};
