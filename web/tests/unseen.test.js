// A tap never lands on something that the player has not seen, and a message leaves with its screen.

import { SMALL_BOARD, expect, runsOn, test } from "./support/fixtures.js";
import {
  button,
  cell,
  cellSelector,
  clickCells,
  expectHeading,
  expectHome,
  expectText,
  openBoard,
  openLink,
  openScreen,
  part,
  pressKeys,
  readBoard,
  waitUntilIdle,
} from "./support/screens.js";

/** The second click comes before the first has been answered, and then after it has. */
const GAPS_MS = [0, 200];

/** Both clicks carry the times of a true double click, however slow the machine is. */
async function doubleClick(page, locator, gapMs) {
  const { x, y, width, height } = await locator.boundingBox();
  const devtools = await page.context().newCDPSession(page);
  const start = Date.now();
  const click = (clickCount, time) =>
    Promise.all(
      ["mousePressed", "mouseReleased"].map((type) =>
        devtools.send("Input.dispatchMouseEvent", {
          type,
          x: x + width / 2,
          y: y + height / 2,
          button: "left",
          clickCount,
          timestamp: time / 1000,
        }),
      ),
    );
  const first = click(1, start);
  if (gapMs > 0) await first.then(() => page.waitForTimeout(gapMs));
  await Promise.all([first, click(2, start + gapMs)]);
  await waitUntilIdle(page);
}

for (const gapMs of GAPS_MS) {
  test.describe(`a double click with a gap of ${gapMs} ms`, runsOn({ browser: "chromium" }), () => {
    test("only shows a paused board", async ({ page }) => {
      await openBoard(page, SMALL_BOARD);
      await cell(page, 0, 3).click();
      await page.keyboard.press("p");
      await expectText(page, "Paused.");
      await doubleClick(page, cell(page, 0, 0), gapMs);
      expect((await readBoard(page))[0]).toBe("covered|1|0|0");
    });

    test("goes on by one level", async ({ page }) => {
      await openLink(page, "game=streamline&number=1");
      await pressKeys(page, "sa");
      await button(page, "Next level").click({ trial: true });
      await doubleClick(page, button(page, "Next level"), gapMs);
      await expectHeading(page, "level 2,");
      await expect(page.getByText("Assisted")).toHaveCount(0);
    });

    test("answers one puzzle of a storm", async ({ page }) => {
      await openScreen(page, "train/storm", "Storm");
      await button(page, "Start").click();
      await expect(button(page, "None is safe")).toBeEnabled();
      await waitUntilIdle(page);
      await doubleClick(page, button(page, "None is safe"), gapMs);
      await page.keyboard.press("e");
      await expectText(page, "You solved");
      const solved = Number(/You solved (\d+)/.exec(await part(page, "words").textContent())[1]);
      const missed = await page
        .getByRole("link", { name: /Analyse/ })
        .filter({ hasNotText: /^Analyse$/ })
        .count();
      expect(solved + missed).toBe(1);
    });
  });
}

test("a tap while the computer thinks is dropped, and Escape does not stall it", async ({
  page,
}) => {
  await openLink(page, "game=tictactoe&size=8&line=5&opponent=computer&strength=best");
  // All three come in one go, so the computer cannot have moved between them.
  await page.evaluate(
    (selectors) => {
      for (const selector of selectors) document.querySelector(selector).click();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true }));
    },
    [cellSelector(4, 4), cellSelector(0, 0)],
  );
  const marks = async () =>
    (await readBoard(page))
      .join()
      .match(/\b[XO]\b/g)
      ?.sort();
  await expect.poll(marks).toEqual(["O", "X"]);
});

test("the headline agrees with the tally after an undo", async ({ page }) => {
  await openLink(page, "game=tictactoe&opponent=friend");
  await clickCells(page, "0,0 1,0 0,1 1,1 0,2");
  await expectText(page, "Player 1 wins!");
  await page.keyboard.press("u");
  await waitUntilIdle(page);
  await clickCells(page, "2,2 1,2");
  await expectText(page, "The round stays with Player 1");
  await expect(part(page, "scoreboard")).toHaveText(/Player 1 \(X\)1 win.*Player 2 \(O\)0 wins/);
});

test("an error covers no board, and leaves with its screen", async ({ page }) => {
  await openBoard(page, SMALL_BOARD);
  await page.goto("#game=nothing");
  await expectHome(page);
  const notice = await part(page, "problemNotice").boundingBox();
  const board = await part(page, "boardFrame").boundingBox();
  expect(notice.x).toBeGreaterThanOrEqual(board.x + board.width);

  await page.goto("#/settings");
  await expectHeading(page, "Settings");
  expect(await part(page, "problemNotice").count()).toBe(0);
});

test("an error goes by itself", runsOn({ browser: "chromium" }), async ({ page }) => {
  await page.clock.install();
  await page.goto("#game=nothing");
  await expect(part(page, "problemNotice")).toBeVisible();
  await page.clock.fastForward(15_000);
  expect(await part(page, "problemNotice").count()).toBe(0);
});
