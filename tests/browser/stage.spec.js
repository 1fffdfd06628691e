// What is on the screen at each size: the field, its readouts, the thumb area and the tools.
import { expect, phone, test } from "../support/arcade.js";

const desktop = (width, height) => ({ viewport: { width, height } });
const sizeOf = ({ viewport }) => `${viewport.width} × ${viewport.height}`;

/** Whether the page is larger than its window, or hides a part of the layout by not scrolling. */
function overflows(page) {
  return page
    .locator("html, body, .full-screen-layout:visible")
    .evaluateAll((all) =>
      all.some(({ scrollWidth, scrollHeight }) => scrollWidth > innerWidth || scrollHeight > innerHeight),
    );
}

/** Runs in the page. Records each text that is drawn on the screen, with its size in CSS pixels. */
function recordCanvasText() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.written = new Map();
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    if (this.canvas.id === "screen") window.written.set(text, /([\d.]+)px/.exec(this.font)[1] / devicePixelRatio);
    fillText.call(this, text, ...rest);
  };
}

async function loseBreakout(arcade) {
  await arcade.page.keyboard.down("ArrowLeft");
  while ((await arcade.state()).phase !== "over") {
    await arcade.page.keyboard.press("Space");
    await arcade.skip(400);
  }
  await arcade.skip(800);
}

for (const device of [
  phone(320, 568),
  phone(360, 640),
  phone(390, 844),
  phone(568, 320),
  phone(844, 390),
  desktop(1440, 900),
  desktop(2560, 1300),
]) {
  test.describe(`at ${sizeOf(device)}`, () => {
    test.use(device);
    const { width, height } = device.viewport;

    test("an action game fills the screen, never scrolls, and has readouts that can be read", async ({
      arcade,
      page,
    }) => {
      for (const [route, key] of [
        ["targets", "p"],
        ["targets?mode=flick", "Space"],
        ["breakout", "Space"],
      ]) {
        await arcade.open(route);
        expect(await overflows(page), route).toBe(false);
        await page.keyboard.press(key);
        await arcade.nextFrame();
        await expect(arcade.screen, route).toBeInViewport({ ratio: 0.999 });
        const field = await arcade.screen.boundingBox();
        expect(Math.max(field.width / width, field.height / height), route).toBeGreaterThan(0.86);
        if (route.endsWith("flick") && height > width)
          expect(field.width * field.height).toBeGreaterThan(0.7 * width * height);

        await expect(page.locator(".menu:visible"), route).toHaveCount(0);
        const readouts = page.locator(".readouts :is(dt, dd):visible");
        const sizes = await readouts.evaluateAll((all) =>
          all.map((each) => Number.parseFloat(getComputedStyle(each).fontSize)),
        );
        expect(sizes.toSorted((a, b) => a - b)[0], route).toBeGreaterThanOrEqual(14);
        await expect(readouts.last(), route).toBeInViewport({ ratio: 0.99 });
        await expect(page.locator(".thumb-area [data-command]:visible"), route).toHaveCount(0);

        await arcade.button("Pause").click();
        await expect(arcade.button("Resume"), route).toBeInViewport({ ratio: 1 });
        await expect(arcade.button("Mute"), route).toBeVisible();
        expect(await overflows(page), route).toBe(false);
      }
    });

    test("Track's long scores have room", async ({ arcade, page }) => {
      await arcade.open("targets?mode=track&speed=0&seed=7&beat=28880");
      await page.keyboard.press("Space");
      await page.mouse.move(...(await arcade.at(0.5, 0.5)));
      await arcade.skip(12_000);
      await expect(page.locator(".score dd")).toHaveText("12.00 s");
      const isCramped = (all) => all.some(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth);
      expect(await page.locator(".readouts, .readouts dd").evaluateAll(isCramped)).toBe(false);
    });
  });
}

