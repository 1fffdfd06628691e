// An author's sprites: their formats, and that none is lost.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { Arcade, expect, test } from "../support/arcade.js";
import { bitmap, kept, keptButton, stored } from "../support/gaia.js";

const BLUE = [0, 0, 200];
const RED = [200, 0, 0];
const PROJECT = {
  "world.sav": "Rows: 1\nCols: 1\nBackground: lawn\n",
  imagelist: "lawn lawn.png\nminer miner.png\n",
};

/** A GIF of one pixel, whose header may claim a greater width. */
function gif([red, green, blue], claimedSide = 1) {
  const screen = [claimedSide % 256, claimedSide >> 8, 1, 0, 0x80, 0, 0, red, green, blue, 0, 0, 0];
  const image = [0x2c, 0, 0, 0, 0, 1, 0, 1, 0, 0, 2, 2, 0x44, 1, 0, 0x3b];
  return Buffer.concat([Buffer.from("GIF89a"), Buffer.from([...screen, ...image])]);
}

async function jpeg(page, color, width = 8) {
  const draw = ([color, width]) => {
    const canvas = Object.assign(document.createElement("canvas"), { width, height: 8 });
    Object.assign(canvas.getContext("2d"), { fillStyle: `rgb(${color})` }).fillRect(0, 0, width, 8);
    return canvas.toDataURL("image/jpeg").split(",")[1];
  };
  return Buffer.from(await page.evaluate(draw, [color, width]), "base64");
}

async function openFolder(arcade, name, files) {
  const folder = test.info().outputPath(name);
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(`${folder}/${path}`), { recursive: true });
    writeFileSync(`${folder}/${path}`, contents);
  }
  await arcade.page.setInputFiles("#folder", folder);
  await arcade.settled();
}

async function openBlueProject(arcade) {
  await arcade.open("gaia");
  await openFolder(arcade, "blue", { ...PROJECT, "lawn.png": bitmap(BLUE) });
  await stored(arcade, ({ images }) => images === 1);
}

/** Compares each channel of the middle pixel to the nearest ten, as a JPEG is not exact. */
function expectGround(arcade, color) {
  const ground = async () => {
    await arcade.nextFrame();
    return (await arcade.pixel(0.5, 0.5)).slice(0, 3).map((channel) => 10 * Math.round(channel / 10));
  };
  return expect.poll(ground).toEqual(color);
}

test("JPEG and GIF sprites are used whatever they are called, within the limit", async ({ arcade, page }) => {
  await arcade.open("gaia");
  await openFolder(arcade, "jpeg", { ...PROJECT, "lawn.png": await jpeg(page, BLUE), "miner.png": gif(RED, 4097) });
  await expectGround(arcade, BLUE);
  await expect(arcade.text("miner.png is past the limit")).toBeVisible();
  await openFolder(arcade, "gif", { ...PROJECT, "lawn.png": gif(RED), "miner.png": await jpeg(page, BLUE, 4097) });
  await expectGround(arcade, RED);
  await expect(arcade.text("miner.png is past the limit")).toBeVisible();
});

test("each project in a folder gets its own sprites", async ({ arcade, page }) => {
  const project = (name, color) =>
    Object.entries({ ...PROJECT, "lawn.png": bitmap(color) }).map(([path, file]) => [`${name}/${path}`, file]);
  await arcade.open("gaia");
  await openFolder(arcade, "both", Object.fromEntries([...project("old", BLUE), ...project("final", RED)]));
  await expectGround(arcade, BLUE);
  await page.getByLabel("2 files to choose from").selectOption({ label: "both/final/world.sav" });
  await expectGround(arcade, RED);
});

test("an image that was missed is used when it is added, also after a reload", async ({ arcade }) => {
  await openBlueProject(arcade);
  await arcade.reload();
  await expect(arcade.text("miner.png is missing")).toBeVisible();
  await arcade.upload("miner.png", bitmap(RED));
  await expect(arcade.text("Using 2 of the author's 2 images")).toBeVisible();
  await expectGround(arcade, BLUE);
  await expect(await kept(arcade)).toHaveCount(1);
});

test("other sprites go on a copy, and the world in its own is there after a reload", async ({ arcade }) => {
  await openBlueProject(arcade);
  await arcade.run(100);
  await openFolder(arcade, "red", { imagelist: PROJECT.imagelist, "lawn.png": bitmap(RED) });
  await stored(arcade, ({ name }) => name === "world.sav (new sprites)");
  await arcade.reload();
  await expectGround(arcade, RED);
  await expect(await kept(arcade)).toHaveCount(2);
  await keptButton(arcade, /world\.sav\d/, "Open").click();
  await expectGround(arcade, BLUE);
});

test("a save has a name of its own, and opens in its sprites in another browser", async ({ arcade, browser, site }) => {
  await openBlueProject(arcade);
  await arcade.button("Worlds").click();
  const { name, bytes } = await arcade.download(/^Save$/);
  expect(name).toBe("world.quad.sav");
  const friend = new Arcade(await browser.newPage(), site);
  await friend.page.clock.pauseAt("2030-01-01");
  await friend.open("");
  await friend.upload(name, bytes);
  await expectGround(friend, BLUE);
  await friend.page.close();
});
