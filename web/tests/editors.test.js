// Strokes and sizes in the two editors, and the ways on from the reviews of rounds and levels.

import { expect, test } from "./support/fixtures.js";
import {
  button,
  cell,
  centreOf,
  clickCells,
  expectHeading,
  expectText,
  openLink,
  openScreen,
  pressKeys,
  waitUntilIdle,
} from "./support/screens.js";

/** Drags the mouse through `places`, with only one event for each. */
async function drag(page, ...places) {
  for (const [index, [row, col]] of places.entries()) {
    await page.mouse.move(...(await centreOf(cell(page, row, col))));
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

/** Loads the page again as if the application had restarted, and kept no screen open. */
async function reloadWithoutScreen(page) {
  await waitUntilIdle(page);
  await page.evaluate(() => history.replaceState({ ...history.state, screen: null }, ""));
  await page.reload();
  await waitUntilIdle(page);
}

test("a fast drag skips no cell, and is one undo", async ({ page }) => {
  await openScreen(page, "analyse/1/OOOO/OOOO/OOOO", "Analysis");
  await button(page, "Flag").click();
  await cell(page, 2, 0).click();
  await drag(page, [0, 0], [0, 3], [2, 3]);
  await expect(page).toHaveURL(/1\/FFFF\/OOOF\/FOOF$/);
  await cell(page, 1, 1).click();
  await expect(page).toHaveURL(/1\/FFFF\/OFOF\/FOOF$/);
  await pressKeys(page, "uu");
  await expect(page).toHaveURL(/1\/OOOO\/OOOO\/FOOO$/);
});

/** Playwright's `fill` adds to a number field in Firefox, so this selects the old number first. */
async function typeNumber(page, name, number) {
  const field = page.getByRole("spinbutton", { name });
  await field.press("ControlOrMeta+a");
  await field.pressSequentially(String(number));
}

test("the size and the mines are set in number fields", async ({ page }) => {
  await openScreen(page, "analyse", "Analysis");
  await page.keyboard.press("s");
  await page.keyboard.type("3");
  await typeNumber(page, "Height", 1);
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/analyse\/3\/OOO$/);
  await button(page, "Size").click();
  await typeNumber(page, "Mines", 4);
  await button(page, "OK").click();
  await expectText(page, /^4 mines/);

  await openScreen(page, "edit", "Level editor");
  await button(page, "Size").click();
  await typeNumber(page, "Width", 3);
  await button(page, "OK").click();
  await expectText(page, "3x7");
});

test("a new round from a reloaded review keeps the tally", async ({ page }) => {
  await openLink(page, "game=tictactoe&opponent=friend");
  await clickCells(page, "0,0 1,0 0,1 1,1 0,2");
  await expectText(page, "Player 1 wins!");
  await button(page, "Review").click();
  await expectHeading(page, "Tic-tac-toe review");
  await reloadWithoutScreen(page);
  await button(page, "New round").click();
  await expectText(page, "Player 2 (O) to move.");
  await expectText(page, "1 win");
});

test("another try from a reloaded review stays in the campaign", async ({ page }) => {
  await openLink(page, "game=streamline&number=1");
  await pressKeys(page, "sa");
  await expectText(page, "Level Passed!");
  await button(page, "Review").click();
  await expectHeading(page, "Streamline review");
  await reloadWithoutScreen(page);
  await button(page, "Try again").click();
  await expectHeading(page, "level 1");
});
