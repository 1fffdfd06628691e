// Gaia's panel. Showing the world, its rules, its links, keeping it and decoding an author's sprites have their own files.
import { address, download, element, showTab } from "../../dom.js";
import { notArrived } from "../../loading.js";
import { showError } from "../../messages.js";
import { share } from "../../share.js";
import { mountKeeping } from "./keeping.js";
import { mountSamples } from "./samples.js";
import { mountShelf } from "./shelf.js";
import { decode, faultOf, pack, Wardrobes } from "./sprites.js";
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
  desk.choose({ speed: 4 });
  desk.on("#renewal", "change", () => desk.send({ renewal: desk.find("#renewal", HTMLInputElement).checked }));
  desk.on("#new-world", "submit", (event) => {
    event.preventDefault();
    const { cols, rows, cast } = Object.fromEntries(new FormData(desk.find("#new-world", HTMLFormElement)));
    desk.send({ new: { cols: Number(cols), rows: Number(rows), cast: /** @type {gaia.Cast} */ (cast) } });
    desk.find("[data-tab=build]", HTMLElement).click();
  });
}

/** For a script that a first visit doesn't need. @template T @param {Promise<T>} script @param {string} what */
function late(script, what) {
  return script.catch(() =>
    showError(notArrived(what), [{ label: "Reload the page", action: () => location.reload() }]),
  );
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
    mountSamples(desk);
    /** @type {gaia.WorldPanel | undefined} */
    let world;
    /** @type {ReturnType<typeof import("./workshop.js").mountWorkshop> | undefined} */
    let workshop;
    /** The one that last asked for a link. @type {HTMLButtonElement | undefined} */
    let shareButton;
    /** @type {Promise<unknown> | undefined} */
    let unpacking;
    /** @type {Promise<unknown> | undefined} */
    let resuming;
    /** The pictures that are being offered to the core. @type {File[]} */
    let offered = [];
    /** @type {Promise<boolean> | undefined} */
    let dressing;

    const links = () => late(import("./links.js"), "The part that packs links");

    /** @param {string} kind @param {File} file */
    async function giveOwnPicture(kind, file) {
      await dressing;
      offered = [file];
      const fault = await faultOf(file);
      if (fault) showError(`${file.name} can't be used: ${fault}.`);
      else desk.send({ own_picture: kind });
    }

    /** @param {string} kind Empty for the likeliest. */
    async function study(kind) {
      showTab(desk.root, "rules");
      const script = await late(import("./workshop.js"), "The rules' editor");
      workshop ??= script?.mountWorkshop(desk, () => world, giveOwnPicture);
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
    desk.on("#picture", "click", () => {
      const canvas = element("canvas", { width: world?.picture_width ?? 1, height: world?.picture_height ?? 1 });
      desk.draw("picture", canvas);
      canvas.toBlob((blob) => blob && download("gaia.png", blob));
    });

    /** @param {gaia.Decoding} decoding */
    async function dress(decoding) {
      const id = wardrobes.add(await decode(decoding, offered, wardrobes.worn));
      return desk.send({ dress: { world: decoding.world, wardrobe: { id, list: decoding.list } } });
    }

    return {
      store: keeping.store,

      async prepare(query) {
        desk.send({ arrive: query });
        await resuming;
        await unpacking;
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
        async rules_added(name) {
          await study("");
          desk.fill({ rulesAdded: `This world now has the rules of ${name}. Undo takes them back.` });
        },
        async pack(text) {
          const packed = await (await links())?.deflate(text);
          if (packed) desk.send({ packed });
        },
        unpack({ packed, most_bytes }) {
          // After the visitor's own world, which it must not take the place of.
          unpacking = Promise.all([links(), resuming]).then(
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
