import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  PHONE,
  SMALL,
  board,
  button,
  cell,
  centre,
  fromHome,
  openId,
  scenario,
  settled,
  shows,
} from "./parlor.js";

const TWO_DAYS_MS = 2 * 24 * 60 * 60 * 1000;

/** Gives a function after which two days have passed. The site's clock is put on, and the server's store is made older. */
function timeMachine({ address, site, env }) {
  if (!address.endsWith("/some/path/")) {
    const age = `import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript("UPDATE practice SET at = at - ${TWO_DAYS_MS}")`;
    return () => execFileSync("python3", ["-c", age, join(env.PARLOR_HOME, "parlor.db")]);
  }
  const worker = join(
    site,
    readdirSync(site).find((name) => name.startsWith("v-")),
    "js/app-worker.js",
  );
  return () =>
    writeFileSync(
      worker,
      `const { now } = Date;\nDate.now = () => now() + ${TWO_DAYS_MS};\n${readFileSync(worker)}`,
    );
}

scenario(
  "a blunder is drilled, met again on a later date, and seen in the insights",
  async ({ page, context, ...server }) => {
    const waitTwoDays = timeMachine(server);
    await openId(page, server.address, SMALL);
    await cell(page, 0, 3).tap();
    await cell(page, 2, 1).tap();
    await shows(page, "You lose.");
    await button(page, "Review").tap();
    await button(page, "Drill the mistakes").tap();
    await shows(page, "this was a blunder");
    const first = await board(page);
    await cell(page, 2, 0).tap();
    await button(page, "Flag mode").tap();
    await cell(page, 2, 1).tap();
    await shows(page, "It comes back in 1 day.");
    await button(page, "Next").tap();
    await shows(page, "Nothing to drill just now.");

    waitTwoDays();
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    await page.reload();
    await shows(page, "You have met it before");
    assert.notDeepEqual(await board(page), first);
    await fromHome(page, "Progress");
    await shows(page, "A blunder");
    await button(page, "Past games").tap();
    await page.getByRole("link", { name: /Lost after/ }).tap();
    await shows(page, "What mattered");
  },
  { ...PHONE, serviceWorkers: "block", only: ["chromium"] },
);

scenario(
  "a newcomer follows the first lesson to the second, and it stays passed",
  async ({ page }) => {
    await fromHome(page, "Train");
    await button(page, "Start").click();
    for (const button of ["left", "right", "left", "left", "left"]) {
      await settled(page);
      await page.locator('[data-mark~="hint"]').first().click({ button });
    }
    await shows(page, "You win!");
    await page.keyboard.press("Enter");
    await button(page, "Try it").waitFor();
    await fromHome(page, "Train");
    await page.reload();
    await shows(page, "1 of 15 lessons done");
  },
);

scenario(
  "the analysis board is painted, pasted into, undone, linked and played on from",
  async ({ page, address }) => {
    await page.goto(`${address}#/analyse/1/OOOO`);
    await button(page, "0").click();
    await page.mouse.move(...(await centre(cell(page, 0, 0))));
    await page.mouse.down();
    await page.mouse.move(...(await centre(cell(page, 0, 1))), { steps: 3 });
    await page.mouse.up();
    assert.deepEqual(await board(page), ["0|0, A, clue|covered, B, safe hint|covered, 100% risk"]);
    await button(page, "3").click();
    await cell(page, 0, 3).click();
    await page.waitForSelector('#cell-0-3[data-mark~="clash"]');
    await page.keyboard.press("v");
    await page.getByRole("textbox").fill("1O\nOO");
    await page.keyboard.press("Enter");
    await page.waitForURL(/1\/1O\/OO$/);
    await page.keyboard.press("u");
    await page.keyboard.press("u");
    await page.waitForURL(/1\/00OO$/);
    await page.reload();
    await settled(page);
    await button(page, "Play on").click();
    await button(page, "Hint").waitFor();
    await cell(page, 0, 2).click();
    await shows(page, "You win!");
    await page.goBack();
    await page.waitForSelector(".analysis");
  },
);

scenario("a storm ends when errors have used up its time", async ({ page, address }) => {
  await page.goto(`${address}#/train/storm`);
  await button(page, "Start").click();
  // Some puzzles have no safe cell, so this is not always an error.
  while (await settled(page).then(() => button(page, "None is safe").isEnabled()))
    await page.keyboard.press("x");
  await shows(page, "Time. You solved");
  await page
    .getByRole("link", { name: /Analyse/ })
    .last()
    .click();
  await page.waitForSelector(".analysis");
});
