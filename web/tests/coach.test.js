// Hints, questions about a cell, and reviews of Mines.

import { SMALL_BOARD, SMOKE, expect, test } from "./support/fixtures.js";
import {
  button,
  cell,
  centreOf,
  chooseFromMenu,
  chooseReplays,
  expectText,
  goHome,
  markedCells,
  openBoard,
  part,
  readBoard,
  waitUntilIdle,
} from "./support/screens.js";

test(
  "a hint is drawn a step at a time, forward and back, beside the odds",
  SMOKE,
  async ({ page }) => {
    await openBoard(page, SMALL_BOARD);
    await cell(page, 0, 3).click();
    const answer = markedCells(page, "hint");
    for (let press = 0; press < 6 && (await answer.count()) === 0; press++) {
      await button(page, "Hint").click();
      await waitUntilIdle(page);
    }
    await expect(answer).toHaveCount(1);
    await expect(markedCells(page, "mine")).not.toHaveCount(0);

    // The message names cells by the letters on the board, and never by coordinates.
    const namedLetters = new Set(await part(page, "messageLetter").allTextContents());
    expect(namedLetters.size).toBeGreaterThan(0);
    await expect(part(page, "boardLetter")).toHaveText([...namedLetters]);
    await expect(part(page, "message")).not.toContainText(/\d,\d/);

    await button(page, "Previous step").click();
    await expect(answer).toHaveCount(0);
    await expect(markedCells(page, "clue")).not.toHaveCount(0);
    await page.keyboard.press("o");
    await expect(part(page, "cellWithOdds")).not.toHaveCount(0);
  },
);

test("asking about a cell answers, and does not open the cell", async ({ page }) => {
  await openBoard(page, SMALL_BOARD);
  await cell(page, 0, 3).click();
  await chooseFromMenu(page, "Ask about a cell");
  await cell(page, 2, 1).click();
  await expectText(page, "is a mine.");
  expect((await readBoard(page))[2]).toMatch(/^covered\|covered/);
});

test("a game is played back with its pointer, beside the fewest clicks", async ({ page }) => {
  await openBoard(page, SMALL_BOARD);
  await cell(page, 0, 3).click();
  await waitUntilIdle(page);
  for (const col of [3, 2, 1, 0]) {
    await page.mouse.move(...(await centreOf(cell(page, 2, col))));
    // The page samples the pointer only every so often.
    await page.waitForTimeout(150);
  }
  await cell(page, 2, 1).click();
  await expectText(page, "You lose.");

  await button(page, "Review").click();
  await expectText(page, "What mattered");
  await waitUntilIdle(page);
  await expect(part(page, "mistakeInTimeline")).toHaveCount(1);
  const trail = await part(page, "pointerTrail").getAttribute("points");
  expect(trail.split(" ").length).toBeGreaterThanOrEqual(3);

  await button(page, "Watch").click();
  await expectText(page, "The end of the game");
  await button(page, "Show it beside this game").click();
  await expectText(page, "The fewest clicks: 1 of");
  await expect(page.getByRole("grid")).toHaveCount(2);
});

/** A RAWVF replay that `player` wins in two clicks. */
function replayText(player, seconds) {
  const header = `\ufeffWidth: 3\nHeight: 1\nPlayer: ${player}\nBoard:\n0*0\nEvents:\n`;
  return `${header}0 lc (8 8)\n0 lr (8 8)\n${seconds} lc (40 8)\n${seconds} lr (40 8)\n`;
}

test("several replays join the player's games, whatever their encoding", async ({ page }) => {
  await chooseReplays(page, [
    { name: "a.rawvf", text: replayText("Ada", 1), encoding: "utf8" },
    { name: "b.rawvf", text: replayText("Zoë", 2), encoding: "utf16le" },
  ]);
  await expectText(page, "Added 2 games.");
  await expectText(page, "Zoë");
  await button(page, "Dismiss").click();
  await goHome(page);
  await chooseReplays(page, [
    { name: "b.rawvf", text: replayText("李雷", 2), encoding: "utf16le" },
  ]);
  await expectText(page, "played by 李雷");
});
