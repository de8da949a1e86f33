// Starts Parlor and a browser for one test file.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import assert from "node:assert/strict";
import { chromium } from "playwright-core";

export const PARLOR = process.env.PARLOR ?? join(import.meta.dirname, "../../target/debug/parlor");
/** Mines at 0,0 and 2,1 of four columns and three rows. */
export const SMALL = "4x3:u804";

const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath });
after(() => browser.close());

/** A test with a server, a store and a page of its own. Any error on the page fails it. */
export function scenario(name, body, { options = [], ...settings } = {}) {
  test(name, async () => {
    const home = mkdtempSync(join(tmpdir(), "parlor-"));
    const env = { ...process.env, PARLOR_HOME: home };
    const server = spawn(PARLOR, ["web", "--no-open", ...options], { env, stdio: ["ignore", "pipe", "ignore"] });
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce", ...settings });
    try {
      const [address] = await once(createInterface(server.stdout), "line");
      const page = await context.newPage();
      const errors = [];
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (message) => message.text().includes("Content Security") && errors.push(message.text()));
      await page.goto(address);
      await body({ page, context, address, server, env });
      assert.deepEqual(errors, []);
    } finally {
      await context.close();
      server.kill();
      rmSync(home, { recursive: true, force: true });
    }
  });
}

export const cell = (page, row, col) => page.locator(`#cell-${row}-${col}`);
export const settled = (page) => page.waitForSelector('.play[data-working="false"]');
export const shows = (page, text) => page.getByText(text).first().waitFor();

export async function openId(page, address, id) {
  await page.goto(`${address}#id=${id}`);
  await page.waitForURL(/#\/play/);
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
