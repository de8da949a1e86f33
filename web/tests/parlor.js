// What the tests share.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchBrowser, startServer } from "./programs.js";

/** Mines at 0,0 and 2,1 of four columns and three rows. */
export const SMALL = "4x3:u804";

/** A test that needs a proved mine must fix its seed: one first click in thirty proves none. */
export const EXPERT = "game=mines&level=expert&seed=1";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

const BROWSERS = process.env.BROWSERS?.split(",") ?? ["chromium", "firefox"];
const TRANSPORTS = process.env.TRANSPORTS?.split(",") ?? ["server", "site"];

/** Only a test that is failing waits this long. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 30_000);

/** What Firefox says of a request that was under way when its page was left. */
const CUT_SHORT = /A ServiceWorker intercepted the request and encountered an unexpected error/;

const browsers = {};
after(() => Promise.all(Object.values(browsers).map((browser) => browser.close())));

/**
 * A test with a server, a store and a page of its own, in each browser and on each transport, or
 * `only` those named. Any error on the page, and any request to somebody else, fails it.
 */
export function scenario(name, body, { only = [], ...settings } = {}) {
  const pairs = BROWSERS.flatMap((browser) => TRANSPORTS.map((transport) => [browser, transport]));
  for (const [browser, transport] of pairs.filter((pair) =>
    only.every((word) => pair.includes(word)),
  )) {
    test(`${name} (${browser}, ${transport})`, async () => {
      browsers[browser] ??= await launchBrowser(browser);
      const server = await startServer(transport);
      const context = await browsers[browser].newContext({
        viewport: { width: 1280, height: 800 },
        reducedMotion: "reduce",
        ...settings,
      });
      try {
        context.setDefaultTimeout(PATIENCE_MS);
        const errors = [];
        context.on(
          "weberror",
          (error) => CUT_SHORT.test(error.error().message) || errors.push(error.error().message),
        );
        context.on(
          "console",
          (message) => /Content.Security/.test(message.text()) && errors.push(message.text()),
        );
        context.on(
          "request",
          (request) =>
            /^http/.test(request.url()) &&
            !request.url().startsWith(server.address) &&
            errors.push(request.url()),
        );
        const page = await context.newPage();
        await page.goto(server.address);
        await shows(page, "Pull up a chair");
        await body({ page, context, ...server });
        assert.deepEqual(errors, []);
      } finally {
        await context.close();
        await server.stop();
      }
    });
  }
}

export const cell = (page, row, col) => page.locator(`#cell-${row}-${col}`);
export const settled = (page) => page.waitForSelector('.play[data-working="false"]');
export const shows = (page, text) => page.getByText(text).first().waitFor();

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** Follows a link to a board, and waits until that board has taken the place of any other. */
export async function openLink(page, address, link) {
  await page.evaluate(() => document.querySelector(".play")?.remove());
  await page.goto(`${address}#${link}`);
  await settled(page);
}

export const openId = (page, address, id) => openLink(page, address, `id=${id}`);

/** Follows a link of the home page. */
export async function fromHome(page, name) {
  await page.getByRole("link", { name: /^(Parlor|All games)$/ }).click();
  await page.getByRole("main").getByRole("link", { name }).click();
}

export async function choose(page, settings) {
  await page.getByRole("link", { name: "Settings" }).click();
  for (const [label, name] of Object.entries(settings)) {
    await page
      .getByRole("radiogroup", { name: label })
      .getByRole("radio", { name, exact: true })
      .check();
  }
}

/** Shows a board that a reload has left paused. */
export async function resume(page) {
  await settled(page);
  if (await button(page, "Resume").count()) await page.keyboard.press("p");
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
  return page.$$eval('[role="row"]', (rows) =>
    rows.map((row) => [...row.children].map((cell) => cell.ariaLabel.split(": ")[1]).join("|")),
  );
}

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The file that `act` hands to the browser. Playwright is not told of Firefox's downloads. */
export async function downloaded(page, act) {
  await page.evaluate(() => {
    const create = URL.createObjectURL;
    globalThis.handed = new Promise(
      (resolve) => (URL.createObjectURL = (blob) => (resolve(blob), create(blob))),
    );
  });
  await act();
  return Buffer.from(
    await page.evaluate(async () => [
      ...new Uint8Array(await (await globalThis.handed).arrayBuffer()),
    ]),
  );
}
