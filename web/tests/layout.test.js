// How a large board fits small windows.

import { EXPERT_LINK, PHONE, SMOKE, expect, test } from "./support/fixtures.js";
import {
  button,
  cell,
  expectText,
  openLink,
  part,
  pressKeys,
  readBoard,
  waitUntilIdle,
} from "./support/screens.js";

const SIDEWAYS_PHONE = { ...PHONE, viewport: { width: 844, height: 390 } };
const DEVICES = {
  laptop: { viewport: { width: 1366, height: 650 } },
  phone: PHONE,
  "small phone": { ...PHONE, viewport: { width: 360, height: 640 } },
  "phone held sideways": SIDEWAYS_PHONE,
};

/** The place and the size of the board and of each button. */
async function boxes(page) {
  const toBoxes = (elements) => elements.map((element) => element.getBoundingClientRect().toJSON());
  const board = await part(page, "cells").evaluateAll(toBoxes);
  const buttons = await part(page, "controlButton").evaluateAll(toBoxes);
  expect(board).toHaveLength(1);
  expect(buttons).not.toHaveLength(0);
  return { board, buttons };
}

/** Checks that no part reaches outside the window, or hides some of itself behind a scroll bar. */
async function expectEverythingInView(page) {
  const parts = {
    page: page.locator(":root"),
    board: part(page, "boardFrame"),
    controls: part(page, "controls"),
  };
  for (const [name, locator] of Object.entries(parts)) {
    const overflows = await locator.evaluate((element) => {
      const { right, bottom } = element.getBoundingClientRect();
      return (
        right > innerWidth ||
        bottom > innerHeight ||
        element.scrollWidth > element.clientWidth ||
        element.scrollHeight > element.clientHeight
      );
    });
    expect(overflows, `the ${name} overflows`).toBe(false);
  }
}

for (const [name, device] of Object.entries(DEVICES)) {
  test.describe(`on a ${name}`, () => {
    test.use(device);

    test(
      "expert fits whole, and nothing moves from the first click to the loss",
      device === PHONE ? SMOKE : {},
      async ({ page }) => {
        await openLink(page, EXPERT_LINK);
        const firstBoxes = await boxes(page);
        const { width, height } = await page.getByRole("grid").boundingBox();
        const isPortrait = device.viewport.height > device.viewport.width;
        expect(height > width, "the board is upright").toBe(isPortrait);

        await cell(page, 2, 20).click();
        expect((await readBoard(page))[2].split("|")[20]).toBe("0");
        // Three steps of a hint, and then the odds.
        for (const key of "iiio") {
          await page.keyboard.press(key);
          await waitUntilIdle(page);
          expect(await boxes(page)).toEqual(firstBoxes);
          await expectEverythingInView(page);
        }

        await part(page, "certainMine").first().click();
        await expectText(page, "The loss was a mistake");
        // The explosion shakes the board for a moment.
        await expect.poll(async () => (await boxes(page)).board).toEqual(firstBoxes.board);

        await button(page, "Review").click();
        await expectText(page, "What mattered");
        await expectEverythingInView(page);
      },
    );
  });
}

test.describe("on a phone held sideways", () => {
  test.use(SIDEWAYS_PHONE);

  test("the home screen has the navigation beside its board", async ({ page }) => {
    const board = await part(page, "boardFrame").boundingBox();
    const navigation = page.getByRole("navigation");
    await expect(navigation).toBeInViewport({ ratio: 1 });
    expect((await navigation.boundingBox()).x).toBeGreaterThanOrEqual(board.x + board.width);
  });
});

test.describe("on an upright board", () => {
  test.use(PHONE);

  test("the arrows go the way that they point", async ({ page }) => {
    await openLink(page, EXPERT_LINK);
    await pressKeys(page, ["ArrowDown", "ArrowDown", "ArrowLeft"]);
    const start = await cell(page, 0, 0).boundingBox();
    const cursor = await part(page, "cursor").boundingBox();
    const cellAndGap = start.width + 2;
    expect(Math.round((cursor.x - start.x) / cellAndGap)).toBe(-1);
    expect(Math.round((cursor.y - start.y) / cellAndGap)).toBe(2);
  });
});
