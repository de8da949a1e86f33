// Following a background job. Only `parlor web` serves the page's modules one by one.

import { expect, runsOn, test } from "./support/fixtures.js";

test.describe("a connection", runsOn({ browser: "chromium", transport: "server" }), () => {
  /** The waits that the page has asked the server for, and that the test has yet to end. */
  let waits;
  const endWait = (index) => waits[index].fulfill({ json: null });
  const refreshes = (page) => page.evaluate(() => globalThis.refreshes);
  const follow = (page, job) => page.evaluate((job) => globalThis.follow(job), job);

  test.beforeEach(async ({ page }) => {
    waits = [];
    await page.route("**/internal/wait/*", (route) => waits.push(route));
    await page.evaluate(async () => {
      const { Connection } = await import(new URL("js/connection.js", location.href));
      globalThis.refreshes = 0;
      const connection = new Connection({ status: null, screen: null });
      connection.refresh = () => globalThis.refreshes++;
      // Opening takes in the connection's status as if a reply had brought it.
      globalThis.follow = (job) => {
        connection.status = { id: 1, job, is_waiting: false, changes_in: null };
        return connection.open();
      };
    });
  });

  test("waits again for a job that outlasts the server's longest wait", async ({ page }) => {
    for (const round of [1, 2]) {
      await follow(page, 7);
      await expect.poll(() => waits.length).toBe(round);
      await endWait(round - 1);
      await expect.poll(() => refreshes(page)).toBe(round);
    }
  });

  test("waits once for each job, and refreshes only for the latest", async ({ page }) => {
    for (const job of [7, 7, 8]) await follow(page, job);
    await expect.poll(() => waits.map((route) => route.request().url().at(-1))).toEqual(["7", "8"]);
    await endWait(0);
    await endWait(1);
    await expect.poll(() => refreshes(page)).toBe(1);
    // The end of the replaced job must not cause a late second refresh.
    await page.waitForTimeout(200);
    expect(await refreshes(page)).toBe(1);
  });
});
