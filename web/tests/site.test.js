// What only the static site does: working offline, updating, and storing games in the browser.

import { gunzipSync } from "node:zlib";
import { EXPERT_LINK, SMALL_BOARD, expect, test } from "./support/fixtures.js";
import { launchChromiumWithProfile } from "./support/programs.js";
import {
  HOME_HEADING,
  button,
  cell,
  downloadWith,
  expectHome,
  expectText,
  goHome,
  link,
  openBoard,
  openFromHome,
  openLink,
  part,
  readBoard,
  resumeIfPaused,
  waitUntilIdle,
} from "./support/screens.js";
import {
  expectUpdatedVersion,
  prependToWorker,
  publishUpdate,
  waitForServiceWorker,
  waitForUpdate,
} from "./support/site-files.js";
import { SITE_IN_CHROMIUM, SITE_ONLY, SITE_SMOKE } from "./support/tags.js";

test(
  "after one visit, a game of expert goes on with no server",
  SITE_SMOKE,
  async ({ page, server }) => {
    await openLink(page, EXPERT_LINK);
    await cell(page, 8, 8).click();
    const before = await readBoard(page);
    await waitForServiceWorker(page);
    await server.stop();

    await page.reload();
    await resumeIfPaused(page);
    expect(await readBoard(page)).toEqual(before);
    await page.keyboard.press("o");
    await part(page, "certainMine").first().click();
    await button(page, "Review").click();
    await expect(button(page, /blunder/)).toBeVisible();
  },
);

test(
  "an update waits while a game is open, and then takes over whole",
  SITE_SMOKE,
  async ({ page, context, server }) => {
    await waitForServiceWorker(page);
    await openBoard(page, SMALL_BOARD);
    await cell(page, 0, 3).click();
    publishUpdate(server.siteFolder, HOME_HEADING, "A new heading");
    await waitForUpdate(page);

    // While the first tab is open, a second tab still gets the old version.
    const otherTab = await context.newPage();
    await otherTab.goto("./");
    await expectHome(otherTab);
    await otherTab.close();

    await resumeIfPaused(page);
    await cell(page, 1, 0).click();
    const before = await readBoard(page);
    await page.reload();
    await expectUpdatedVersion(page);
    await resumeIfPaused(page);
    expect(await readBoard(page)).toEqual(before);
    await goHome(page);
    await expectText(page, "A new heading");
  },
);

test(
  "a full quota is reported, and the moves are stored once there is room",
  SITE_IN_CHROMIUM,
  async ({ page, context, server }) => {
    const devtools = await context.newCDPSession(page);
    const { origin } = new URL(server.address);
    const setQuota = (quotaSize) =>
      devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
    await waitForServiceWorker(page);
    await openBoard(page, SMALL_BOARD);

    await setQuota(1);
    const warning = page.getByText("has no room to grow");
    // The browser has already reserved some room for the file, and the moves must use that up.
    for (let move = 0; move < 200 && (await warning.count()) === 0; move++) {
      await cell(page, 0, 0).click({ button: "right" });
    }
    await expect(warning).toBeVisible();
    await cell(page, 0, 3).click();
    const before = await readBoard(page);

    await setQuota(1e9);
    await expectText(page, "saved again");
    await page.reload();
    await resumeIfPaused(page);
    expect(await readBoard(page)).toEqual(before);
  },
);

/** The source of a function that fails with the named DOMException. */
const rejectingWith = (name) => `() => Promise.reject(new DOMException("", "${name}"))`;

test(
  "a window with no storage says so, and still plays",
  SITE_ONLY,
  async ({ freshPage: page, server }) => {
    // A private window of Firefox or Safari refuses in this way.
    prependToWorker(
      server.siteFolder,
      `navigator.storage.getDirectory = ${rejectingWith("SecurityError")}`,
    );
    await openBoard(page, SMALL_BOARD);
    await expectText(page, "This window cannot store games");
    await button(page, "Dismiss").click();
    await cell(page, 0, 0).click();
    await waitUntilIdle(page);
    await openFromHome(page, "Progress");
    await link(page, "Past games").click();
    await expect(link(page, /^Review: Mines, Lost/)).toBeVisible();
  },
);

test(
  "a store that cannot be opened says so, and the moves can still be exported",
  SITE_ONLY,
  async ({ freshPage: page, server }) => {
    prependToWorker(
      server.siteFolder,
      `FileSystemFileHandle.prototype.createSyncAccessHandle = ${rejectingWith("UnknownError")}`,
    );
    await openBoard(page, SMALL_BOARD);
    await cell(page, 0, 3).dispatchEvent("click");
    await expectText(page, "Games are not being saved: this browser's storage cannot be opened");
    await expect(page.getByText("another tab")).toHaveCount(0);

    await page.goto("#/settings");
    const file = await downloadWith(page, "Export");
    expect(gunzipSync(file).toString()).toMatch(/open.*row/);
    await expectText(page, "The export has only 1 game");
  },
);

test("the browser finds the site fit to install", SITE_IN_CHROMIUM, async ({ server }) => {
  // In the usual private context, Chromium may stop at the objection that the window is private.
  const context = await launchChromiumWithProfile(server.folder);
  try {
    const page = await context.newPage();
    await page.goto(server.address);
    await waitForServiceWorker(page);
    const devtools = await context.newCDPSession(page);
    const manifest = await devtools.send("Page.getAppManifest");
    expect(manifest.url).toBe(`${server.address}manifest.webmanifest`);
    expect(manifest.errors).toEqual([]);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    expect(installabilityErrors).toEqual([]);
  } finally {
    await context.close();
  }
});

test(
  "the browser is asked to keep the games at the first move, and not before",
  SITE_ONLY,
  async ({ freshPage: page }) => {
    await page.addInitScript(() => {
      globalThis.wasAsked = false;
      // Firefox also runs this script on the blank page, which has no storage.
      if (navigator.storage) navigator.storage.persist = async () => (globalThis.wasAsked = true);
    });
    const wasAsked = () => page.evaluate(() => globalThis.wasAsked);
    await openBoard(page, SMALL_BOARD);
    expect(await wasAsked()).toBe(false);
    await cell(page, 0, 3).click();
    await expect.poll(wasAsked).toBe(true);
  },
);

test.describe("on an iPhone", SITE_IN_CHROMIUM, () => {
  test.use({
    userAgent:
      "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1",
  });

  test("a few games lead to installing, and the installed copy takes them in", async ({
    page,
    freshPage: installedCopy,
  }) => {
    const warning = page.getByText("Safari deletes");
    await openBoard(page, SMALL_BOARD);
    for (let game = 0; game < 3; game++) {
      await page.keyboard.press("n");
      await waitUntilIdle(page);
      await expect(warning).toHaveCount(0);
      await cell(page, 0, 0).click();
      await expectText(page, "You lose.");
    }
    await expect(warning).toBeVisible();
    await link(page, "Keep my games").click();
    await expectText(page, "Add to Home Screen");
    const buffer = await downloadWith(page, "Export");

    await installedCopy.addInitScript(() => (navigator.standalone = true));
    await installedCopy.goto("./");
    const invitation = installedCopy.getByText("Did you play in Safari");
    await expect(invitation).toBeVisible();
    await installedCopy
      .getByLabel("Import")
      .setInputFiles({ name: "games.parlor", mimeType: "application/octet-stream", buffer });
    await expectText(installedCopy, "Added 3 games.");
    await expect(invitation).toHaveCount(0);
  });
});
