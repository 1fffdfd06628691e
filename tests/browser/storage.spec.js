// Storage that is blocked, full or holds rubbish, and a browser that won't promise to keep it.
import { readFileSync } from "node:fs";
import { expect, PHONE, test } from "../support/arcade.js";
import { storeFixtures, TARGETS_ROUND } from "../support/daily.js";
import {
  anotherDevice,
  anotherTab,
  expectToBeAsked,
  fillStorage,
  localNames,
  restore,
  storedItems,
  storedRounds,
} from "../support/storage.js";

const notice = (arcade) => arcade.page.locator("#notice");

async function playRound(arcade) {
  await arcade.page.keyboard.press("p");
  await arcade.skip(20_500);
  expect((await arcade.state()).phase).toBe("over");
}

function blockStorage() {
  for (const name of ["localStorage", "indexedDB"])
    Object.defineProperty(window, name, {
      get: () => {
        throw new Error("denied");
      },
    });
}

for (const [fault, sabotage] of Object.entries({ throws: blockStorage, "is full": fillStorage })) {
  test(`where storage ${fault}, the games run and say so, and a backup holds what is new`, async ({ arcade, page }) => {
    await page.addInitScript(sabotage);
    await arcade.open("targets");
    await playRound(arcade);
    await expect(arcade.text("Saving failed")).toBeVisible();
    await arcade.open("catan");
    await arcade.upload("pair.in", "a b c d e f\nc b g h i j");
    await arcade.upload("pond.sav", "background sea 1 0\n");
    await arcade.open("breakout?mode=edit");
    await arcade.screen.click();
    const { bricks } = await arcade.state();
    const { bytes } = await arcade.download("Back up");
    await expectToBeAsked(page);

    const device = await anotherDevice(arcade);
    await restore(device, bytes);
    await expect(device.page.locator(".resume a")).toHaveText([/pair\.in/, /pond\.sav/]);
    expect(await storedRounds(device)).toHaveLength(1);
    await device.open("breakout?mode=edit");
    expect([(await device.state()).bricks, bricks.length]).toEqual([bricks, 1]);
    await device.page.close();
  });
}

test("where storage is blocked, a backup can still be opened for the visit", async ({ arcade, page }) => {
  await page.addInitScript(blockStorage);
  await arcade.open("");
  await arcade.upload("backup.json", readFileSync("tests/fixtures/backup-v2.json"));
  await arcade.button("Open it anyway").click();
  await expect(arcade.link("pond.sav")).toBeVisible();
  await expect(arcade.text("not all of it is stored yet")).toBeVisible();
});

test("on full storage every tab has the others' work, for its games, for a backup, and to store once there is room", async ({
  arcade,
  context,
  page,
}) => {
  await context.addInitScript(fillStorage);
  const early = await anotherTab(arcade, "");
  await arcade.open("breakout?mode=edit");
  await arcade.screen.click();
  await arcade.upload("pond.sav", "background sea 1 0\n");
  await arcade.run(100);
  const late = await anotherTab(arcade, "breakout?mode=edit");
  await expect.poll(async () => (await late.state()).bricks).toHaveLength(1);
  await expect.poll(() => early.skip(1000).then(() => early.link("pond.sav").isVisible())).toBe(true);
  const { data } = JSON.parse((await early.download("Back up")).bytes);
  expect([data.games.breakout.data.length, data.worlds.length]).toEqual([1, 1]);

  await page.close();
  for (const tab of [early, late]) await tab.page.evaluate(() => window.makeRoom());
  await late.button("Try again").click();
  for (const tab of [early, late]) await expect(notice(tab)).toBeEmpty();
  expect([await storedItems(late, "breakout"), await storedItems(late, "gaia")]).toMatchObject([
    [{}],
    [{ attachment: {} }],
  ]);
});

test("storage that is really full is named, and once it has room the record is stored and the notice goes", async ({
  arcade,
  context,
  page,
  site,
}) => {
  const session = await context.newCDPSession(page);
  const { origin } = new URL(site.url);
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await arcade.open("targets");
  await playRound(arcade);
  await expect(notice(arcade)).toContainText("storage for the site is full");
  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await expect.poll(() => arcade.skip(4000).then(() => notice(arcade).textContent())).toBe("");
  expect([(await storedRounds(arcade)).length, await localNames(arcade)]).toEqual([1, []]);
});

test("an edit that the database has no room for leaves the earlier version there", async ({ arcade, page }) => {
  await arcade.open("breakout?mode=edit");
  await page.mouse.click(...(await arcade.at(0.3, 0.3)));
  await expect.poll(() => storedItems(arcade, "breakout")).toHaveLength(1);
  const before = await storedItems(arcade, "breakout");
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await page.mouse.click(...(await arcade.at(0.6, 0.3)));
  await expect(notice(arcade)).toContainText("is full");
  expect(await storedItems(arcade, "breakout")).toEqual(before);
});

