// What the tests share.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchBrowser, startServer } from "./programs.js";

/** Mines at 0,0 and 2,1 of four columns and three rows. */
export const SMALL = "4x3:u804";

const browser = await launchBrowser();
after(() => browser.close());

/** A test with a server, a store and a page of its own. Any error on the page fails it. */
export function scenario(name, body, { options = [], ...settings } = {}) {
  test(name, async () => {
    const { address, server, env, stop } = await startServer(options);
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce", ...settings });
    try {
      const page = await context.newPage();
      const errors = [];
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (message) => message.text().includes("Content Security") && errors.push(message.text()));
      await page.goto(address);
      await body({ page, context, address, server, env });
      assert.deepEqual(errors, []);
    } finally {
      await context.close();
      stop();
    }
  });
}

export const cell = (page, row, col) => page.locator(`#cell-${row}-${col}`);
export const settled = (page) => page.waitForSelector('.play[data-working="false"]');
export const shows = (page, text) => page.getByText(text).first().waitFor();

export async function openId(page, address, id) {
  await page.goto(`${address}#id=${id}`);
  await page.waitForURL(/#\/game/);
  await settled(page);
}

export async function start(page, game, choices = []) {
  const form = page.getByRole("form", { name: game, exact: true });
  for (const name of choices) await form.getByRole("radio", { name, exact: true }).check();
  await form.getByRole("button").click();
  await settled(page);
}

/** What a screen reader is told of each cell, a row a string. */
export async function board(page) {
  await settled(page);
  return page.$$eval('[role="row"]', (rows) => rows.map((row) => [...row.children].map((cell) => cell.ariaLabel.split(": ")[1]).join("|")));
}

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}
