// Gaia's panel, which joins its parts to the core's views.
import {
  address,
  download,
  element,
  loadFailure,
  loadMarkup,
  share,
  showError,
  showTab,
  warningItems,
} from "../../shell.js";
import { mountDecoding } from "./decoding.js";
import { mountKeptList } from "./kept-list.js";
import { mountSamples } from "./samples.js";
import { embed, SpriteSets } from "./sprites.js";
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
    api.find("[data-tab=build]", HTMLElement).click();
  });
}

/** The rule editor is fetched when its tab is first opened, as many visits never need it. */
function loadRuleEditor() {
  const reload = { label: "Reload the page", action: () => location.reload() };
  const parts = Promise.all([import("./rule-editor/panel.js"), loadMarkup("games/gaia/rule-editor")]);
  return parts.catch(() => showError(loadFailure("A part of Gaia"), [reload]));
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
    mountSamples(api);
    /** @type {gaia.WorldPanel | undefined} */
    let world;
    /** @type {ReturnType<typeof import("./rule-editor/panel.js").mountRuleEditor> | undefined} */
    let ruleEditor;
    /** The button that last asked for a link. @type {HTMLButtonElement | undefined} */
    let shareButton;

    /** @param {string} kind Empty for the likeliest kind. */
    async function showRules(kind) {
      showTab(api.root, "rules");
      const parts = ruleEditor ? undefined : await loadRuleEditor();
      ruleEditor ??= parts?.[0].mountRuleEditor(api, parts[1], () => world, decoding.useOwnImage);
      api.send({ show_rules: kind });
    }

    api.on(".stage, .side", "click", ({ target }) => {
      const button = target instanceof Element && target.closest("button");
      if (!button) return;
      if (button.name === "show-rules") return showRules(button.value);
      if (button.name === "save") return api.send({ save: embed(spriteSets.current) });
      if (button.name !== "share") return;
      shareButton = button;
      return api.send("share");
    });
    api.on("#download-picture", "click", () => {
      const canvas = element("canvas", { width: world?.picture_width ?? 1, height: world?.picture_height ?? 1 });
      api.draw("picture", canvas);
      canvas.toBlob((blob) => blob && download("gaia.png", blob));
    });

    return {
      prepare: storing.prepare,
      storageChanged: keptList.refresh,
      takePictures: decoding.offerImages,

      views: {
        world(view) {
          world = view;
          if (view.is_own) keptList.explainNotResumed("");
          showWorld(api, view);
        },
        readings(view) {
          showReadings(api, view);
          ruleEditor?.markFollowedRule(view.selected);
        },
        brush({ tool, stroke, margin }) {
          for (const command of [{ tool }, { stroke }, { margin }]) api.choose(command);
        },
        rules: (view) => ruleEditor?.show(view),
        rule_added: (line) => ruleEditor?.scrollToRule(line),
        async rules_added({ kind, notes }) {
          await showRules(kind);
          api.fill({ rulesAdded: true, rulesNotes: warningItems(notes) });
        },
        shared({ query, note }) {
          api.fill({ shareNote: note });
          if (!query || !shareButton) return;
          shareButton.value = address("gaia", query);
          return share(shareButton);
        },
        downloaded: (downloaded) => api.fill({ downloaded }),
        kept_worlds_changed: keptList.refresh,
        kept_worlds: keptList.show,
        decode_sprites: decoding.startDecoding,
        image_checked: decoding.takeHeaderFault,
        image_refused: (message) => showError(message),
        save_part: storing.takePart,
        store_contents: storing.store,
        read_contents: storing.read,
        opened() {
          // The first tab has the notes on what the world's file held.
          showTab(api.root, "watch");
          if (!api.root.hidden) scrollTo(0, 0);
          api.fill({ downloaded: "", shareNote: "", rulesAdded: "" });
        },
        sprite_sets({ current, previous }) {
          spriteSets.select(current, previous);
          api.setImages(spriteSets.current.canvases);
        },
      },
    };
  },
};
