// Decodes an author's pictures, and holds them for the core, which knows each set only by its number.
import { element } from "../../dom.js";
import { sidesOf } from "./headers.js";

/** @import { gaia } from "../../contract.js" */
/** A frame as its file was, which is how it is stored. @typedef {{name: string, bytes: ArrayBuffer, transparent: number[]}} Costume */
/** @typedef {{costumes: Costume[], canvases: HTMLCanvasElement[]}} Wardrobe */

const LONGEST_SIDE = 4096;
const LARGEST_FILE = LONGEST_SIDE * LONGEST_SIDE * 4 + 4096;
/** No cell is ever drawn larger than this. */
const KEPT_SIDE = 256;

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
 * @param {Wardrobe} wardrobe @param {Pick<gaia.Frame, "name" | "transparent">} frame
 * @param {Blob | string} image A string is Base64.
 * @returns {Promise<gaia.ImageFault | null>}
 */
async function addFrame(wardrobe, { name, transparent }, image) {
  if (image instanceof Blob && image.size > LARGEST_FILE) return "too_large";
  try {
    const bytes =
      image instanceof Blob
        ? await image.arrayBuffer()
        : Uint8Array.from(atob(image), (letter) => letter.charCodeAt(0)).buffer;
    const sides = sidesOf(bytes);
    if (!sides) return "other_format";
    if (Math.max(...sides) > LONGEST_SIDE) return "too_large";
    const costume = { name, transparent, bytes };
    wardrobe.canvases.push(await paint(costume));
    wardrobe.costumes.push(costume);
    return null;
  } catch {
    return "broken";
  }
}

/** @type {Record<gaia.ImageFault, string>} */
const FAULTS = {
  missing: "it is missing",
  broken: "it is broken",
  other_format: "it is not a BMP, PNG, JPEG or GIF",
  too_large: "it is past the limit of 4,096 × 4,096 pixels",
};

/** Why an image can't be a sprite, found before it replaces any. @param {Blob} image */
export async function faultOf(image) {
  const fault = await addFrame({ costumes: [], canvases: [] }, { name: "", transparent: [] }, image);
  return fault && FAULTS[fault];
}

/**
 * Makes the wardrobe that the core asks for, and notes in each frame of the list how its picture fared.
 * @param {gaia.Decoding} decoding @param {Blob[]} offered @param {Wardrobe} worn
 */
export async function decode({ list, pictures }, offered, worn) {
  /** @type {Wardrobe} */
  const wardrobe = { costumes: [], canvases: [] };
  for (const [place, frame] of list.frames.entries()) {
    const picture = pictures[place];
    if (picture && "worn" in picture) {
      wardrobe.costumes.push(...worn.costumes.slice(picture.worn, picture.worn + 1));
      wardrobe.canvases.push(...worn.canvases.slice(picture.worn, picture.worn + 1));
    } else if (picture) {
      frame.fault = await addFrame(
        wardrobe,
        frame,
        "packed" in picture ? picture.packed : (offered[picture.offered] ?? ""),
      );
    }
  }
  return wardrobe;
}

/** As they are drawn, which bounds their size whatever the author's files were. @param {Wardrobe} wardrobe @returns {gaia.PackedSprite[]} */
export function pack({ costumes, canvases }) {
  return costumes.map(({ name }, place) => ({ name, png: canvases[place]?.toDataURL().split(",")[1] ?? "" }));
}

export class Wardrobes {
  /** @type {Map<number | null, Wardrobe>} */
  #byId = new Map();
  #made = 0;
  /** That of the world on show. */
  worn = this.get(null);

  /** Returns its number. @param {Wardrobe} wardrobe */
  add(wardrobe) {
    this.#byId.set(++this.#made, wardrobe);
    return this.#made;
  }

  /** @param {number | null} id @returns {Wardrobe} */
  get(id) {
    return this.#byId.get(id) ?? { costumes: [], canvases: [] };
  }

  /** Lets go of all others. @param {number | null} worn @param {number | null} spare */
  wear(worn, spare) {
    for (const id of this.#byId.keys()) if (id !== worn && id !== spare) this.#byId.delete(id);
    this.worn = this.get(worn);
  }
}
