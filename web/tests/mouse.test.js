// Playing each game with the mouse.

import { SMALL_BOARD, SMOKE, expect, runsOn, test } from "./support/fixtures.js";
import {
  button,
  cell,
  centreOf,
  clickCells,
  expectText,
  expectTile,
  hasEnded,
  link,
  markedCells,
  openBoard,
  openFromHome,
  openOptions,
  openScreen,
  part,
  playWith,
  readBoard,
  startGame,
} from "./support/screens.js";

const AFTER_CHORD = ["flag|1|0|0", "2|2|1|0", "covered|covered|1|0"];

test("Mines is won with clicks, flags and chords", SMOKE, async ({ page }) => {
  await openBoard(page, SMALL_BOARD);
  await cell(page, 0, 3).click();
  await cell(page, 0, 0).click({ button: "right" });
  await cell(page, 0, 1).click();
  expect(await readBoard(page)).toEqual(AFTER_CHORD);
  await cell(page, 2, 1).click({ button: "right" });
  await cell(page, 1, 0).click({ button: "middle" });
  await expectText(page, "You win!");
  await expectText(page, "3BV/s");
});

for (const [first, second] of [
  ["left", "right"],
  ["right", "left"],
]) {
  test(`both buttons chord when ${first} is released first`, async ({ page }) => {
    await openBoard(page, SMALL_BOARD);
    await cell(page, 0, 3).click();
    await cell(page, 0, 0).click({ button: "right" });
    await page.mouse.move(...(await centreOf(cell(page, 0, 1))));
    await page.mouse.down({ button: "left" });
    await page.mouse.down({ button: "right" });
    await expectTile(cell(page, 1, 0), "pressed");
    await page.mouse.up({ button: first });
    // The second release happens over a mine, and must not open it.
    await page.mouse.move(...(await centreOf(cell(page, 2, 1))));
    await page.mouse.up({ button: second });
    expect(await readBoard(page)).toEqual(AFTER_CHORD);
  });
}

test(
  "a clicked cell stays down until the answer is drawn",
  runsOn({ transport: "server" }),
  async ({ page }) => {
    await openBoard(page, SMALL_BOARD);
    let holdRequest;
    const heldRequest = new Promise((resolve) => (holdRequest = resolve));
    await page.route("**/internal/request", holdRequest, { times: 1 });
    await cell(page, 0, 1).click();
    const request = await heldRequest;
    await expect(part(page, "pressedCell")).toHaveCount(1);
    await request.continue();
    expect((await readBoard(page))[0]).toBe("covered|1|covered|covered");
    await expect(part(page, "pressedCell")).toHaveCount(0);
  },
);

test("a flag repaints its own cell and no other", async ({ page }) => {
  await openBoard(page, SMALL_BOARD);
  await page.getByRole("grid").evaluate((grid) => {
    globalThis.repainted = new Set();
    const note = (changes) => changes.forEach(({ target }) => globalThis.repainted.add(target.id));
    new MutationObserver(note).observe(grid, { subtree: true, attributeFilter: ["aria-label"] });
  });
  await cell(page, 2, 1).click({ button: "right" });
  await expectTile(cell(page, 2, 1), "flag");
  expect(await page.evaluate(() => [...globalThis.repainted])).toEqual(["cell-2-1"]);
});

test("dragging off a cell cancels a click", async ({ page }) => {
  await openBoard(page, SMALL_BOARD);
  for (const end of [await centreOf(cell(page, 0, 1)), [5, 700]]) {
    await page.mouse.move(...(await centreOf(cell(page, 0, 0))));
    await page.mouse.down();
    await expectTile(cell(page, 0, 0), "pressed");
    await page.mouse.move(...end);
    await page.mouse.up();
    expect((await readBoard(page))[0]).toBe("covered|covered|covered|covered");
    await expect(part(page, "pressedCell")).toHaveCount(0);
  }
});

test("a click that slips just over the edge of its cell opens that cell", async ({ page }) => {
  await openBoard(page, SMALL_BOARD);
  const { x, y } = await cell(page, 0, 1).boundingBox();
  await page.mouse.move(x + 2, y + 10);
  await page.mouse.down();
  await page.mouse.move(x - 4, y + 10);
  await page.mouse.up();
  expect((await readBoard(page))[0]).toBe("covered|1|covered|covered");
});

test("a lost game is reviewed, and played on from a moment", SMOKE, async ({ page }) => {
  await openBoard(page, SMALL_BOARD);
  await clickCells(page, "0,3 2,1");
  await expectText(page, "You lose.");
  await button(page, "Review").click();
  await button(page, /blunder/).click();
  await button(page, "Play on from here").click();
  // The review shows the same board, so the test must first see that a game has begun.
  await expect(button(page, "Hint")).toBeVisible();
  expect(await readBoard(page)).toEqual(["covered|1|0|0", "covered|2|1|0", "covered|covered|1|0"]);
});

test("a Streamline level is passed at par, and the campaign shows it", async ({ page }) => {
  await openFromHome(page, "Campaign");
  await link(page, /First Slide/).click();
  await clickCells(page, "3,3 3,0");
  await expectText(page, "Level Passed!");
  await openFromHome(page, "Campaign");
  await expectText(page, "passed at par");
});

test("tic-tac-toe is won, and a name is never taken for markup", async ({ page }) => {
  const form = await openOptions(page, "Tic-tac-toe");
  await form.getByRole("radio", { name: "friend" }).check();
  await form.getByRole("textbox").first().fill("<b>Ada</b>");
  await playWith(page, form);
  await clickCells(page, "0,0 1,0 0,1 1,1 0,2");
  await expectText(page, "<b>Ada</b> wins!");
  await expect(markedCells(page, "winning")).toHaveCount(3);
});

test("Mashup is played to its end against the computer", async ({ page }) => {
  await startGame(page, "Mashup");
  while (!(await hasEnded(page))) await part(page, "emptyCell").first().click();
  await expect(part(page, "ending")).toContainText(/wins!|draw/);
  expect(await part(page, "heartsCard").count()).toBeGreaterThanOrEqual(3);
});

test("the dealer deals a whole suit", async ({ page }) => {
  await startGame(page, "Dealer", ["clubs"]);
  for (let step = 0; step < 14; step++) await cell(page, 0, 0).click();
  await expectText(page, "#13 Dealt");
  const [cards] = await readBoard(page);
  expect(new Set(cards.split("|")).size).toBe(13);
});

test("a middle click leaves no cell pressed on a board that has no chords", async ({ page }) => {
  await openScreen(page, "train/learn/first-game", "Your first game");
  await cell(page, 0, 0).click({ button: "middle" });
  await expect(part(page, "pressedCell")).toHaveCount(0);
});