test("a write that never reached the database is there after a reload", async ({ arcade, page }) => {
  await arcade.open("targets");
  await page.evaluate(() => Object.assign(IDBObjectStore.prototype, { put() {} }) && null);
  await page.evaluate(() => Object.assign(Storage.prototype, { removeItem() {} }) && null);
  await playRound(arcade);
  expect(await storedRounds(arcade)).toEqual([]);
  await arcade.reload();
  await expect.poll(() => storedRounds(arcade)).toHaveLength(1);
  await expect.poll(() => localNames(arcade)).toEqual([]);
});

test("an earlier release's data stays where it is until the database has it", async ({ arcade, page }) => {
  await arcade.open("");
  await storeFixtures(arcade, "targets-v1");
  await page.evaluate(fillStorage);
  await arcade.open("targets");
  await expect(notice(arcade)).toContainText("is full");
  await expect(arcade.text("best 17")).toBeVisible();
  expect([await localNames(arcade), await storedRounds(arcade)]).toEqual([["quad.targets"], []]);

  const dialogs = [];
  page.on("dialog", (dialog) => dialogs.push(dialog.accept()));
  await arcade.reload();
  await expect.poll(() => localNames(arcade)).toEqual([]);
  expect([await storedRounds(arcade), dialogs]).toMatchObject([[{ score: 17 }, { score: 31 }], []]);

  // A tab of that release, which is still open, writes all that it has once more.
  await storeFixtures(arcade, "targets-v1");
  await arcade.reload();
  await expect.poll(() => localNames(arcade)).toEqual([]);
  expect(await storedRounds(arcade)).toHaveLength(2);
});

for (const [what, stored] of [
  ["rubbish", "{not json"],
  ["a newer version", '{"format":"quad-NAME","version":99,"data":{}}'],
]) {
  test(`${what} in storage is named and left alone, and new work is stored all the same`, async ({ arcade, page }) => {
    const entries = Object.fromEntries(
      ["targets", "breakout", "catan", "settings"].map((name) => [`quad.${name}`, stored.replace("NAME", name)]),
    );
    await arcade.open("targets");
    await page.evaluate((all) => Object.assign(localStorage, all) && null, entries);
    await arcade.reload();
    await playRound(arcade);
    await arcade.button("Mute").click();
    await arcade.open("catan");
    await arcade.button("New deal").click();
    await expect(notice(arcade)).toContainText(/Targets can't be read.*Catan can't be read/s);
    await expect.poll(() => page.evaluate(() => ({ ...localStorage }))).toEqual(entries);
    expect(await storedRounds(arcade)).toHaveLength(1);
  });
}

test("damaged data can be set aside, where it is kept", async ({ arcade, page }) => {
  await arcade.open("");
  await page.evaluate(() => localStorage.setItem("quad.catan", '{"format":"quad-catan","vers'));
  await arcade.open("catan");
  await expect(notice(arcade)).toContainText(/in Catan.*cut short/);
  await arcade.button("Set it aside").click();
  await arcade.reload();
  await expect(notice(arcade)).toBeEmpty();
  const aside = await page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.includes(".aside.")));
  expect(aside).toEqual([[expect.stringMatching(/^quad\.catan\./), '{"format":"quad-catan","vers']]);
});

test("one damaged row of the database holds up no other, and can be set aside", async ({ arcade, page }) => {
  await arcade.open("");
  await storeFixtures(arcade, "targets-v1");
  await arcade.open("targets");
  const damage = () =>
    new Promise((resolve) => {
      indexedDB.open("quad-arcade").onsuccess = ({ target }) => {
        const transaction = target.result.transaction("rows", "readwrite");
        transaction.objectStore("rows").put('{"data":[{"data":"odd"}]}', ["targets", "damaged"]);
        transaction.oncomplete = () => resolve(target.result.close());
      };
    });
  await page.evaluate(damage);
  await arcade.reload();
  await expect(arcade.text("best 17")).toBeVisible();
  await arcade.button("Set it aside").click();
  await expect(notice(arcade)).toBeEmpty();
  expect([await storedItems(arcade, "targets"), await storedItems(arcade, "targets.aside")]).toMatchObject([
    [{}, {}],
    [{ data: "odd" }],
  ]);
});

test("a database that a newer release has upgraded is named and left alone", async ({ arcade, page }) => {
  await arcade.open("targets");
  const upgrade = () =>
    new Promise((resolve) => {
      indexedDB.open("quad-arcade", 2).onsuccess = ({ target }) => resolve(target.result.close());
    });
  await page.evaluate(upgrade);
  await playRound(arcade);
  await expect(notice(arcade)).toContainText("a newer Quad Arcade");
  expect(await localNames(arcade)).toEqual([
    expect.stringContaining("last-round"),
    expect.stringContaining(".result-"),
  ]);
});

