// What only the static site does.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import {
  EXPERT,
  SMALL,
  board,
  button,
  cell,
  downloaded,
  fromHome,
  openId,
  openLink,
  resume,
  scenario,
  settled,
  shows,
} from "./parlor.js";

const SITE = { only: ["site"] };
const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

scenario(
  "after one visit, a game of expert goes on with no server",
  async ({ page, address, kill }) => {
    await openLink(page, address, EXPERT);
    await cell(page, 8, 8).click();
    const before = await board(page);
    await installed(page);
    await kill();
    await page.reload();
    await resume(page);
    assert.deepEqual(await board(page), before);
    await page.keyboard.press("o");
    await page.locator('[data-risk="100"]').first().click();
    await button(page, "Review").click();
    await shows(page, "blunder");
  },
  SITE,
);

/** Makes the served files those of a later version, with other words on the menu. */
function publishUpdate(site) {
  const old = readdirSync(site).find((name) => name.startsWith("v-"));
  const hash = (text) => createHash("sha256").update(text).digest("base64");
  let worker = readFileSync(join(site, "service-worker.js"), "utf8").replaceAll(old, "v-next");
  renameSync(join(site, old), join(site, "v-next"));
  for (const [file, from, to] of [
    ["index.html", old, "v-next"],
    ["v-next/js/menu.js", "Pull up a chair", "A new chair"],
  ]) {
    const before = readFileSync(join(site, file), "utf8");
    writeFileSync(join(site, file), before.replaceAll(from, to));
    worker = worker.replace(hash(before), hash(before.replaceAll(from, to)));
  }
  writeFileSync(join(site, "service-worker.js"), worker);
}

scenario(
  "an update waits while a game is open, and then takes over whole",
  async ({ page, context, address, site }) => {
    await installed(page);
    await openId(page, address, SMALL);
    await cell(page, 0, 3).click();
    // The host tells a changed file by its time, in whole seconds.
    await page.waitForTimeout(1100);
    publishUpdate(site);
    await page.evaluate(async () => {
      const registration = await (await navigator.serviceWorker.getRegistration()).update();
      while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 20));
    });
    const other = await context.newPage();
    await other.goto(address);
    await shows(other, "Pull up a chair");
    await other.close();
    await resume(page);
    await cell(page, 1, 0).click();
    const before = await board(page);
    await page.reload();
    await page.waitForSelector('script[src^="v-next"]', { state: "attached" });
    await resume(page);
    assert.deepEqual(await board(page), before);
    await page.getByRole("link", { name: "Parlor" }).click();
    await shows(page, "A new chair");
  },
  SITE,
);

scenario(
  "a full quota is reported, and the moves are stored once there is room",
  async ({ page, context, address }) => {
    const browser = await context.newCDPSession(page);
    const setQuota = (quotaSize) =>
      browser.send("Storage.overrideQuotaForOrigin", {
        origin: new URL(address).origin,
        quotaSize,
      });
    await installed(page);
    await openId(page, address, SMALL);
    await setQuota(1);
    const warning = page.getByText("has no room to grow");
    // The browser has promised the file some room already.
    for (let flags = 0; flags < 200 && !(await warning.count()); flags++)
      await cell(page, 0, 0).evaluate((cell) => {
        const { x, y } = cell.getBoundingClientRect();
        cell.dispatchEvent(
          new MouseEvent("mousedown", { bubbles: true, button: 2, clientX: x + 5, clientY: y + 5 }),
        );
      });
    await warning.waitFor();
    await cell(page, 0, 3).click();
    const before = await board(page);
    await setQuota(1e9);
    await shows(page, "saved again");
    await page.reload();
    await resume(page);
    assert.deepEqual(await board(page), before);
  },
  { only: ["site", "chromium"] },
);

