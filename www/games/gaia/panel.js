// Gaia's panel. Showing the world, keeping worlds and decoding an author's sprites have their own files.
import { showTab } from "../../dom.js";
import { mountKeeping } from "./keeping.js";
import { mountShelf } from "./shelf.js";
import { decode, pack, Wardrobes } from "./sprites.js";
import { showReadings, showWorld } from "./world.js";

/** @import { gaia } from "../../contract.js" @import { Desk } from "./world.js" */

/** Each cast, its name in the form, and the kind that stands for it. @type {Record<gaia.Cast, {title: string, kind: string}>} */
const CASTS = {
  miners: { title: "Miners", kind: "miner" },
  ocean: { title: "Ocean", kind: "octo" },
  forest: { title: "Forest", kind: "dude" },
  gatherers: { title: "2014", kind: "gatherer" },
};
const SPEEDS_IN_QUARTERS = [1, 2, 4, 8, 16, 32, 64, 128, 256];

/** @param {Desk} desk */
function mountControls(desk) {
  const casts = /** @type {gaia.Cast[]} */ (Object.keys(CASTS));
  desk.fill({
    samples: casts.map((cast) => desk.button({ sample: cast }, desk.icon({ kind: CASTS[cast].kind }), cast)),
    casts: casts.map((cast) => new Option(CASTS[cast].title, cast)),
    speeds: SPEEDS_IN_QUARTERS.map((speed) => desk.option({ speed }, speed, `${speed / 4}×`)),
  });
  desk.choose({ speed: 4 });
  desk.on("#renewal", "change", () => desk.send({ renewal: desk.find("#renewal", HTMLInputElement).checked }));
  desk.on("#new-world", "submit", (event) => {
    event.preventDefault();
    const { cols, rows, cast } = Object.fromEntries(new FormData(desk.find("#new-world", HTMLFormElement)));
    desk.send({ new: { cols: Number(cols), rows: Number(rows), cast: /** @type {gaia.Cast} */ (cast) } });
    desk.find("[data-tab=build]", HTMLElement).click();
  });
}

/** @type {import("../../types.js").Panel<gaia.Contract>} */
export default {
  label: "The world. The arrows scroll, Shift and the arrows move a cursor, Enter inspects or paints, and P pauses.",
  zooms: "wheel",

  mount(desk) {
    const wardrobes = new Wardrobes();
    const keeping = mountKeeping(desk, wardrobes);
    const shelf = mountShelf(desk, keeping.open);
    mountControls(desk);
    desk.on("#save", "click", () => desk.send({ save: pack(wardrobes.worn) }));
    /** @type {Promise<unknown> | undefined} */
    let resuming;
    /** The pictures that are being offered to the core. @type {File[]} */
    let offered = [];
    /** @type {Promise<boolean> | undefined} */
    let dressing;

    /** @param {gaia.Decoding} decoding */
    async function dress(decoding) {
      const id = wardrobes.add(await decode(decoding, offered, wardrobes.worn));
      return desk.send({ dress: { world: decoding.world, wardrobe: { id, list: decoding.list } } });
    }

    return {
      store: keeping.store,

      async prepare() {
        desk.send("arrive");
        await resuming;
      },

      async takePictures(pictures) {
        // Those that came inside a save go first.
        await dressing;
        dressing = undefined;
        offered = pictures.map(({ file }) => file);
        desk.send({ offer_pictures: pictures.map(({ path }) => path) });
        return dressing ?? false;
      },

      views: {
        world: (view) => showWorld(desk, view),
        readings: (view) => showReadings(desk, view),
        tool: (tool) => desk.choose({ tool }),
        downloaded: (downloaded) => desk.fill({ downloaded }),
        in_hand: shelf.mark,
        decode(decoding) {
          dressing = dress(decoding);
        },
        resume() {
          resuming = keeping.resume().then(shelf.explainNotResumed);
        },
        opened() {
          // What was found in a world is on the first tab.
          showTab(desk.root, "watch");
          if (!desk.root.hidden) scrollTo(0, 0);
          desk.fill({ downloaded: "" });
        },
        wardrobes({ worn, spare }) {
          wardrobes.wear(worn, spare);
          desk.setImages(wardrobes.worn.canvases);
        },
      },
    };
  },
};
