// Moving about in the review of a game of Mines.

import { SMALL_BOARD, expect, test } from "./support/fixtures.js";
import {
  SELECTORS,
  button,
  chooseReplays,
  clickCells,
  expectHeading,
  expectText,
  openBoard,
  part,
  waitUntilIdle,
} from "./support/screens.js";

/** Loses a game at its second click, by a blunder, and opens the game's review. */
async function reviewBlunder(page) {
  await openBoard(page, SMALL_BOARD);
  await clickCells(page, "0,3 2,1");
  await expectText(page, "You lose.");
  await button(page, "Review").click();
  await expectText(page, "What mattered");
  await waitUntilIdle(page);
}

test("a review opens at its last risk, and the keys and the slider move on", async ({ page }) => {
  await reviewBlunder(page);
  const slider = page.getByRole("slider", { name: "Step" });
  await expect(part(page, "words")).toContainText(/Move 2 of 2, .*: blunder/);
  await expect(button(page, /blunder/)).toHaveAttribute("aria-current", "true");

  await page.keyboard.press("ArrowLeft");
  await expect(part(page, "words")).toContainText("The first click");
  await expect(slider).toHaveValue("0");
  await page.keyboard.press("]");
  await expect(part(page, "words")).toContainText("had to be a mine");
  await slider.fill("2");
  await expect(part(page, "words")).toHaveText("The end of the game");
});

test("Back from the analysis board finds the review as it was", async ({ page }) => {
  await reviewBlunder(page);
  await button(page, "Show it beside this game").click();
  await button(page, "Next moment").click();
  await button(page, "Next step").click();
  const secondPageOfBlunder = /Move 2 of 2, .*: blunder‹2\/2›/;
  await expect(part(page, "words")).toContainText(secondPageOfBlunder);

  await button(page, "Analyse").click();
  await expectHeading(page, "Analysis");
  await page.goBack();
  await expect(part(page, "words")).toContainText(secondPageOfBlunder);
  await expect(page.getByRole("grid")).toHaveCount(2);
});

/** Intermediate, with a 2 in its corner. Three seconds later, a click beside the 2 hits a mine. */
const POOR_GUESS = [
  "Width: 16\nHeight: 16\nMines: 40\nBoard:",
  `0*${"0".repeat(14)}`,
  `*${"0".repeat(15)}`,
  ...Array(11).fill("0".repeat(16)),
  `******${"0".repeat(10)}`,
  ...Array(2).fill("*".repeat(16)),
  "Events:\n0 lc (8 8)\n0 lr (8 8)\n3 lc (24 8)\n3 lr (24 8)\n",
].join("\n");

test("a poor guess falls by choice and by luck, and becomes a drill", async ({ page }) => {
  await chooseReplays(page, [{ name: "guess.rawvf", text: POOR_GUESS }]);
  await expect(part(page, "words")).toContainText(/poor guess.*threw away about 4\d points/);
  await expectText(page, /Chance of winning: 6\d%/);
  await expect(page.locator(SELECTORS.fallByChoice)).toHaveCount(1);
  await expect(page.locator(SELECTORS.fallByLuck)).toHaveCount(1);

  await button(page, "Analyse").click();
  await expect(page.locator(SELECTORS.winBar)).toHaveText(/Chance of winning.*about 6\d%/);
  await expectText(page, "The best guesses, with their chances of winning");
  await page.goBack();
  await button(page, "Drill the mistakes").click();
  await expectText(page, "this was a poor guess");
});