for (const device of [phone(320, 568), phone(568, 320)]) {
  test.describe(`at ${sizeOf(device)}`, () => {
    test.use(device);

    test("a challenge is played to its end in sight, in words that are large and suit touch", async ({
      arcade,
      page,
    }) => {
      await page.addInitScript(recordCanvasText);
      for (const mode of ["classic", "flick"]) {
        await arcade.open(`targets?seed=7&beat=9&mode=${mode}`);
        await arcade.button("Play").tap();
        if (mode === "classic") await expect(page.locator(".scroll-controls .arrows")).toBeInViewport({ ratio: 1 });
        await arcade.skip(31_200);
        await expect(page.locator(".callout:visible"), mode).toBeInViewport({ ratio: 1 });
        expect(await overflows(page), mode).toBe(false);
      }

      await arcade.open("breakout?seed=7&beat=90000");
      const pad = await page.locator("[data-pad]").boundingBox();
      expect(Math.min(pad.height, device.viewport.height - pad.y)).toBeGreaterThan(100);
      await expect(arcade.text(/90,000/)).toBeInViewport({ ratio: 1 });
      await loseBreakout(arcade);
      await expect(page.locator(".verdict:visible")).toBeInViewport({ ratio: 1 });
      await expect(arcade.button("Challenge a friend")).toBeInViewport({ ratio: 1 });
      expect(await overflows(page)).toBe(false);

      const written = new Map(await page.evaluate(() => [...window.written]));
      for (const text of ["Time: 19", "Score: 0", "Tap to start", "Tap to serve", "Tap to play again"])
        expect(written.get(text), text).toBeGreaterThanOrEqual(14);
      expect([...written.keys()].join()).not.toMatch(/click|press/i);
    });

    test("neither an old error nor the menu covers the ball", async ({ arcade, page }) => {
      await arcade.open("breakout?level=99");
      await expect(arcade.alert).not.toBeEmpty();
      await arcade.touch([await arcade.at(0.5, 0.2)]);
      await expect(arcade.alert).toBeEmpty();
      await arcade.button("Pause").tap();
      const [field, menu] = [await arcade.screen.boundingBox(), await page.locator(".menu").boundingBox()];
      expect(field.x + field.width <= menu.x || field.y + field.height <= menu.y).toBe(true);
    });
  });
}

test.describe("on a phone with a notch", () => {
  test.use(phone(844, 390));

  test("the field and the buttons keep clear of it", async ({ arcade, context, page }) => {
    const session = await context.newCDPSession(page);
    await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
    await arcade.open("breakout");
    const [field, menu] = [await arcade.screen.boundingBox(), await arcade.button("Menu").boundingBox()];
    expect(field.x).toBeGreaterThanOrEqual(47);
    expect(field.y + field.height).toBeLessThanOrEqual(390 - 21);
    expect(menu.x + menu.width).toBeLessThanOrEqual(844 - 47);
  });
});

for (const device of [phone(360, 553), phone(568, 320)]) {
  test.describe(`at ${sizeOf(device)}`, () => {
    test.use(device);

    test("the board and the world stay in sight while their tools are in use", async ({ arcade }) => {
      for (const [route, ...buttons] of [
        ["catan?seed=7", "Draft", "Settle", "My board", "wheat", "Numbers", "12"],
        ["gaia", "Build", "obstacle", "sand"],
      ]) {
        await arcade.open(route);
        for (const name of buttons) {
          await arcade.button(name).tap();
          await expect(arcade.screen, name).toBeInViewport({ ratio: 0.99 });
        }
      }
    });

    test("the words suit touch", async ({ arcade, page }) => {
      for (const route of ["", "targets", "targets?mode=track", "breakout", "catan", "gaia"]) {
        await arcade.open(route);
        if (route === "breakout") await arcade.button("Menu").tap();
        expect(await page.locator("main").innerText(), route).not.toMatch(/\b(click|mouse|wheel|press|hover|space)\b/i);
      }
    });
  });
}

/** Runs in the page. Counts the rows and columns of pixels that are darker than both neighbours along over a third of their length. */
function countSeams(canvas) {
  const { width, height } = canvas;
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
  const range = (length) => Array.from({ length }, (_, index) => index);
  const green = (pixel) => data[4 * pixel + 1];
  const count = (lines, length, across, along) => {
    const isDark = (pixel) => green(pixel) < Math.min(green(pixel - across), green(pixel + across)) - 12;
    return range(lines).filter(
      (line) => range(length).filter((step) => isDark(line * across + step * along)).length > length / 3,
    ).length;
  };
  return count(width, height, 1, width) + count(height, width, width, 1);
}

for (const ratio of [1.5, 2.625]) {
  test.describe(`at pixel ratio ${ratio}`, () => {
    test.use(phone(360, 640, ratio));

    test("Gaia's ground has no seams", async ({ arcade }) => {
      await arcade.open("gaia");
      for (let zoom = 0; zoom < 2; zoom++) {
        await arcade.nextFrame();
        expect(await arcade.screen.evaluate(countSeams)).toBe(0);
        await arcade.button("Zoom out").tap();
      }
    });
  });
}

test("Catan's table headers stand apart at 1280 px", async ({ arcade, page }) => {
  const narrowestGap = (cells) => {
    const boxes = cells.map((cell) => {
      const words = new Range();
      words.selectNodeContents(cell.querySelector("button") ?? cell);
      return words.getBoundingClientRect();
    });
    return Math.min(...boxes.slice(1).map((box, index) => box.left - boxes[index].right));
  };
  await arcade.open("catan?seed=7");
  await arcade.button("Details").click();
  expect(await page.locator(".spots thead th").evaluateAll(narrowestGap)).toBeGreaterThan(12);
});