scenario(
  "a window with no storage says so, and still plays",
  async ({ context, address, site }) => {
    const worker = join(
      site,
      readdirSync(site).find((name) => name.startsWith("v-")),
      "js/app-worker.js",
    );
    // This is how a private window of Firefox or Safari refuses.
    writeFileSync(
      worker,
      `navigator.storage.getDirectory = () => Promise.reject(new DOMException("", "SecurityError"));\n${readFileSync(worker)}`,
    );
    const fresh = await context.browser().newContext();
    const page = await fresh.newPage();
    await page.goto(`${address}#id=${SMALL}`);
    await shows(page, "This window cannot store games");
    await button(page, "Dismiss").click();
    await cell(page, 0, 0).click();
    await settled(page);
    await fromHome(page, "Progress");
    await button(page, "Past games").click();
    await shows(page, "Lost after");
    await fresh.close();
  },
  SITE,
);

scenario(
  "the browser finds it fit to install",
  async ({ page, context }) => {
    await installed(page);
    const browser = await context.newCDPSession(page);
    const [{ errors }, { installabilityErrors }] = [
      await browser.send("Page.getAppManifest"),
      await browser.send("Page.getInstallabilityErrors"),
    ];
    assert.deepEqual(
      [...errors, ...installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")],
      [],
    );
  },
  { only: ["site", "chromium"] },
);

scenario(
  "a store that cannot be opened says so, and the moves can still be exported",
  async ({ context, address, site }) => {
    const worker = join(
      site,
      readdirSync(site).find((name) => name.startsWith("v-")),
      "js/app-worker.js",
    );
    writeFileSync(
      worker,
      `FileSystemFileHandle.prototype.createSyncAccessHandle = () => Promise.reject(new DOMException("", "UnknownError"));\n${readFileSync(worker)}`,
    );
    const fresh = await context.browser().newContext();
    const page = await fresh.newPage();
    await page.goto(`${address}#id=${SMALL}`);
    await settled(page);
    await cell(page, 0, 3).dispatchEvent("click");
    await shows(page, "Games are not being saved: this browser's storage cannot be opened");
    assert.equal(await page.getByText("another tab").count(), 0);
    await page.evaluate(() => (location.hash = "#/settings"));
    const file = await downloaded(page, () => button(page, "Export").dispatchEvent("click"));
    assert.match(String(gunzipSync(file)), /open.*row/);
    await shows(page, "The export has only 1 game");
    await fresh.close();
  },
  SITE,
);

scenario(
  "the browser is asked to keep the games at the first move, and not before",
  async ({ page, address }) => {
    await page.evaluate(
      () => (navigator.storage.persist = async () => (globalThis.wasAsked = true)),
    );
    await openId(page, address, SMALL);
    assert.equal(await page.evaluate(() => globalThis.wasAsked), undefined);
    await cell(page, 0, 3).click();
    await page.waitForFunction(() => globalThis.wasAsked);
  },
  SITE,
);

const IPHONE =
  "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1";

scenario(
  "on an iPhone, a few games lead to installing, and the installed copy takes them in",
  async ({ page, context, address }) => {
    await openId(page, address, SMALL);
    for (let game = 0; game < 3; game++) {
      assert.equal(await page.getByText("Safari deletes").count(), 0);
      await page.keyboard.press("n");
      await cell(page, 0, 0).click();
      await shows(page, "You lose.");
    }
    await page.getByRole("link", { name: "Keep my games" }).click();
    await shows(page, "Add to Home Screen");
    const buffer = await downloaded(page, () => button(page, "Export").click());

    const homeScreen = await context.browser().newContext({ userAgent: IPHONE });
    await homeScreen.addInitScript(() => (navigator.standalone = true));
    const installed = await homeScreen.newPage();
    await installed.goto(address);
    await installed
      .getByLabel("Import")
      .setInputFiles({ name: "games.parlor", mimeType: "application/octet-stream", buffer });
    await shows(installed, "Added 3 games.");
    await installed.getByText("Did you play in Safari").waitFor({ state: "detached" });
    await homeScreen.close();
  },
  { only: ["site", "chromium"], userAgent: IPHONE },
);
