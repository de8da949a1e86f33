// The site keeps its caches, locks and files apart from other sites of its origin, and takes over the
// games that the first release stored in one folder for the whole origin.

import { SMALL_BOARD, expect, test } from "./support/fixtures.js";
import {
  HOME_HEADING,
  clickCells,
  expectHeading,
  expectHome,
  expectText,
  goHome,
  waitUntilIdle,
} from "./support/screens.js";
import {
  addSite,
  expectUpdatedVersion,
  prependToWorker,
  publishUpdate,
  useSharedFolder,
  waitForServiceWorker,
  waitForUpdate,
} from "./support/site-files.js";
import { SITE_IN_CHROMIUM, SITE_ONLY, SITE_SMOKE } from "./support/tags.js";

/** Opens the site at `address` in a new tab of the browser that shows `page`. */
async function openTab(page, address) {
  const tab = await page.context().newPage();
  await tab.goto(address);
  await expectHome(tab);
  return tab;
}

async function winGame(tab) {
  // `openBoard` would lead to the test's main site, whichever site the tab shows.
  await goHome(tab);
  await tab.goto(new URL(`#id=${SMALL_BOARD}`, tab.url()).href);
  // The home screen has an idle board of its own, which would take the first click.
  await expectHeading(tab, "4x3");
  await waitUntilIdle(tab);
  await clickCells(tab, "0,3 1,0 2,0");
  await expectText(tab, "You win!");
}

/** Loads the site afresh, and checks how many games its store has. */
async function expectWins(tab, count) {
  await tab.goto(new URL("#/statistics", tab.url()).href);
  await tab.reload();
  await expectText(tab, `${count} of ${count}`);
}

/** The names in the root of the origin's private file system. */
const listFolders = (page) =>
  page.evaluate(async () => {
    const root = await navigator.storage.getDirectory();
    return (await Array.fromAsync(root.keys())).sort();
  });

const OWN_FOLDER = "parlor-%2Fsome%2Fpath%2F";

test("two copies of the site keep their own games", SITE_SMOKE, async ({ page, server }) => {
  const neighbour = await openTab(page, addSite(server, "neighbour/").address);
  await winGame(page);
  await winGame(neighbour);
  await winGame(neighbour);
  await expectWins(page, 1);
  await expectWins(neighbour, 2);

  // Both tabs have their files open at once, so neither waits for the other.
  const { held } = await page.evaluate(() => navigator.locks.query());
  expect(new Set(held.map(({ name }) => name)).size).toBe(2);
});

test("the site has one store, with or without index.html", SITE_ONLY, async ({ page }) => {
  await winGame(page);
  await expectWins(await openTab(page, "index.html"), 1);
  // A release that changed this name would lose every player's games.
  expect(await listFolders(page)).toEqual([OWN_FOLDER]);
});

test("another site's cache never answers", SITE_SMOKE, async ({ freshPage: page, server }) => {
  await page.goto(addSite(server, "neighbour/").address);
  await page.evaluate(async (address) => {
    const cache = await caches.open("another site");
    await cache.put(`${address}index.html`, new Response("The wrong page"));
  }, server.address);

  await page.goto("./");
  await waitForServiceWorker(page);
  await page.reload();
  await expectHome(page);
});

test(
  "the site works offline again after another site deletes its cache",
  SITE_ONLY,
  async ({ page, server }) => {
    await waitForServiceWorker(page);
    await page.evaluate(async () => {
      for (const name of await caches.keys()) await caches.delete(name);
    });
    await page.reload();
    await expect
      .poll(() => page.evaluate(() => caches.match("index.html").then(Boolean)))
      .toBe(true);
    await server.stop();
    await page.reload();
    await expectHome(page);
  },
);

test(
  "a tab of a site in a lower folder does not hold back an update",
  SITE_ONLY,
  async ({ page, server }) => {
    await waitForServiceWorker(page);
    await openTab(page, addSite(server, "neighbour/").address);
    publishUpdate(server.siteFolder, HOME_HEADING, "A new heading");
    await waitForUpdate(page);
    await page.reload();
    await expectUpdatedVersion(page);
  },
);

test.describe("with games in the first release's shared folder", () => {
  /** Wins a game in a copy of the site that uses the shared folder, and leaves its tab open. */
  async function winInOldTab(page, server) {
    const oldSite = addSite(server, "old/");
    useSharedFolder(oldSite.folder);
    await page.goto(oldSite.address);
    await winGame(page);
    expect(await listFolders(page)).toEqual(["parlor"]);
  }

  test(
    "every copy of the site gets them, even from an open tab, and then goes its own way",
    SITE_SMOKE,
    async ({ freshPage: oldTab, server }) => {
      const neighbourAddress = addSite(server, "neighbour/").address;
      await winInOldTab(oldTab, server);

      const page = await openTab(oldTab, "./");
      await winGame(page);
      await expectWins(await openTab(page, neighbourAddress), 1);
      await expectWins(oldTab, 1);
      await expectWins(page, 2);
    },
  );

  test(
    "a copy that was cut short is made again",
    SITE_ONLY,
    async ({ freshPage: oldTab, server }) => {
      await winInOldTab(oldTab, server);
      // The worker writes half of the first file, and then waits for ever to read the next one.
      const restore = prependToWorker(
        server.siteFolder,
        `const { write } = FileSystemSyncAccessHandle.prototype;
      FileSystemSyncAccessHandle.prototype.write = function (bytes, options) {
        write.call(this, bytes.subarray(0, bytes.length / 2), options);
        FileSystemFileHandle.prototype.getFile = () => new Promise(() => {});
        return bytes.length;
      }`,
      );
      const interrupted = await openTab(oldTab, "./");
      await expect.poll(() => listFolders(oldTab)).toContain(OWN_FOLDER);
      await interrupted.close();
      restore();

      await expectWins(await openTab(oldTab, "./"), 1);
      expect(await listFolders(oldTab)).toEqual(["parlor", OWN_FOLDER]);
    },
  );

  test(
    "they open with a full quota, and are copied once there is room and no tab uses them",
    SITE_IN_CHROMIUM,
    async ({ freshPage: oldTab, server }) => {
      await winInOldTab(oldTab, server);
      const devtools = await oldTab.context().newCDPSession(oldTab);
      const { origin } = new URL(server.address);
      const setQuota = (quotaSize) =>
        devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });

      await setQuota(1);
      const firstTab = await openTab(oldTab, "./");
      await expectWins(firstTab, 1);

      await setQuota(1e9);
      const secondTab = await openTab(oldTab, "./");
      await winGame(secondTab);
      await winGame(firstTab);
      expect(await listFolders(oldTab)).not.toContain(OWN_FOLDER);

      await secondTab.close();
      await expectWins(firstTab, 3);
      // The tab that was reloaded may have held its lock for a moment longer.
      await expectWins(firstTab, 3);
      expect(await listFolders(oldTab)).toEqual(["parlor", OWN_FOLDER]);
    },
  );
});
