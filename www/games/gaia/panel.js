// Gaia's panel. Showing the world, its rules, its links, keeping it and decoding an author's sprites have their own files.
import { address, download, element, loadFailure, loadMarkup, share, showError, showTab } from "../../shell.js";
import { mountKeeping } from "./keeping.js";
import { mountSamples } from "./samples.js";
import { mountShelf } from "./shelf.js";
import { pack, Wardrobes } from "./sprites.js";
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

/** For a part that a first visit doesn't need. @template T @param {Promise<T>} part */
function late(part) {
  const reload = { label: "Reload the page", action: () => location.reload() };
  return part.catch(() => showError(loadFailure("A part of Gaia"), [reload]));
}

/** @param {PanelApi} api @param {Wardrobes} wardrobes */
function mountDressing(api, wardrobes) {
  /** The pictures that are being offered to the core. @type {File[]} */
  let offered = [];
  /** @type {Promise<boolean> | undefined} */
  let dressing;

  /** @param {gaia.Decoding} decoding */
  async function dress(decoding) {
    const wardrobe = await (await late(import("./decoding.js")))?.decode(decoding, offered, wardrobes.worn);
    if (!wardrobe) return false;
    return api.send({
      dress: { world: decoding.world, wardrobe: { id: wardrobes.add(wardrobe), list: decoding.list } },
    });
  }

  return {
    /** Returns whether the core had a use for them. @param {File[]} files @param {gaia.Command} command */
    async offer(files, command) {
      // Those that came inside a save go first.
      await dressing;
      dressing = undefined;
      offered = files;
      api.send(command);
      return dressing ?? false;
    },

    /** @param {gaia.Decoding} decoding */
    decode(decoding) {
      dressing = dress(decoding);
    },
  };
}

/** @type {import("../../types.js").Panel<gaia.Contract>} */
export default {
  label: "The world. The arrows scroll, Shift and the arrows move a cursor, Enter inspects or paints, and P pauses.",
  zooms: "wheel",

  mount(api) {
    const wardrobes = new Wardrobes();
    const keeping = mountKeeping(api, wardrobes);
    const shelf = mountShelf(api, keeping.open);
    const { offer, decode } = mountDressing(api, wardrobes);
    mountControls(api);
    mountSamples(api);
    /** @type {gaia.WorldPanel | undefined} */
    let world;
    /** @type {ReturnType<typeof import("./workshop/panel.js").mountWorkshop> | undefined} */
    let workshop;
    /** The one that last asked for a link. @type {HTMLButtonElement | undefined} */
    let shareButton;
    /** Until the kept world is open, and then that of a link. @type {Promise<unknown> | undefined} */
    let arriving;

    /** @param {string} kind Empty for the likeliest. */
    async function study(kind) {
      showTab(api.root, "rules");
      const parts = workshop
        ? undefined
        : await late(Promise.all([import("./workshop/panel.js"), loadMarkup("games/gaia/workshop")]));
      workshop ??= parts?.[0].mountWorkshop(api, parts[1], () => world, offer);
      api.send({ study: kind });
    }

    api.on(".stage, .side", "click", ({ target }) => {
      const button = target instanceof Element && target.closest("button");
      if (!button) return;
      if (button.name === "study") return study(button.value);
      if (button.name === "save") return api.send({ save: pack(wardrobes.worn) });
      if (button.name !== "share") return;
      shareButton = button;
      return api.send("share");
    });
    api.on("#snapshot", "click", () => {
      const canvas = element("canvas", { width: world?.picture_width ?? 1, height: world?.picture_height ?? 1 });
      api.draw("picture", canvas);
      canvas.toBlob((blob) => blob && download("gaia.png", blob));
    });

    return {
      store: keeping.store,

      async prepare(query) {
        api.send({ arrive: query });
        await arriving;
      },

      takePictures(pictures) {
        return offer(
          pictures.map(({ file }) => file),
          { offer_pictures: pictures.map(({ path }) => path) },
        );
      },

      views: {
        world(view) {
          world = view;
          showWorld(api, view);
        },
        readings(view) {
          showReadings(api, view);
          workshop?.mark(view.selected);
        },
        brush({ tool, stroke, margin }) {
          for (const command of [{ tool }, { stroke }, { margin }]) api.choose(command);
        },
        rules: (view) => workshop?.show(view),
        async rules_added(kind) {
          await study(kind);
          api.fill({ rulesAdded: "This world now has the file's rules. Undo takes them back." });
        },
        async pack(text) {
          const packed = await (await late(import("./links.js")))?.deflate(text);
          if (packed) api.send({ packed });
        },
        unpack({ packed, most_bytes }) {
          arriving = Promise.all([late(import("./links.js")), arriving]).then(
            async ([script]) => script && api.send({ unpacked: await script.inflate(packed, most_bytes) }),
          );
        },
        shared({ query, note }) {
          api.fill({ shareNote: note });
          if (!query || !shareButton) return;
          shareButton.value = address("gaia", query);
          return share(shareButton);
        },
        downloaded: (downloaded) => api.fill({ downloaded }),
        in_hand: shelf.mark,
        decode,
        part: keeping.takePart,
        resume() {
          arriving = keeping.resume().then(shelf.explainNotResumed);
        },
        opened() {
          // What was found in a world is on the first tab.
          showTab(api.root, "watch");
          if (!api.root.hidden) scrollTo(0, 0);
          api.fill({ downloaded: "", shareNote: "", rulesAdded: "" });
        },
        wardrobes({ worn, spare }) {
          wardrobes.wear(worn, spare);
          api.setImages(wardrobes.worn.canvases);
        },
      },
    };
  },
};
