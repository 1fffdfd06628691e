// Decodes a user's image files into sprite sets, as the core asks for them.
import { paintFrame } from "./sprites.js";

/** @import { gaia } from "../../contract.js" @import { SpriteSet, SpriteSets } from "./sprites.js" */

/** Nearly every image's header is within this many bytes, but a JPEG's may come after any amount of metadata. */
const USUAL_HEADER_BYTES = 1024;

/** `Uint8Array.prototype.toBase64` is only in recent browsers. @param {Blob} blob @returns {Promise<string>} */
function toBase64(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** @param {import("./world.js").PanelApi} api @param {SpriteSets} spriteSets */
export function mountDecoding(api, spriteSets) {
  /** The files that are being offered to the core. @type {File[]} */
  let offered = [];
  /** Resolves to whether the core took the sprites that it last asked for. @type {Promise<boolean> | undefined} */
  let decoding;
  /** The core's answer to the last `check_image`. @type {gaia.ImageFault | null} */
  let headerFault = null;

  /** Shows the core more and more of a file, until it has the whole header. @param {Blob} image */
  async function checkHeader(image) {
    for (let length = USUAL_HEADER_BYTES; ; length *= 8) {
      const head = await toBase64(image.slice(0, length));
      if (!api.send({ check_image: { head, file_bytes: image.size } })) return "broken";
      if (headerFault !== "broken" || length >= image.size) return headerFault;
    }
  }

  /**
   * Adds a frame to a sprite set, or returns why it can't.
   * @param {SpriteSet} spriteSet @param {Pick<gaia.Frame, "name" | "transparent">} frame
   * @param {Blob} image
   * @returns {Promise<gaia.ImageFault | null>}
   */
  async function addFrame(spriteSet, { name, transparent }, image) {
    try {
      const fault = await checkHeader(image);
      if (fault) return fault;
      const frame = { name, transparent, bytes: await image.arrayBuffer() };
      spriteSet.canvases.push(await paintFrame(frame));
      spriteSet.frames.push(frame);
      return null;
    } catch {
      return "broken";
    }
  }

  /** Notes in each frame of the list whether its image could be used. @param {gaia.DecodeRequest} request */
  async function decode({ world, list, sources }) {
    // Both may be replaced while this waits.
    const files = offered;
    const { current } = spriteSets;
    /** @type {SpriteSet} */
    const spriteSet = { frames: [], canvases: [] };
    for (const [index, frame] of list.frames.entries()) {
      const source = sources[index];
      if (source && "current" in source) {
        spriteSet.frames.push(...current.frames.slice(source.current, source.current + 1));
        spriteSet.canvases.push(...current.canvases.slice(source.current, source.current + 1));
      } else if (source) {
        const image = "embedded" in source ? new Blob([new Uint8Array(source.embedded)]) : files[source.offered];
        frame.fault = image ? await addFrame(spriteSet, frame, image) : "broken";
      }
    }
    return api.send({ sprites_decoded: { world, sprite_set: { id: spriteSets.add(spriteSet), list } } });
  }

  /** Returns whether the core had a use for the files. @param {File[]} files @param {gaia.Command} command */
  async function offer(files, command) {
    // Sprites that came inside a save are decoded first.
    await decoding;
    decoding = undefined;
    offered = files;
    api.send(command);
    return decoding ?? false;
  }

  return {
    /** @param {import("../../types.js").Upload[]} uploads */
    offerImages(uploads) {
      const files = uploads.map(({ file }) => file);
      return offer(files, { offer_images: uploads.map(({ path }) => path) });
    },

    /** The image is tried first, so that a bad one replaces nothing. @param {string} kind @param {File} image */
    async useOwnImage(kind, image) {
      const fault = await addFrame({ frames: [], canvases: [] }, { name: "", transparent: [] }, image);
      if (fault) api.send({ refuse_image: { name: image.name, fault } });
      else await offer([image], { use_own_image: kind });
    },

    /** @param {gaia.DecodeRequest} request */
    startDecoding(request) {
      decoding = decode(request);
    },

    /** @param {gaia.ImageFault | null} fault */
    takeHeaderFault(fault) {
      headerFault = fault;
    },
  };
}
