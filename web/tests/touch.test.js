// Playing with fingers: taps that overlap, the flag switch, pinches, flicks and swipes.

import { Fingers, pointOf, shifted } from "./support/fingers.js";
import {
  EXPERT_LINK,
  GAMES_OF_CELLS,
  PHONE,
  SMALL_BOARD,
  expect,
  runsOn,
  test as base,
} from "./support/fixtures.js";
import {
  button,
  cell,
  clickCells,
  expectText,
  expectTile,
  openBoard,
  openLink,
  openScreen,
  part,
  positions,
  readBoard,
  resumeIfPaused,
  waitUntilIdle,
} from "./support/screens.js";

const test = base.extend({ fingers: async ({ page }, use) => use(await Fingers.on(page)) });

test.use({ ...PHONE, isMobile: true });

/** A level of forty columns, which the snake crosses in one slide. */
const WIDE_LEVEL = `streamline=3_40/1_0/1_39/${Array(3).fill("_".repeat(40)).join("/")}`;

const isCovered = (board) => board.every((row) => /^(covered\|?)+$/.test(row));

const scrollOf = (page) => part(page, "boardFrame").evaluate((frame) => frame.scrollTop);

// Playwright cannot touch in Firefox.
test.describe("on a touch screen", runsOn({ browser: "chromium" }), () => {
  test("a tap uncovers, and a long press or the flag switch only flags", async ({
    page,
    fingers,
  }) => {
    await openBoard(page, SMALL_BOARD);
    await cell(page, 0, 3).tap();
    for (const tile of ["flag", "covered"]) {
      await fingers.down(0, await pointOf(cell(page, 0, 0)));
      await expectTile(cell(page, 0, 0), tile);
      await fingers.up(0);
    }
    await button(page, "Flag mode").tap();
    await cell(page, 2, 1).tap();
    expect(await readBoard(page)).toEqual(["covered|1|0|0", "covered|2|1|0", "covered|flag|1|0"]);
  });

  test("every game is played to its end", async ({ page }) => {
    const streamline = ["game=streamline&number=1", "3,3 3,0", "Level Passed!"];
    for (const [gameLink, cells, ending] of [...GAMES_OF_CELLS, streamline]) {
      await openLink(page, gameLink);
      for (const [row, col] of positions(cells)) await cell(page, row, col).tap();
      await expectText(page, ending);
    }
  });

  test("twenty taps that overlap in pairs all count", async ({ page, fingers }) => {
    await openLink(page, EXPERT_LINK);
    await button(page, "Flag mode").tap();
    for (let col = 0; col < 10; col++) {
      await fingers.overlap(await pointOf(cell(page, 2, col)), await pointOf(cell(page, 12, col)));
    }
    expect((await readBoard(page)).join().match(/flag/g)).toHaveLength(20);
  });

  test("one thumb holds the flag switch while the other taps", async ({ page, fingers }) => {
    await openBoard(page, SMALL_BOARD);
    await fingers.down(1, await pointOf(button(page, "Flag mode")));
    await fingers.tap(await pointOf(cell(page, 0, 0)));
    await fingers.up(1);
    await expect(button(page, "Flag mode")).toHaveAttribute("aria-pressed", "false");
    await cell(page, 0, 3).tap();
    expect((await readBoard(page))[0]).toBe("flag|1|0|0");
  });

  test("a double tap on Play again does not reach the flag switch", async ({ page, fingers }) => {
    await openBoard(page, SMALL_BOARD);
    await clickCells(page, "0,3 2,1");
    await button(page, "Play again").tap({ trial: true });
    const point = await pointOf(button(page, "Play again"));
    const start = Date.now();
    await fingers.at(start).tap(point);
    await expect(button(page, "Flag mode")).toBeVisible();
    await fingers.at(start + 200).tap(point);
    await waitUntilIdle(page);
    await expect(button(page, "Flag mode")).toHaveAttribute("aria-pressed", "false");
  });

  test("a pinch and a drag move the board alone, and it stays under the fingers", async ({
    page,
    fingers,
  }) => {
    await openLink(page, EXPERT_LINK);
    const fixedParts = () =>
      Promise.all(["scoreboard", "controls"].map((name) => part(page, name).boundingBox()));
    const fixedBefore = await fixedParts();
    const held = cell(page, 8, 15);
    const start = await pointOf(held);
    const { width } = await held.boundingBox();
    const expectHeldAt = async (point) => {
      const { x, y } = await pointOf(held);
      expect(Math.hypot(x - point.x, y - point.y)).toBeLessThan(2);
    };

    await fingers.zoomIn(start, 2);
    expect((await held.boundingBox()).width).toBeGreaterThanOrEqual(2 * width);
    await expectHeldAt(start);
    await fingers.drag(start, shifted(start, 60, -130));
    await expectHeldAt(shifted(start, 60, -130));

    expect(await page.evaluate(() => [visualViewport.scale, scrollY])).toEqual([1, 0]);
    expect(await fixedParts()).toEqual(fixedBefore);
    expect(isCovered(await readBoard(page))).toBe(true);
  });

  test("the touch that stops a flicked board plays nothing", async ({ page, fingers }) => {
    await openLink(page, "game=mines&level=custom&width=14&height=200&mines=500");
    const middle = await pointOf(part(page, "boardFrame"));
    // The page's clock is moved by hand, so that the board is still gliding however slow the test is.
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(60_000);
    await fingers.down(0, middle);
    for (const dragged of [50, 100, 150]) {
      await page.clock.runFor(20);
      await fingers.moveTo(shifted(middle, 0, -dragged));
    }
    await fingers.up(0);
    await page.clock.runFor(100);
    const glidedTo = await scrollOf(page);
    expect(glidedTo).toBeGreaterThan(200);

    await fingers.tap(middle);
    await page.clock.resume();
    expect(isCovered(await readBoard(page))).toBe(true);
    expect(await scrollOf(page)).toBe(glidedTo);

    await fingers.tap(middle);
    expect(isCovered(await readBoard(page))).toBe(false);
  });

  test("a reload keeps the zoom, the odds and the flag switch", async ({ page, fingers }) => {
    await openLink(page, EXPERT_LINK);
    await cell(page, 8, 15).tap();
    await button(page, "Odds").tap();
    await button(page, "Flag mode").tap();
    await fingers.zoomIn(await pointOf(cell(page, 8, 15)), 1.5);
    const { width } = await cell(page, 0, 0).boundingBox();
    await waitUntilIdle(page);

    await page.reload();
    await resumeIfPaused(page);
    await expect(part(page, "cellWithOdds")).not.toHaveCount(0);
    await expect(button(page, "Flag mode")).toHaveAttribute("aria-pressed", "true");
    expect((await cell(page, 0, 0).boundingBox()).width).toBe(width);
  });

  test("the result does not cover the cell that lost the game", async ({ page }) => {
    // The mine is in the last column, which is the bottom row of an upright board.
    const rows = Array.from({ length: 16 }, (_, row) => "O".repeat(29) + (row === 8 ? "+" : "O"));
    await openLink(page, `cells=${encodeURIComponent(rows.join("/"))}`);
    await cell(page, 8, 29).tap();
    await expectText(page, "You lose.");
    await expect(cell(page, 8, 29)).toBeInViewport({ ratio: 1 });
  });

  test("a wide level is moved with two fingers, and the snake stays in view", async ({
    page,
    fingers,
  }) => {
    await openLink(page, WIDE_LEVEL);
    const goal = cell(page, 1, 39);
    await expect(goal).not.toBeInViewport();
    const { y } = await pointOf(cell(page, 1, 0));
    const pairAt = (x) => [
      { x, y },
      { x: x + 60, y },
    ];
    for (let drags = 0; drags < 2; drags++) await fingers.pinch(pairAt(310), pairAt(20));
    await expect(goal).toBeInViewport();
    for (let drags = 0; drags < 2; drags++) await fingers.pinch(pairAt(20), pairAt(310));

    const belowBoard = await pointOf(part(page, "notes"));
    await fingers.flick(belowBoard, shifted(belowBoard, 100, 0));
    await expectText(page, "Level Passed!");
    await expect(goal).toBeInViewport({ ratio: 1 });
  });

  test("a tap straight after a swipe is never dropped", async ({ page, fingers }) => {
    for (let round = 0; round < 5; round++) {
      await openLink(page, "game=streamline&number=1");
      const middle = await pointOf(page.getByRole("grid"));
      const undo = await pointOf(button(page, "Undo"));
      await fingers.flick(middle, shifted(middle, 0, 100));
      await expectTile(cell(page, 3, 3), "snake");
      await fingers.tap(undo);
      await expectTile(cell(page, 0, 3), "snake");
    }
  });

  test("a finger paints a stroke, which is one undo", async ({ page, fingers }) => {
    await openScreen(page, "analyse/1/OOOO/OOOO", "Analysis");
    await button(page, "Flag").tap();
    await fingers.flick(await pointOf(cell(page, 0, 0)), await pointOf(cell(page, 0, 3)));
    await expect(page).toHaveURL(/1\/FFFF\/OOOO$/);
    await button(page, "Undo").tap();
    await expect(page).toHaveURL(/1\/OOOO\/OOOO$/);
  });

  test("a pinch zooms the board of a review", async ({ page, fingers }) => {
    await openLink(page, EXPERT_LINK);
    await cell(page, 8, 15).tap();
    await button(page, "Odds").tap();
    await part(page, "certainMine").first().tap();
    await button(page, "Review").tap();
    await expectText(page, "What mattered");
    const { width } = await cell(page, 8, 15).boundingBox();
    await fingers.zoomIn(await pointOf(cell(page, 8, 15)), 2);
    expect((await cell(page, 8, 15).boundingBox()).width).toBeGreaterThanOrEqual(2 * width);
  });

  test("a review is scrubbed on its graph, and its sheet is pulled up", async ({
    page,
    fingers,
  }) => {
    await openBoard(page, SMALL_BOARD);
    await clickCells(page, "0,3 2,1");
    await button(page, "Review").tap();
    await expectText(page, "What mattered");
    const graph = await pointOf(part(page, "timeline"));
    await fingers.drag(graph, shifted(graph, -180, 0));
    await expect(part(page, "words")).toContainText("The first click");

    const handle = button(page, "Key moments");
    const before = await pointOf(handle);
    await fingers.drag(before, shifted(before, 0, -80));
    await expect(handle).toHaveAttribute("aria-expanded", "true");
    await button(page, /blunder/).tap();
    await expect(handle).toHaveAttribute("aria-expanded", "false");
    await expect(part(page, "words")).toContainText("had to be a mine");
  });
});