test("a leftover “Set it aside” button in another tab leaves undamaged data alone", async ({ arcade, page }) => {
  await arcade.open("");
  await page.evaluate(() => localStorage.setItem("quad.targets", "{"));
  const other = await anotherTab(arcade, "targets");
  await storeFixtures(arcade, "targets-v1");
  await other.button("Set it aside").click();
  await expect(notice(other)).toBeEmpty();
  expect(await localNames(arcade)).toEqual(["quad.targets"]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a notice stays in view of someone who works far down the page", async ({ arcade, page }) => {
    await arcade.open("");
    await page.evaluate(() => localStorage.setItem("quad.catan", "{"));
    await arcade.open("catan");
    await arcade.button("My board").tap();
    await arcade.field("Or type the tiles").fill("w6 o9");
    await expect(page.locator("header")).not.toBeInViewport();
    await expect(page.locator("#notice")).toBeInViewport({ ratio: 1 });
  });

  test("going back to a round shows it", async ({ arcade }) => {
    await arcade.open("targets?seed=7");
    await arcade.page.keyboard.press("p");
    await arcade.page.mouse.click(...(await (await arcade.visibleTarget()).place()));
    await arcade.button("Pause").tap();
    await arcade.button("Moving").tap();
    await arcade.button("Go back").tap();
    await expect(arcade.screen).toBeInViewport({ ratio: 1 });
  });
});

test("a notice leaves the whole field in view", async ({ arcade, page }) => {
  await arcade.open("");
  await page.evaluate(() => localStorage.setItem("quad.breakout", "{"));
  await arcade.open("breakout");
  await expect(page.locator("#notice")).toContainText("can't be read");
  await expect(arcade.screen).toBeInViewport({ ratio: 1 });
});

test("a notice waits for a break in play, so that the field stays where it is", async ({ arcade, page }) => {
  const other = await anotherTab(arcade, "");
  await arcade.open(TARGETS_ROUND);
  await page.evaluate(fillStorage);
  await page.keyboard.press("p");
  const box = await arcade.screen.boundingBox();
  await arcade.run(2000);
  await expect(notice(other)).toContainText("is full");
  expect([await notice(arcade).textContent(), await arcade.screen.boundingBox()]).toEqual(["", box]);
  await page.keyboard.press("p");
  await expect(notice(arcade)).toContainText("is full");
});

test("a notice that has waited is shown once the game is left", async ({ arcade, page }) => {
  await arcade.open("breakout");
  await page.keyboard.press("Space");
  await page.evaluate(fillStorage);
  await page.keyboard.down("ArrowLeft");
  const { lives } = await arcade.state();
  while ((await arcade.state()).lives === lives) await arcade.skip(400);
  await arcade.open("catan");
  await expect(notice(arcade)).toContainText("is full");
});

test("where storage takes nothing more, deleting a board still frees its room", async ({ arcade, page }) => {
  const boards = async () => (await storedItems(arcade, "catan")).filter(({ data }) => data.board);
  await arcade.open("catan");
  await arcade.button("My board").click();
  await arcade.field("Or type the tiles").fill("w6 o9");
  await expect.poll(boards).toHaveLength(1);
  await page.evaluate(fillStorage);
  page.once("dialog", (dialog) => dialog.accept());
  await arcade.button("Delete").click();
  await expect.poll(boards).toEqual([]);
});

const MAKE_SOMETHING = {
  async targets(arcade) {
    await arcade.page.keyboard.press("p");
    await arcade.page.mouse.click(...(await (await arcade.visibleTarget()).place()));
    await arcade.skip(20_500);
  },
  async catan(arcade) {
    await arcade.button("My board").click();
    await arcade.field("Or type the tiles").fill("w6 o9");
  },
};

for (const [game, makeSomething] of Object.entries(MAKE_SOMETHING))
  for (const isGranted of [true, false])
    test(`${game} asks for persistent storage once there is work to keep, and ${isGranted ? "is quiet if granted" : "warns if refused"}`, async ({
      arcade,
      page,
    }) => {
      await page.addInitScript((isGranted) => {
        window.timesAsked = 0;
        navigator.storage.persist = async () => ++window.timesAsked && isGranted;
      }, isGranted);
      await arcade.open(`${game}?seed=7`);
      expect(await page.evaluate(() => window.timesAsked)).toBe(0);
      await makeSomething(arcade);
      const note = page.locator("[data-eviction-note]").first();
      await expect(note).toContainText("after a week without a visit");
      await expect(note).toBeVisible({ visible: !isGranted });
      expect(await page.evaluate(() => window.timesAsked)).toBe(1);
    });
