// What a game looks and sounds like: effects, sounds, the classic skin and forced colours.

import { SMALL_BOARD, expect, runsOn, test } from "./support/fixtures.js";
import {
  SELECTORS,
  button,
  cell,
  chooseSettings,
  clickCells,
  expectText,
  openBoard,
  readBoard,
  waitUntilIdle,
} from "./support/screens.js";

/** Returns a function that lists the classes of the effects that have appeared since. */
async function watchEffects(page) {
  await page.evaluate((selector) => {
    globalThis.effects = new Set();
    const note = () => {
      for (const effect of document.querySelectorAll(selector))
        globalThis.effects.add(effect.classList[0]);
    };
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true });
  }, SELECTORS.effect);
  return () => page.evaluate(() => [...globalThis.effects].sort());
}

async function winAndLose(page) {
  await openBoard(page, SMALL_BOARD);
  await clickCells(page, "0,3 1,0 2,0");
  await expectText(page, "You win!");
  await page.keyboard.press("n");
  await waitUntilIdle(page);
  await cell(page, 0, 0).click();
  await expectText(page, "You lose.");
}

test(
  "an opening ripples, a win is celebrated and a loss explodes",
  runsOn({ browser: "chromium" }),
  async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    const effects = await watchEffects(page);
    await winAndLose(page);
    await expect.poll(effects).toEqual(["blast", "confetti", "ripple"]);
  },
);

test("nothing moves under reduced motion", runsOn({ browser: "chromium" }), async ({ page }) => {
  const effects = await watchEffects(page);
  await winAndLose(page);
  expect(await effects()).toEqual([]);
});

test("a win flags the mines, and names its figures", async ({ page }) => {
  await openBoard(page, SMALL_BOARD);
  await clickCells(page, "0,3 1,0 2,0");
  expect(await readBoard(page)).toEqual(["flagged mine|1|0|0", "2|2|1|0", "1|flagged mine|1|0"]);
  await expectText(page, "Clicks");
});

test(
  "a move makes a sound, until the sounds are switched off",
  runsOn({ browser: "chromium" }),
  async ({ page }) => {
    await page.evaluate(() => {
      const { start } = AudioScheduledSourceNode.prototype;
      globalThis.notes = 0;
      AudioScheduledSourceNode.prototype.start = function (when) {
        globalThis.notes++;
        start.call(this, when);
      };
    });
    const notesAfterFlag = async () => {
      await cell(page, 0, 0).click({ button: "right" });
      await waitUntilIdle(page);
      return page.evaluate(() => globalThis.notes);
    };
    await openBoard(page, SMALL_BOARD);
    await expect.poll(notesAfterFlag).toBeGreaterThan(0);

    await button(page, "Sounds").click();
    await expect(button(page, "Sounds")).toHaveAttribute("aria-pressed", "false");
    expect(await notesAfterFlag()).toBe(await notesAfterFlag());
    await page.reload();
    await expect(button(page, "Sounds")).toHaveAttribute("aria-pressed", "false");
  },
);

test("the classic skin has grey tiles", async ({ page }) => {
  await chooseSettings(page, { Skin: "classic" });
  await expectText(page, "grey tiles");
  await openBoard(page, SMALL_BOARD);
  await expect(cell(page, 0, 0)).toHaveCSS("background-color", "rgb(196, 196, 196)");
});

test(
  "forced colours tell a covered cell from an open one",
  runsOn({ browser: "chromium" }),
  async ({ page }) => {
    await page.emulateMedia({ forcedColors: "active" });
    await openBoard(page, SMALL_BOARD);
    await cell(page, 0, 3).click();
    await waitUntilIdle(page);
    await expect(cell(page, 0, 0)).toHaveCSS("background-color", "rgb(0, 0, 0)");
    await expect(cell(page, 0, 3)).toHaveCSS("background-color", "rgb(255, 255, 255)");
  },
);

test("? lists the keys, which no button shows", async ({ page }) => {
  await openBoard(page, SMALL_BOARD);
  await expect(button(page, "Hint")).toHaveText("Hint");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Help" })).toContainText(
    /iHint.*pPause|pPause.*iHint/,
  );
});
