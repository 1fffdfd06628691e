// Gaia's panel. Showing the world, keeping worlds and decoding an author's sprites have their own files.
import { showTab } from "../../dom.js";
import { mountShelf } from "./shelf.js";
import { addFrame, Wardrobes } from "./sprites.js";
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
    const shelf = mountShelf(desk, wardrobes);
    mountControls(desk);
    /** @type {Promise<unknown> | undefined} */
    let resuming;
    /** What the core has asked to have decoded, until that begins. @type {{world: number, frames: gaia.WantedFrame[]}[]} */
    const requests = [];

    return {
      store: shelf.store,

      async prepare() {
        desk.send("arrive");
        await resuming;
      },

      async takePictures(pictures) {
        desk.send({ offer_pictures: pictures.map(({ path }) => path) });
        const request = requests.pop();
        if (!request) return false;
        const wardrobe = { costumes: [], canvases: [] };
        /** @type {(gaia.ImageFault | null)[]} */
        const faults = [];
        for (const { frame, picture } of request.frames) {
          faults.push(await addFrame(wardrobe, frame, picture === null ? undefined : pictures[picture]?.file));
        }
        return desk.send({ dress: { world: request.world, id: wardrobes.add(wardrobe), faults } });
      },

      views: {
        world: (view) => showWorld(desk, view),
        readings: (view) => showReadings(desk, view),
        tool: (tool) => desk.choose({ tool }),
        downloaded: (downloaded) => desk.fill({ downloaded }),
        kept: ({ open }) => shelf.list(open),
        decode: (request) => requests.push(request),
        resume() {
          resuming = shelf.resume();
        },
        opened() {
          // What was found in a world is on the first tab.
          showTab(desk.root, "watch");
          if (!desk.root.hidden) scrollTo(0, 0);
          desk.fill({ downloaded: "" });
        },
        wardrobes({ worn, spare }) {
          wardrobes.keepOnly([worn, spare]);
          desk.setImages(wardrobes.get(worn).canvases);
        },
      },
    };
  },
};
