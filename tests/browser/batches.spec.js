// Several files at once, and folders.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "../support/arcade.js";

async function giveFolder(arcade, folder, files) {
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(`${folder}/${name}`, text);
  await arcade.page.setInputFiles("#folder", folder);
}

const obstacles = (count) => Array.from({ length: count }, (_, x) => `obstacle o ${x} 0\n`).join("");

test("of a folder's saves the fullest opens, and the others are offered", async ({ arcade, page }, { outputDir }) => {
  await arcade.open("");
  await giveFolder(arcade, `${outputDir}/project`, {
    "gaia.sav": "background grass 0 0\n".repeat(50) + obstacles(1),
    "final.sav": obstacles(3),
    "empty.sav": "",
    README: "Run it with java.",
  });
  await arcade.ready("gaia");
  expect((await arcade.state()).entities).toHaveLength(3);
  const menu = page.getByLabel("2 files to choose from");
  await expect(menu.locator("option:checked")).toHaveText("project/final.sav");
  await menu.selectOption({ label: "project/gaia.sav" });
  await expect.poll(async () => (await arcade.state()).entities.length).toBe(1);
  await arcade.open("targets");
  await expect(menu).toHaveCount(0);
});

test("a folder's gaia.sav is refused with its fault, though another save opens", async ({ arcade }, { outputDir }) => {
  await arcade.open("");
  await giveFolder(arcade, `${outputDir}/project`, { "gaia.sav": "", "old.sav": obstacles(2) });
  await arcade.ready("gaia");
  await expect(arcade.alert).toContainText("gaia.sav can't be used: this file is empty");
});

test("a folder of level sets opens in Breakout", async ({ arcade, page }, { outputDir }) => {
  const campaign = readFileSync("assets/campaign.levels", "utf8");
  await arcade.open("");
  await giveFolder(arcade, `${outputDir}/sets`, { Long: campaign, Short: campaign.split("Level:", 2).join("Level:") });
  await arcade.ready("breakout");
  await expect(page.getByLabel("2 files to choose from").locator("option")).toHaveText(["sets/Long", "sets/Short"]);
});

test("a folder with no file for any game says so", async ({ arcade }, { outputDir }) => {
  await arcade.open("");
  await giveFolder(arcade, `${outputDir}/essay`, { "Main.java": "class Main {}", LICENSE: "Version 2, June 1991" });
  await expect(arcade.alert).toContainText(/no Gaia world.*no Catan layout and no Breakout level set/);
});

test("each of several refused files gets its reason, though another file opens", async ({ arcade, page }) => {
  const files = { "a.pdf": "%PDF-1.4", "b.sav": "", "c.sav": obstacles(2) };
  await arcade.open("");
  await page.setInputFiles(
    "#file",
    Object.entries(files).map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })),
  );
  await arcade.ready("gaia");
  await expect(arcade.alert).toHaveText(
    /b\.sav can't be used: this file is empty.*\sa\.pdf can't be used: this is a PDF/,
  );
});

test("a world of invented kinds opens in Gaia, and leaves the Catan board alone", async ({ arcade }) => {
  await arcade.open("catan");
  const { tiles } = await arcade.state();
  await arcade.upload("mine", "wizard w1 3 4 2 800 100\ntower t1 9 9\n");
  await arcade.ready("gaia");
  await arcade.open("catan");
  expect((await arcade.state()).tiles).toEqual(tiles);
});
