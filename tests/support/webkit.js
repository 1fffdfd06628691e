// Real WebKit, through the WebDriver of its GTK port. Playwright drives only its own build of WebKit.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { Builder } from "selenium-webdriver";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs `use` with a Selenium driver. @param {{driver: string, browser: string, display: string}} programs */
export async function withWebKit(programs, use) {
  const port = await freePort();
  const address = `http://127.0.0.1:${port}`;
  // A group of its own, so that the display and the browser end with it.
  const server = spawn(programs.display, ["-a", programs.driver, `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  try {
    await expect
      .poll(
        () =>
          fetch(`${address}/status`).then(
            ({ ok }) => ok,
            () => false,
          ),
        { timeout: 60_000 },
      )
      .toBe(true);
    const options = { binary: programs.browser, args: ["--automation"] };
    const capabilities = { browserName: "MiniBrowser", "webkitgtk:browserOptions": options };
    const driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    await use(driver).finally(() => driver.quit());
  } finally {
    process.kill(-server.pid);
  }
}
