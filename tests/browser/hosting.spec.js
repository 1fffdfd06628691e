// Starting up, failing to, and staying current. Every test of every file runs under /a/b/, and under the page's CSP.
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "../support/arcade.js";

test("it starts when the wasm has the wrong type", async ({ arcade, site }) => {
  site.types = { ...site.types, ".wasm": "application/octet-stream" };
  await arcade.open("catan");
  expect((await arcade.state()).tiles).toHaveLength(19);
});

test("a built checkout runs from a static server at its root", async ({ arcade, site }) => {
  site.root = ".";
  await arcade.open("gaia");
  expect((await arcade.state()).cols).toBe(56);
});

test("the policy lets no inline script run", async ({ arcade, page, errors }) => {
  await arcade.open("");
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" })),
  );
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect.poll(() => errors.length).toBe(1);
  expect(errors.pop()).toContain("Content Security Policy");
});

test("a page that can't start says what to do", async ({ page, site, browser }) => {
  site.missing = /\.wasm$/;
  await page.goto(site.url);
  await expect(page.getByRole("alert").first()).toContainText("missing or damaged");
  await page.goto(pathToFileURL("dist/index.html").href);
  await expect(page.locator("#failure")).toContainText("make run");
  await expect(page.locator("#failure")).toHaveCSS("opacity", "1");
  const scriptless = await browser.newPage({ javaScriptEnabled: false });
  await scriptless.goto(site.url);
  await expect(scriptless.getByText("JavaScript and WebAssembly switched on")).toBeVisible();
  await scriptless.close();
});

test("a crash gives one message and a way to restart", async ({ arcade, page, errors }) => {
  await arcade.open("targets");
  // Thrown inside a call into the wasm, this unwinds through it just as a panic's trap does.
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.fillRect = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  for (const key of ["p", "ArrowLeft", "s"]) {
    await arcade.run(100);
    await page.keyboard.press(key);
    await arcade.screen.click();
  }
  await expect(arcade.alert).toHaveText(/has stopped/);
  expect(errors.splice(0)).toHaveLength(1);
  await Promise.all([page.waitForEvent("load"), arcade.button(/^Restart$/).click()]);
  await arcade.ready("targets");
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("it is installable, a new release replaces the old one whole, and it plays offline", async ({
    arcade,
    page,
    site,
  }, { outputDir }) => {
    const cached = () => page.evaluate(async () => (navigator.serviceWorker.controller ? await caches.keys() : []));
    const old = readdirSync("dist").find((name) => /^r[0-9a-f]+$/.test(name));
    site.headers = { "Cache-Control": "max-age=86400" };
    await arcade.open("");
    await expect.poll(cached).toEqual([expect.stringContaining(old)]);
    const { installabilityErrors } = await (await page.context().newCDPSession(page)).send(
      "Page.getInstallabilityErrors",
    );
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

    cpSync("dist", outputDir, { recursive: true });
    renameSync(`${outputDir}/${old}`, `${outputDir}/rnew`);
    for (const name of ["index.html", "sw.js", "manifest.webmanifest"]) {
      writeFileSync(`${outputDir}/${name}`, readFileSync(`dist/${name}`, "utf8").replaceAll(old, "rnew"));
    }
    site.root = outputDir;
    const requested = [];
    page.on("request", (request) => requested.push(request.url()));
    await arcade.reload();
    await expect.poll(cached).toEqual([expect.stringContaining("rnew")]);

    site.close();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await arcade.reload();
    for (const game of ["targets", "breakout", "catan", "gaia"]) await arcade.open(game);
    expect(requested.filter((url) => url.includes(old))).toEqual([]);
  });
});
