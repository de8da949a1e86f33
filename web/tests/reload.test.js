// A reload, or Back after a reload, finds a screen as it was. On the site, each reload restarts the
// application.

import { expect, test } from "./support/fixtures.js";
import {
  button,
  cell,
  chooseReplays,
  expectHeading,
  expectText,
  markedCells,
  openScreen,
  readBoard,
  waitUntilIdle,
} from "./support/screens.js";

/** A game that is won in two clicks, on a board of three cells with a mine in the middle. */
const REPLAY = `RawVF_Version: Rev6.1
Player: Ada
Width: 3
Height: 1
Mines: 1
Board:
0*0
Events:
0.00 lc 1 1 (8 8)
0.00 lr 1 1 (8 8)
1.00 lc 3 1 (40 8)
1.00 lr 3 1 (40 8)
`;

async function expectSameBoardAfterReload(page) {
  const board = await readBoard(page);
  await page.reload();
  await expect.poll(() => readBoard(page)).toEqual(board);
}

/** Playwright's `page.goBack()` can hang in Firefox. */
const goBack = (page) => page.evaluate(() => history.back());

test("the review of a replay file keeps its step", async ({ page }) => {
  await chooseReplays(page, [{ name: "ada.rawvf", text: REPLAY }]);
  await expectHeading(page, "Review");
  await waitUntilIdle(page);
  await page.keyboard.press("ArrowLeft");
  await expectText(page, "Move 2 of 2");
  await expectSameBoardAfterReload(page);
  await expectText(page, "Move 2 of 2");
});

test("the first game keeps its moves", async ({ page }) => {
  await openScreen(page, "train/learn/first-game", "Your first game");
  await markedCells(page, "hint").click();
  await expectText(page, "Flag the marked mine.");
  await expectSameBoardAfterReload(page);
});

test("a lesson keeps its place through Analyse, a reload and Back", async ({ page }) => {
  await openScreen(page, "train/learn/all-mines", "Certain mines");
  await button(page, "Try it").click();
  await button(page, "Show me").click();
  await expectText(page, "Not this time.");
  const board = await readBoard(page);
  await button(page, "Analyse").click();
  await expectHeading(page, "Analysis");
  await page.reload();
  await waitUntilIdle(page);
  await goBack(page);
  await expectText(page, "Not this time.");
  expect(await readBoard(page)).toEqual(board);
});

test("a rated puzzle is neither escaped nor rated twice", async ({ page }) => {
  await openScreen(page, "train/puzzles", "Puzzles");
  await expect(button(page, "Show me")).toBeEnabled();
  await expectSameBoardAfterReload(page);
  await button(page, "Show me").click();
  await expectText(page, "Not this time. -50");
  await expectSameBoardAfterReload(page);
  await expectText(page, "Not this time. -50");
  await expectText(page, "1150?");
});

test("a storm keeps its puzzle, its clock and then its results", async ({ page }) => {
  await openScreen(page, "train/storm", "Storm");
  await button(page, "Start").click();
  const clock = page.getByRole("definition").last();
  const afterTwoSeconds = /^2:(?!59)/;
  await expect(clock).toHaveText(afterTwoSeconds);
  await expectSameBoardAfterReload(page);
  expect(await clock.textContent()).toMatch(afterTwoSeconds);
  await button(page, "End").click();
  await expectText(page, "You solved 0 puzzles.");
  await page.reload();
  await expectText(page, "You solved 0 puzzles.");
});

for (const [route, heading] of Object.entries({ analyse: "Analysis", edit: "editor" })) {
  test(`a new tab opens /${route} on the work in progress`, async ({ page, context }) => {
    await openScreen(page, route, heading);
    const blank = await readBoard(page);
    await cell(page, 2, 2).click();
    await expect.poll(() => readBoard(page)).not.toEqual(blank);
    const work = await readBoard(page);
    await page.close();

    const newTab = await context.newPage();
    await newTab.goto(`./#/${route}`);
    await expect.poll(() => readBoard(newTab)).toEqual(work);
  });
}
