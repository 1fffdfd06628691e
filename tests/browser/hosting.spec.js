// Starting up, failing to start, and updating. The tests of every file have the site under /a/b/, and the page's CSP.

import { hash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { relative } from "node:path";
import { pathToFileURL } from "node:url";
import { Arcade, expect, test } from "../support/arcade.js";

test("it starts when the wasm has the wrong type", async ({ arcade, site }) => {
  site.types = { ...site.types, ".wasm": "application/octet-stream" };
  await arcade.open("catan");
  expect((await arcade.state()).tiles).toHaveLength(19);
});

test("a built checkout, served from its root, loads the same files as dist/", async ({ browser, site }) => {
  const filesLoadedFrom = async (root, folder) => {
    Object.assign(site, { root, served: [] });
    // Each visit has its own storage, as what is stored changes what the front page loads.
    const arcade = new Arcade(await browser.newPage({ serviceWorkers: "block" }), site);
    await arcade.page.clock.pauseAt("2030-01-01");
    for (const route of ["", "daily", "breakout", "catan", "gaia"]) await arcade.open(route);
    expect((await arcade.state()).cols).toBe(56);
    await arcade.page.close();
    const code = site.served.filter((path) => path.startsWith(folder) && /\.(css|html|js|wasm)$/.test(path));
    return Object.fromEntries(code.map((path) => [relative(folder, path), hash("sha256", readFileSync(path))]));
  };
  const checkout = await filesLoadedFrom(".", "build");
  expect(Object.keys(checkout)).toContain("www/games/breakout/panel.css");
  expect(checkout).toEqual(await filesLoadedFrom("dist", `dist/${RELEASE}`));
});

test("the content security policy lets no inline script run", async ({ arcade, page, errors }) => {
  await arcade.open("");
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" })),
  );
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect.poll(() => errors.length).toBe(1);
  expect(errors.pop()).toContain("Content Security Policy");
});

test("a page that can't start says what to do", async ({ page, site, browser }) => {
  const wasmless = await browser.newPage();
  await wasmless.addInitScript(() => delete window.WebAssembly);
  await wasmless.goto(site.url);
  await expect(wasmless.getByRole("alert").first()).toContainText("WebAssembly is switched off");
  await wasmless.close();
  await page.goto(pathToFileURL("dist/index.html").href);
  await expect(page.locator("#failure")).toContainText("make run");
  await expect(page.locator("#failure")).toHaveCSS("opacity", "1");
  const scriptless = await browser.newPage({ javaScriptEnabled: false });
  await scriptless.goto(site.url);
  await expect(scriptless.getByText("JavaScript and WebAssembly switched on")).toBeVisible();
  await scriptless.close();
});

const RELEASE = readdirSync("dist").find((name) => /^r[0-9a-f]+$/.test(name));

/** Serves a copy of the site whose release is named `rnew`. The old release's folder is no longer served. */
function publishAnother(site, folder) {
  cpSync("dist", folder, { recursive: true });
  renameSync(`${folder}/${RELEASE}`, `${folder}/rnew`);
  for (const name of ["index.html", "sw.js", "manifest.webmanifest"]) {
    writeFileSync(`${folder}/${name}`, readFileSync(`dist/${name}`, "utf8").replaceAll(RELEASE, "rnew"));
  }
  site.root = folder;
}

function recordRequests(page) {
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  return requested;
}

test("a tab whose release is gone takes nothing from the new one until it is reloaded", async ({
  arcade,
  page,
  site,
  errors,
}, { outputDir }) => {
  await arcade.open("targets");
  publishAnother(site, outputDir);
  const requested = recordRequests(page);
  await arcade.visit("catan");
  await expect(arcade.alert).toHaveText(/Catan couldn't be loaded.*may have been updated/);
  expect(requested.filter((url) => url.includes("rnew"))).toEqual([]);
  await Promise.all([page.waitForEvent("load"), arcade.button("Reload the page").click()]);
  await arcade.ready("catan");
  await expect(page.locator("meta[name=release]")).toHaveAttribute("content", "rnew");
  expect(errors.splice(0).filter((error) => !error.includes("404"))).toEqual([]);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });
  const cached = (page) => page.evaluate(async () => (navigator.serviceWorker.controller ? await caches.keys() : []));
  const releases = (...names) => names.map((name) => expect.stringContaining(name));

  test("one visit to the front page makes it installable, and all of it work offline", async ({
    arcade,
    page,
    site,
  }) => {
    await arcade.open("");
    await expect.poll(() => cached(page)).toEqual(releases(RELEASE));
    const session = await page.context().newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

    site.close();
    await session.send("Network.clearBrowserCache");
    await arcade.reload();
    for (const game of ["targets", "breakout", "catan", "gaia"]) await arcade.open(game);
    await arcade.upload("levels", readFileSync("assets/campaign.levels"));
    await arcade.ready("breakout");
  });

  test("where the server accepts but never answers, the cached site opens", async ({ arcade, page, site }) => {
    await arcade.open("");
    await expect.poll(() => cached(page)).toEqual(releases(RELEASE));
    site.delay = () => new Promise(() => {});
    await arcade.reload();
    await arcade.open("catan");
  });

  for (const [from, to] of [
    ["/", "/index.html"],
    ["/index.html", "/"],
  ]) {
    test(`behind a host that redirects ${from} to ${to}, both open when it is up, silent or gone`, async ({
      arcade,
      page,
      site,
    }) => {
      Object.assign(site, { redirects: { [from]: to }, gzip: true });
      await arcade.open("");
      await expect.poll(() => cached(page)).toEqual(releases(RELEASE));
      const fallSilent = () => Object.assign(site, { delay: () => new Promise(() => {}) });
      for (const changeHost of [() => {}, fallSilent, site.close]) {
        changeHost();
        for (const file of ["", "index.html"]) {
          await page.goto("about:blank");
          await page.goto(`${site.url}${file}#/targets`);
          await arcade.ready("targets");
        }
      }
    });
  }

  test("where the host no longer has the site, the cached site opens", async ({ arcade, page, site, errors }) => {
    await arcade.open("");
    await expect.poll(() => cached(page)).toEqual(releases(RELEASE));
    site.missing = /./;
    await arcade.reload();
    await arcade.open("catan");
    expect((await page.goto(`${site.url}other.html`)).status()).toBe(404);
    expect(errors.splice(0).filter((error) => !error.includes("404"))).toEqual([]);
  });

  test("an old tab goes on with its own release beside a new one, which replaces it once it has closed", async ({
    arcade,
    page,
    site,
    context,
  }, { outputDir }) => {
    site.headers = { "Cache-Control": "max-age=86400" };
    await arcade.open("targets");
    await expect.poll(() => cached(page)).toEqual(releases(RELEASE));
    const takenOver = page.evaluate(
      () => new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", () => resolve())),
    );
    publishAnother(site, outputDir);
    const newer = new Arcade(await context.newPage(), site);
    const byOld = recordRequests(page);
    await newer.open("gaia");
    await takenOver;
    // Where the server was slow, the first load was still of the cached release.
    const byNew = recordRequests(newer.page);
    await newer.reload();

    site.close();
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    await arcade.open("catan");
    await newer.open("catan");
    expect(await cached(page)).toEqual(releases(RELEASE, "rnew"));
    expect(byOld.filter((url) => url.includes("rnew"))).toEqual([]);
    expect(byNew.filter((url) => url.includes(RELEASE))).toEqual([]);

    await page.close();
    await expect.poll(() => newer.reload().then(() => cached(newer.page))).toEqual(releases("rnew"));
    await newer.open("breakout");
  });
});
