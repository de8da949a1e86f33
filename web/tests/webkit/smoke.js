// Plays a game in WebKit, the engine of Safari, on the site and on `parlor web`.
// `npm run test:webkit` runs this file, and leaves its screenshots in target/webkit.

import { expect } from "@playwright/test";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { SMALL_BOARD } from "../support/fixtures.js";
import { TRANSPORTS, startServer } from "../support/programs.js";
import { PATIENCE, startWebKit } from "./driver.js";

const SCREENSHOTS = join(import.meta.dirname, "../../../target/webkit");

const WON_BOARD = "flagged mine|1|0|0|2|2|1|0|1|flagged mine|1|0";

/** Runs in the page, and returns what the cells' labels say, in reading order. */
function readCells() {
  const cells = [...document.querySelectorAll('[role="grid"] [id^="cell-"]')];
  return cells.map((cell) => cell.ariaLabel.split(": ")[1]).join("|");
}

/** Runs in the page, and returns the named colours of the theme that the browser cannot use. */
function findBrokenColours(names) {
  const theme = getComputedStyle(document.documentElement);
  return names.filter((name) => !CSS.supports("color", theme.getPropertyValue(name)));
}

const expectCells = (browser, cells) =>
  expect.poll(() => browser.evaluate(readCells), PATIENCE).toBe(cells);

async function winGame(browser, address) {
  // A link that differed only after the "#" would not load the page again.
  await browser.goto("about:blank");
  await browser.goto(`${address}#id=${SMALL_BOARD}`);
  await expectCells(browser, Array(12).fill("covered").join("|"));
  for (const cell of ["0-3", "1-0", "2-0"]) await browser.click(`#cell-${cell}`);
  await expectCells(browser, WON_BOARD);
}

for (const transport of TRANSPORTS) {
  test(`WebKit wins a game on the ${transport}, and another after a reload`, async (context) => {
    const server = await startServer(transport);
    context.after(server.remove);
    const browser = await startWebKit();
    context.after(browser.close);
    await browser.resize(1280, 800);

    await winGame(browser, server.address);
    mkdirSync(SCREENSHOTS, { recursive: true });
    writeFileSync(join(SCREENSHOTS, `${transport}.png`), await browser.screenshot());
    const colours = ["--page", "--ink", "--accent", "--raised", "--sunken", "--n1"];
    expect(await browser.evaluate(findBrokenColours, colours)).toEqual([]);

    if (transport === "site") {
      // WebKitGTK cannot store the site's games, but it does have a service worker.
      const isInstalled = () => browser.evaluate(() => Boolean(navigator.serviceWorker.controller));
      await expect.poll(isInstalled, PATIENCE).toBe(true);
      await server.stop();
      await browser.reload();
    } else {
      await browser.reload();
      await expectCells(browser, WON_BOARD);
    }
    await winGame(browser, server.address);
  });
}
