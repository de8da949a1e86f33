// Playing by keyboard, and the accessibility of every screen.

import { DEVICE_FOR_THEME, expectAccessible } from "./support/accessibility.js";
import { GAMES_OF_CELLS, SMALL_BOARD, SMOKE, test } from "./support/fixtures.js";
import {
  button,
  cell,
  chooseSettings,
  clickCells,
  expectHeading,
  expectHome,
  expectText,
  expectTheme,
  goHome,
  openBoard,
  openLink,
  openScreen,
  positions,
  pressKeys,
  startGame,
  waitUntilIdle,
} from "./support/screens.js";

test("a game is chosen and won by keyboard alone", SMOKE, async ({ page }) => {
  const streamline = button(page, "Play Streamline");
  while (!(await streamline.evaluate((picture) => picture === document.activeElement))) {
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
  await expectHeading(page, "Streamline");
  await pressKeys(page, ["s", "ArrowLeft"]);
  await expectText(page, "Level Passed!");

  await page.goto("about:blank");
  await openBoard(page, SMALL_BOARD);
  await pressKeys(page, "flll hh");
  await pressKeys(page, ["Enter", "ArrowDown", "ArrowDown", "ArrowLeft", " "]);
  await expectText(page, "You win!");
});

test("every game is played to its end by keyboard", async ({ page }) => {
  const toTopLeft = "kkkhhh";
  for (const [gameLink, cells, ending] of GAMES_OF_CELLS) {
    await openLink(page, gameLink);
    for (const [row, col] of positions(cells)) {
      await pressKeys(page, toTopLeft + "j".repeat(row) + "l".repeat(col));
      await page.keyboard.press("Enter");
    }
    await expectText(page, ending);
  }
});

/** The heading of each screen that an address opens. */
const HEADINGS = {
  campaign: "The campaign",
  statistics: "Statistics",
  install: "Keep your games",
  train: "Train",
  "train/learn/hole": "Holes",
  "train/storm": "Storm",
  "train/lines": "Win in",
  progress: "Progress",
  "progress/games": "Past games",
  "progress/imports": "Imports",
  analyse: "Analysis",
  edit: "Level editor",
  "compare/sa/game=streamline&number=1": "Streamline review",
  "review/game=mashup&size=5&line=4&moves=2,2/0,0": "Mashup review",
};

for (const [theme, device] of Object.entries(DEVICE_FOR_THEME)) {
  test.describe(`in the ${theme} theme`, () => {
    test.use(device);

    test.beforeEach(async ({ page }) => {
      await chooseSettings(page, { Theme: theme });
      await expectTheme(page, theme);
    });

    test("the settings, the games and the home screen pass axe and fit the width", async ({
      page,
    }) => {
      await expectAccessible(page, "Settings");
      await goHome(page);
      for (const game of ["Mines", "Streamline", "Tic-tac-toe", "Mashup", "Dealer"]) {
        await startGame(page, game);
        await cell(page, 1, 1).click();
        await waitUntilIdle(page);
        await expectAccessible(page, new RegExp(game, "i"));
        await goHome(page);
      }
      await expectText(page, "Unfinished");
      await expectHome(page);
      await expectAccessible(page, "Mashup");
      await button(page, "Menu").click();
      await expectAccessible(page, "Mashup");
    });

    test("every other screen passes axe and fits the width", async ({ page }) => {
      // A finished game gives the statistics and the progress screens something to show.
      await openBoard(page, SMALL_BOARD);
      await clickCells(page, "0,3 2,1");
      await expectText(page, "You lose.");
      await expectAccessible(page, "Mines");
      await button(page, "Review").click();
      await expectText(page, "What mattered");
      await expectAccessible(page, "Review");
      for (const [route, heading] of Object.entries(HEADINGS)) {
        await openScreen(page, route, heading);
        await expectAccessible(page, heading);
      }
    });
  });
}
