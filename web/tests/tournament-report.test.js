// The report of a tournament, which is opened as a file, with no server.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DEVICE_FOR_THEME, expectAccessible } from "./support/accessibility.js";
import { expect, test } from "./support/fixtures.js";
import { runParlor } from "./support/programs.js";
import { SITE_ONLY, SITE_SMOKE } from "./support/tags.js";

/** A program that answers every position with the same cell, and so soon forfeits. */
const STUCK = `stuck=yes '{"row":0,"col":0}'`;

const MINES = ["mines", "tournament", "--strategy", "fast", "--level", "expert", "--games", "10"];
const IN_A_ROW = ["tictactoe", "tournament", "--strength", "easy", "--strength", "best"];

/** Plays a tournament, opens its report, and unfolds every game in it. */
async function openReport(page, server, tournament) {
  const folder = join(server.folder, "report");
  const options = ["--program", STUCK, "--seed", "1", "--report", folder, "--site", server.address];
  runParlor(server.home, [...tournament, ...options]);
  await page.goto(pathToFileURL(join(folder, "index.html")).href);
  for (const summary of await page.locator(".example > summary").all()) await summary.click();
  await expect(page.locator(".remark:empty")).toHaveCount(0);
}

function firstGameOf(page, name) {
  const heading = page.getByRole("heading", { name });
  return page.locator(".entrant", { has: heading }).locator(".example").first();
}

test(
  "a game opens at its bad move, and can be stepped through",
  SITE_ONLY,
  async ({ page, server }) => {
    await openReport(page, server, IN_A_ROW);
    const game = firstGameOf(page, "easy");
    const pieces = game.locator("[data-symbol=X], [data-symbol=O]");
    await expect(game.locator(".remark")).toContainText("This throws away a draw");
    await expect(game.locator("td.played")).toHaveText("");
    await expect(game.locator("td.better")).toHaveText("");

    const piecesBefore = await pieces.count();
    await game.getByRole("button", { name: "Next" }).click();
    await expect(pieces).toHaveCount(piecesBefore + 1);
    await expect(game.locator(".remark")).toContainText("Its opponent");
    await game.getByRole("slider").press("Home");
    await game.getByRole("button", { name: "Back" }).click();
    await expect(pieces).toHaveCount(0);
    await game.getByRole("slider").press("End");
    await expect(game.locator(".remark")).toContainText("wins.");
  },
);

test(
  "a game of Mines shows its mines only at the end, and links to its review",
  SITE_SMOKE,
  async ({ page, server }) => {
    await openReport(page, server, MINES);
    await expect(firstGameOf(page, "stuck").locator(".remark")).toContainText("uncovered already");
    const game = firstGameOf(page, "fast");
    await expect(game.locator("[data-symbol='*']")).toHaveCount(0);
    await game.getByRole("button", { name: "Next" }).click();
    await expect(game.locator("[data-symbol='*']")).toHaveCount(99);

    await game.getByRole("link", { name: "Open the full review" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toContainText("Review");
    await expect(page.getByRole("main")).toContainText("fast");
  },
);

for (const [colorScheme, device] of Object.entries(DEVICE_FOR_THEME)) {
  test.describe(() => {
    test.use({ colorScheme, ...device });

    test(
      `both reports are accessible in the ${colorScheme} theme`,
      SITE_ONLY,
      async ({ page, server }) => {
        for (const tournament of [MINES, IN_A_ROW]) {
          await openReport(page, server, tournament);
          await expectAccessible(page, "Tournament report");
        }
      },
    );
  });
}
