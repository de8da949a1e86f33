// Settings, shortcuts, seeds and links.

import { SMALL_BOARD, SMOKE, expect, runsOn, test } from "./support/fixtures.js";
import { runParlor } from "./support/programs.js";
import {
  button,
  cell,
  chooseFromMenu,
  chooseSettings,
  clickCells,
  expectHome,
  expectText,
  expectTheme,
  expectTile,
  hasEnded,
  openBoard,
  openLink,
  part,
  readBoard,
  takeCopiedText,
} from "./support/screens.js";

test("settings change how the board plays, and are kept", async ({ page }) => {
  await chooseSettings(page, {
    "Cell size": "40",
    "Question marks": "on",
    Chording: "both buttons",
    "Live figures": "on",
  });
  // The explanation of the last choice appears once the application has taken the choice.
  await expectText(page, "so far");
  await page.reload();
  await openBoard(page, SMALL_BOARD);
  const gapBetweenCells = 2;
  expect((await cell(page, 0, 0).boundingBox()).width).toBe(40 - gapBetweenCells);

  await cell(page, 0, 3).click();
  await clickCells(page, "0,0 2,1 2,1", { button: "right" });
  await cell(page, 0, 1).click();
  expect(await readBoard(page)).toEqual(["flag|1|0|0", "covered|2|1|0", "covered|question|1|0"]);
  await expectText(page, "Efficiency");
  await cell(page, 0, 1).click({ button: "middle" });
  expect((await readBoard(page))[1]).toBe("2|2|1|0");
});

test(
  "a theme that release 14575c0 kept in the browser moves into the store",
  runsOn({ transport: "server" }),
  async ({ page }) => {
    await page.evaluate(() => localStorage.setItem("theme", "dark"));
    await page.reload();
    await expectTheme(page, "dark");
    await expect.poll(() => page.evaluate(() => localStorage.getItem("theme"))).toBeNull();

    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await expectHome(page);
    await expectTheme(page, "dark");
  },
);

test(
  "the site leaves another site's theme alone",
  runsOn({ transport: "site" }),
  async ({ page }) => {
    await page.evaluate(() => localStorage.setItem("theme", "dark"));
    await page.reload();
    await expectHome(page);
    await expectTheme(page, "system");
    expect(await page.evaluate(() => localStorage.getItem("theme"))).toBe("dark");
  },
);

test("F2 and the space bar restart, and a digit picks the level", async ({ page }) => {
  await openLink(page, "game=mines");
  const rowsAfterKey = [
    ["2", 16],
    ["F2", 16],
    [" ", 16],
    ["1", 9],
  ];
  for (const [key, rows] of rowsAfterKey) {
    await cell(page, 4, 4).click();
    await page.keyboard.press(key);
    const board = await readBoard(page);
    expect(board, key).toHaveLength(rows);
    expect(new Set(board.join("|").split("|")), key).toEqual(new Set(["covered"]));
  }
});

test("a loss shows the odds before the last click", async ({ page }) => {
  await openBoard(page, SMALL_BOARD);
  await clickCells(page, "0,3 2,1");
  await expectTile(cell(page, 2, 1).and(part(page, "certainMine")), "exploded");
});

test("a seed and the daily board give the games that the command line gives", async ({
  page,
  server,
}) => {
  const optionsForLink = {
    "seed=18446744073709551615&level=expert": "--seed 18446744073709551615 --level expert",
    "seed=7&level=expert&board=no-guess": "--seed 7 --level expert --no-guess",
    "seed=7&level=custom&width=30&height=16&mines=170&board=no-guess":
      "--seed 7 --size 30x16 --mines 170 --no-guess",
    "level=expert&board=daily&grade=hard": "--level expert --daily --grade hard",
  };
  for (const [gameLink, options] of Object.entries(optionsForLink)) {
    // A saved board has "O" for a covered cell, "+" for a covered mine and " " for a zero.
    const printedRows = runParlor(server.home, ["mines", ...options.split(" ")], "8 15\nsave -\n")
      .split("\n")
      .filter((line) => line.startsWith("|"))
      .map((line) => line.slice(1, -1).replaceAll("+", "O"));
    await openLink(page, `game=mines&${gameLink}`);
    await cell(page, 8, 15).click();
    const shownRows = (await readBoard(page)).map((row) =>
      row.replaceAll("covered", "O").replaceAll("0", " ").replaceAll("|", ""),
    );
    expect(shownRows, gameLink).toEqual(printedRows);
  }
});

test("any board's link opens that board", async ({ page }) => {
  const gameLinks = [
    "game=mines&rules=classic",
    "game=streamline&mode=random",
    "game=tictactoe&opponent=friend",
  ];
  for (const gameLink of gameLinks) {
    await openLink(page, gameLink);
    if (!gameLink.includes("streamline")) await cell(page, 1, 1).click();
    const before = await readBoard(page);
    await chooseFromMenu(page, "Copy link");
    const [, copiedLink] = (await takeCopiedText(page)).split("#");
    await openLink(page, copiedLink);
    expect(await readBoard(page), gameLink).toEqual(before);
  }
});

test("a link with a wrong option says what is wrong, and leads home", async ({ page }) => {
  await openBoard(page, SMALL_BOARD);
  await page.goto("#game=mines&level=<b>huge");
  await expect(part(page, "problemNotice")).toContainText("Level must be one of");
  await expectHome(page);
});

test("a finished daily game gives a line that spoils nothing", async ({ page }) => {
  await openLink(page, "game=mines&board=daily");
  await button(page, "Start").click();
  while (!(await hasEnded(page))) await part(page, "coveredCell").first().click();
  await button(page, "Share").click();
  await expectText(page, /^Parlor's daily Mines, \d{4}-\d\d-\d\d, beginner: [^#]*$/);
});

test("a long search leaves the page alive, and can be stopped", SMOKE, async ({ page }) => {
  // No such board can be solved without a guess, so the search goes on until it is stopped.
  await openLink(page, "game=mines&level=custom&width=3&height=2&mines=1&board=no-guess");
  await cell(page, 0, 0).click();
  await button(page, "Cancel").click();
  await expectText(page, "Cancelled.");
  await page.keyboard.press("1");
  await cell(page, 4, 4).click();
  expect((await readBoard(page))[4].split("|")[4]).toBe("0");
});
