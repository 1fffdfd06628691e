// A world in a link.
import { deflateSync } from "node:zlib";
import { expect, quad, test } from "../support/arcade.js";
import { kept, kinds, load, POND, placeInMiddle } from "../support/gaia.js";

const routeOf = (link) => link.split("#/")[1];

test("a link opens at the start, beside the visitor's own world, and is kept once it is changed", async ({
  arcade,
  page,
}) => {
  await arcade.open("gaia");
  await arcade.button("outbreak").click();
  await expect(arcade.text(/^Outbreak$/)).toBeVisible();
  const atFirst = await arcade.state();
  await arcade.skip(2000);
  await arcade.button("Worlds").click();
  const link = await arcade.share("Share a link");
  expect(link.length).toBeLessThan(1900);
  expect(quad("gaia", link).entities).toEqual(atFirst.entities);
  const momentLink = await arcade.share("Share this moment");
  expect({ game: "gaia", ...quad("gaia", momentLink) }).toEqual(await arcade.state());
  await load(arcade, "mine", POND, 2);
  await expect(await kept(arcade)).toHaveText(["mine"]);

  await page.goto("about:blank");
  await page.goto(link);
  await expect.poll(() => page.evaluate(() => window.quad?.state())).toEqual(atFirst);
  await expect(arcade.text("mine is kept under Worlds")).toBeVisible();
  await arcade.skip(6000);
  await expect(await kept(arcade)).toHaveText(["mine"]);
  await placeInMiddle(arcade, /^water$/);
  await arcade.run(100);
  await expect(await kept(arcade)).toHaveText(["Outbreak", "mine"]);
  expect(page.url()).toMatch(/#\/gaia$/);
  await arcade.reload();
  await expect(await kept(arcade)).toHaveText(["Outbreak", "mine"]);
  await arcade.skip(60_000);
  expect(await kinds(arcade)).toContain("survivor");
});

test("a link that is cut, damaged or past a limit is refused, and the open world stays", async ({ arcade }) => {
  await arcade.open("gaia");
  await arcade.button("Worlds").click();
  const route = routeOf(await arcade.share("Share a link"));
  await load(arcade, "mine", POND, 2);
  const bomb = deflateSync(Buffer.alloc(20_000_000, " ")).toString("base64url");
  for (const [link, cause] of [
    [route.slice(0, -300), /cut short/],
    [`${route.slice(0, 900)}${route.slice(904)}`, /can't be read/],
    [`gaia?rules=1&world=${bomb}`, /unpacks to more than the limit of 2 MB/],
    [`gaia?rules=1&world=${bomb}${bomb}`, /past the limit of 30,000 characters/],
  ]) {
    await arcade.visit(link);
    await expect(arcade.alert).toHaveText(cause);
    expect((await arcade.state()).cols).toBe(2);
  }
});

test("a world that is too large for a link says so, and offers its file", async ({ arcade }) => {
  await arcade.open("gaia");
  const rules = "gaia rules 1\nkind ant\nacts every 1 to 99 s\nstarts on 50% of the cells\nwander\n";
  await load(arcade, "hill", `background grass 119 119\n${rules}`, 120);
  await arcade.button("Worlds").click();
  await arcade.button("Share this moment").click();
  await expect(arcade.text("too large for a link")).toBeVisible();
  expect((await arcade.download("Download it")).name).toBe("hill.quad.sav");
});
