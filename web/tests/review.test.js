// Moving about in the review of a game of Mines.

import { SMALL_BOARD, expect, test } from "./support/fixtures.js";
import {
  button,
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
