// A link goes to the share sheet, else to the clipboard, and never into a text box. A result goes with its link as one text.
import { expect, PHONE, test } from "../support/arcade.js";
import { storeFixtures } from "../support/daily.js";

async function finishRound(arcade) {
  await arcade.open("targets?seed=7");
  await arcade.page.keyboard.press("p");
  await arcade.skip(21_000);
}

test("the keys still work after a link has been copied", async ({ arcade, page }) => {
  await finishRound(arcade);
  expect(await arcade.share("Challenge a friend")).toMatch(/#\/targets\?.*seed=7/);
  await page.keyboard.press("s");
  expect((await arcade.state()).phase).toBe("start");
});

test("the keys still work where there is no clipboard", async ({ arcade, page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await finishRound(arcade);
  await arcade.button("Challenge a friend").click();
  await expect(arcade.text("Copying was refused")).toBeVisible();
  await page.keyboard.press("s");
  expect((await arcade.state()).phase).toBe("start");
});

test("a share sheet gets the link, and closing it copies nothing", async ({ arcade, context, page }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    navigator.share = async (data) => {
      window.shared = data;
      throw new DOMException("Closed", "AbortError");
    };
  });
  await finishRound(arcade);
  await page.evaluate(() => navigator.clipboard.writeText("as it was"));
  await arcade.button("Challenge a friend").click();
  expect(await page.evaluate(() => window.shared.url)).toMatch(/#\/targets\?.*seed=7/);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("as it was");
});

test("with no share sheet and no clipboard there is a link to copy, until it is out of date", async ({
  arcade,
  page,
}) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await arcade.open("catan?seed=7");
  await arcade.button("Details").click();
  await arcade.button("Share this board").dblclick();
  const link = page.getByRole("link", { name: "this link" });
  await expect(link).toHaveAttribute("href", /#\/catan\?.*deal=/);
  await arcade.button("Analysis").click();
  await arcade.button("New deal").click();
  await arcade.button("Details").click();
  await expect(link).toHaveCount(0);
});

test("a challenge from older rules says that its round has changed, and gives no verdict", async ({ arcade, page }) => {
  const challenge = (rules) => `targets?rules=${rules}&sealed=1&seed=7&mode=precision&beat=21&end=1`;
  const notice = page.getByText(/earlier version of the game.*not compared/);
  await arcade.open(challenge(0));
  await expect(notice).toBeVisible();
  await expect(arcade.alert).toBeEmpty();
  expect((await arcade.state()).mode).toBe("precision");
  await expect(page.getByText(/A friend scored/)).toHaveCount(0);

  await arcade.open(challenge(1));
  await expect(arcade.text(/A friend scored 21/)).toBeVisible();
  await expect(notice).toHaveCount(0);
});

test.describe("the Daily's result", () => {
  const WITH_LINK = /^Quad Arcade Daily 2026-03-07: 11\/12\n.*🌳🟨🟨🟨\nhttp\S+#\/daily\?date=2026-03-07&stars=2333$/su;

  async function openPlayedDay(arcade) {
    await arcade.open("");
    await storeFixtures(arcade, "daily-v1");
    await arcade.open("daily?date=2026-03-07");
  }

  const addSheet = (page) =>
    page.addInitScript(() => {
      navigator.share = async (data) => Object.assign(window, { shared: data });
    });

  test("is copied on a desktop, though that has a share sheet", async ({ arcade, page }) => {
    await addSheet(page);
    await openPlayedDay(arcade);
    expect(await arcade.share("Share your result", "Copied")).toMatch(WITH_LINK);
  });

  test("is shown to copy by hand where there is no clipboard, until another day is opened", async ({
    arcade,
    page,
  }) => {
    await page.addInitScript(() => delete Navigator.prototype.clipboard);
    await openPlayedDay(arcade);
    await arcade.button("Share your result").dblclick();
    const box = page.getByLabel("Text to copy");
    await expect(box).toBeFocused();
    expect(
      await box.evaluate(({ value, selectionStart, selectionEnd }) => value.slice(selectionStart, selectionEnd)),
    ).toMatch(WITH_LINK);
    await arcade.open("daily?date=2026-03-08");
    await expect(box).toHaveCount(0);
  });

  test.describe("on a phone", () => {
    test.use(PHONE);

    test("goes to the share sheet as one text", async ({ arcade, page }) => {
      await addSheet(page);
      await openPlayedDay(arcade);
      await arcade.button("Share your result").tap();
      expect(await page.evaluate(() => window.shared)).toEqual({
        title: expect.any(String),
        text: expect.stringMatching(WITH_LINK),
      });
    });
  });
});
