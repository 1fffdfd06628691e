// Gaia's panel. Showing the world, its rules, its links, keeping it and decoding an author's sprites have their own files.
import { address, download, element, showTab } from "../../dom.js";
import { loadMarkup, notArrived } from "../../loading.js";
import { showError } from "../../messages.js";
import { share } from "../../share.js";
import { mountKeeping } from "./keeping.js";
import { mountSamples } from "./samples.js";
import { mountShelf } from "./shelf.js";
import { pack, Wardrobes } from "./sprites.js";
import { showReadings, showWorld } from "./world.js";

/** @import { gaia } from "../../contract.js" @import { Desk } from "./world.js" */

/** Each cast's name in the form. @type {Record<gaia.Cast, string>} */
const CASTS = { miners: "Miners", ocean: "Ocean", forest: "Forest", gatherers: "2014" };
const SPEEDS_IN_QUARTERS = [1, 2, 4, 8, 16, 32, 64, 128, 256];

/** @param {Desk} desk */
function mountControls(desk) {
  desk.fill({
    casts: Object.entries(CASTS).map(([cast, title]) => new Option(title, cast)),
    speeds: SPEEDS_IN_QUARTERS.map((speed) => desk.option({ speed }, speed, `${speed / 4}×`)),
  });
  desk.on("#renewal", "change", () => desk.send({ renewal: desk.find("#renewal", HTMLInputElement).checked }));
  desk.on("#new-world", "submit", (event) => {
    event.preventDefault();
    const { cols, rows, cast } = Object.fromEntries(new FormData(desk.find("#new-world", HTMLFormElement)));
    desk.send({ new: { cols: Number(cols), rows: Number(rows), cast: /** @type {gaia.Cast} */ (cast) } });
    desk.find("[data-tab=build]", HTMLElement).click();
  });
}

/** For a part that a first visit doesn't need. @template T @param {Promise<T>} part */
function late(part) {
  const reload = { label: "Reload the page", action: () => location.reload() };
  return part.catch(() => showError(notArrived("A part of Gaia"), [reload]));
}

/** @param {Desk} desk @param {Wardrobes} wardrobes */
function mountDressing(desk, wardrobes) {
  /** The pictures that are being offered to the core. @type {File[]} */
  let offered = [];
  /** @type {Promise<boolean> | undefined} */
  let dressing;

  /** @param {gaia.Decoding} decoding */
  async function dress(decoding) {
    const wardrobe = await (await late(import("./decoding.js")))?.decode(decoding, offered, wardrobes.worn);
    if (!wardrobe) return false;
    return desk.send({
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
      desk.send(command);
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

  mount(desk) {
    const wardrobes = new Wardrobes();
    const keeping = mountKeeping(desk, wardrobes);
    const shelf = mountShelf(desk, keeping.open);
    const { offer, decode } = mountDressing(desk, wardrobes);
    mountControls(desk);
    mountSamples(desk);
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
      showTab(desk.root, "rules");
      const parts = workshop
        ? undefined
        : await late(Promise.all([import("./workshop/panel.js"), loadMarkup("games/gaia/workshop")]));
      workshop ??= parts?.[0].mountWorkshop(desk, parts[1], () => world, offer);
      desk.send({ study: kind });
    }

    desk.on(".stage, .side", "click", ({ target }) => {
      const button = target instanceof Element && target.closest("button");
      if (!button) return;
      if (button.name === "study") return study(button.value);
      if (button.name === "save") return desk.send({ save: pack(wardrobes.worn) });
      if (button.name !== "share") return;
      shareButton = button;
      return desk.send("share");
    });
    desk.on("#snapshot", "click", () => {
      const canvas = element("canvas", { width: world?.picture_width ?? 1, height: world?.picture_height ?? 1 });
      desk.draw("picture", canvas);
      canvas.toBlob((blob) => blob && download("gaia.png", blob));
    });

    return {
      store: keeping.store,

      async prepare(query) {
        desk.send({ arrive: query });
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
          showWorld(desk, view);
        },
        readings(view) {
          showReadings(desk, view);
          workshop?.mark(view.selected);
        },
        brush({ tool, stroke, margin }) {
          for (const command of [{ tool }, { stroke }, { margin }]) desk.choose(command);
        },
        rules: (view) => workshop?.show(view),
        async rules_added(kind) {
          await study(kind);
          desk.fill({ rulesAdded: "This world now has the file's rules. Undo takes them back." });
        },
        async pack(text) {
          const packed = await (await late(import("./links.js")))?.deflate(text);
          if (packed) desk.send({ packed });
        },
        unpack({ packed, most_bytes }) {
          arriving = Promise.all([late(import("./links.js")), arriving]).then(
            async ([script]) => script && desk.send({ unpacked: await script.inflate(packed, most_bytes) }),
          );
        },
        shared({ query, note }) {
          desk.fill({ shareNote: note });
          if (!query || !shareButton) return;
          shareButton.value = address("gaia", query);
          return share(shareButton);
        },
        downloaded: (downloaded) => desk.fill({ downloaded }),
        in_hand: shelf.mark,
        decode,
        part: keeping.takePart,
        resume() {
          arriving = keeping.resume().then(shelf.explainNotResumed);
        },
        opened() {
          // What was found in a world is on the first tab.
          showTab(desk.root, "watch");
          if (!desk.root.hidden) scrollTo(0, 0);
          desk.fill({ downloaded: "", shareNote: "", rulesAdded: "" });
        },
        wardrobes({ worn, spare }) {
          wardrobes.wear(worn, spare);
          desk.setImages(wardrobes.worn.canvases);
        },
      },
    };
  },
};
