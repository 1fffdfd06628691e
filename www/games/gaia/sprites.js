// Decodes an author's pictures, and holds them for the core, which knows each set only by its number.
import { element } from "../../dom.js";

/** @import { gaia } from "../../contract.js" */
/** A frame as its file was, which is how it is stored. @typedef {{name: string, bytes: ArrayBuffer, transparent: number[]}} Costume */
/** @typedef {{costumes: Costume[], canvases: HTMLCanvasElement[]}} Wardrobe */

const LONGEST_SIDE = 4096;
const LARGEST_FILE = LONGEST_SIDE * LONGEST_SIDE * 4 + 4096;
/** No cell is ever drawn larger than this. */
const KEPT_SIDE = 256;

/** From the header, so that an image past the limit is never decoded. Undefined for another format. @param {ArrayBuffer} bytes */
function longestSide(bytes) {
  const header = new DataView(bytes);
  if (header.getUint32(0) === 0x89504e47) return Math.max(header.getUint32(16), header.getUint32(20));
  if (header.getUint16(0) !== 0x424d) return undefined;
  // The oldest BMP header has 16-bit sizes; in later ones a negative height means top-down.
  if (header.getUint32(14, true) === 12) return Math.max(header.getUint16(18, true), header.getUint16(20, true));
  return Math.max(Math.abs(header.getInt32(18, true)), Math.abs(header.getInt32(22, true)));
}

/** @param {Costume} costume */
async function paint({ bytes, transparent: [red, green, blue] }) {
  const image = await createImageBitmap(new Blob([bytes]), { colorSpaceConversion: "none" });
  const [width, height] = [Math.min(image.width, KEPT_SIDE), Math.min(image.height, KEPT_SIDE)];
  const canvas = element("canvas", { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  // Blended pixels would no longer match the colour to make transparent.
  context.imageSmoothingEnabled = red === undefined;
  context.drawImage(image, 0, 0, width, height);
  image.close();
  const pixels = context.getImageData(0, 0, width, height);
  for (let at = 0, { data } = pixels; at < data.length; at += 4) {
    if (data[at] === red && data[at + 1] === green && data[at + 2] === blue) data[at + 3] = 0;
  }
  context.putImageData(pixels, 0, 0);
  return canvas;
}

/** @param {Costume[]} costumes @returns {Promise<Wardrobe>} */
export async function paintWardrobe(costumes) {
  const canvases = [];
  for (const costume of costumes) canvases.push(await paint(costume));
  return { costumes, canvases };
}

/**
 * Adds a frame to a wardrobe, or says why it can't.
 * @param {Wardrobe} wardrobe @param {gaia.Frame} frame @param {File | undefined} file
 * @returns {Promise<gaia.ImageFault | null>}
 */
export async function addFrame(wardrobe, { name, transparent }, file) {
  if (!file) return "missing";
  if (file.size > LARGEST_FILE) return "too_large";
  try {
    const costume = { name, transparent, bytes: await file.arrayBuffer() };
    const side = longestSide(costume.bytes);
    if (side === undefined) return "other_format";
    if (side > LONGEST_SIDE) return "too_large";
    wardrobe.canvases.push(await paint(costume));
    wardrobe.costumes.push(costume);
    return null;
  } catch {
    return "broken";
  }
}

export class Wardrobes {
  /** @type {Map<number | null, Wardrobe>} */
  #byId = new Map();
  #made = 0;

  /** Returns its number. @param {Wardrobe} wardrobe */
  add(wardrobe) {
    this.#byId.set(++this.#made, wardrobe);
    return this.#made;
  }

  /** @param {number | null} id */
  get(id) {
    return this.#byId.get(id) ?? { costumes: [], canvases: [] };
  }

  /** @param {(number | null)[]} ids */
  keepOnly(ids) {
    for (const id of this.#byId.keys()) if (!ids.includes(id)) this.#byId.delete(id);
  }
}
