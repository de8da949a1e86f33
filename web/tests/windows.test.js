// The clock stops when the player goes to another tab or window.

import { chromium } from "@playwright/test";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { SMALL_BOARD, expect, runsOn, test } from "./support/fixtures.js";
import { browserOptions } from "./support/programs.js";
import {
  button,
  cell,
  expectText,
  openBoard,
  readBoard,
  readClock,
  waitUntilIdle,
} from "./support/screens.js";

/**
 * A browser that Playwright launches tells every tab that it is on show. This one is only connected
 * to, so its tabs are hidden as a player's are.
 */
async function startPlainChromium(folder) {
  const options = [
    "--headless",
    "--remote-debugging-port=0",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ];
  options.push(`--user-data-dir=${join(folder, "profile")}`);
  // Chromium's sandbox does not work for root.
  if (process.getuid?.() === 0) options.push("--no-sandbox");
  const program = spawn(browserOptions("chromium").executablePath, options, {
    stdio: ["ignore", "ignore", "pipe"],
  });
  for await (const line of createInterface(program.stderr)) {
    const [address] = /ws:\S+/.exec(line) ?? [];
    if (!address) continue;
    const browser = await chromium.connectOverCDP(address, { noDefaults: true });
    const stop = async () => {
      const devtools = await browser.newBrowserCDPSession();
      await Promise.all([once(program, "exit"), devtools.send("Browser.close").catch(() => {})]);
    };
    return { context: browser.contexts()[0], stop };
  }
  throw new Error("Chromium ended before it printed its address.");
}

test(
  "a real switch to another tab pauses the game until the player resumes it",
  runsOn({ browser: "chromium" }),
  async ({ server }) => {
    const { context, stop } = await startPlainChromium(server.folder);
    try {
      const page = await context.newPage();
      await page.goto(`${server.address}#id=${SMALL_BOARD}`);
      await cell(page, 0, 3).click();
      await waitUntilIdle(page);

      await (await context.newPage()).bringToFront();
      await expect.poll(() => page.evaluate(() => document.hidden)).toBe(true);
      await page.waitForTimeout(3000);
      await page.bringToFront();
      await expectText(page, "Paused.");
      expect(await readClock(page)).toBeLessThan(3);
      await button(page, "Resume").click();
      expect((await readBoard(page))[0]).toBe("covered|1|0|0");
    } finally {
      await stop();
    }
  },
);

test("the game pauses when its window loses the focus, and is still visible", async ({ page }) => {
  await openBoard(page, SMALL_BOARD);
  await cell(page, 0, 3).click();
  await waitUntilIdle(page);
  // A headless browser has no other window to give the focus to, so the test sends the event.
  await page.evaluate(() => dispatchEvent(new FocusEvent("blur")));
  await expectText(page, "Paused.");
  expect((await readBoard(page))[0]).toBe("covered|covered|covered|covered");
});
