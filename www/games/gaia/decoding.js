// Turns a user's image files into sprites, or says why it can't.
import { sidesOf } from "./headers.js";
import { paint } from "./sprites.js";

/** @import { gaia } from "../../contract.js" @import { Wardrobe } from "./sprites.js" */

const LONGEST_SIDE = 4096;
const LARGEST_FILE = LONGEST_SIDE * LONGEST_SIDE * 4 + 4096;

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
