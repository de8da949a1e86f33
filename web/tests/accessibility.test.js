// Playing by keyboard and by touch, and the accessibility of every screen.

import axe from "axe-core";
import { PHONE, SMALL_BOARD, SMOKE, expect, runsOn, test } from "./support/fixtures.js";
import {
  MENU_HEADING,
  button,
  cell,
  centreOf,
  chooseSettings,
  clickCells,
  expectHeading,
  expectText,
  expectTheme,
  expectTile,
  goToMenu,
  openBoard,
  openLink,
  openScreen,
  positions,
  pressKeys,
  readBoard,
  startGame,
  waitUntilIdle,
} from "./support/screens.js";

/** Playwright cannot touch in Firefox. */
const NEEDS_TOUCH = runsOn({ browser: "chromium" });

/** For each game: its link, the cells to pick, and the words that end it. */
const GAMES_OF_CELLS = [
  [`id=${SMALL_BOARD}`, "0,3 1,0 2,0", "You win!"],
  ["game=tictactoe&opponent=friend", "0,0 1,0 0,1 1,1 0,2", "Player 1 wins!"],
  ["game=mashup&opponent=friend", "0,0 1,0 0,1 1,1 0,2 1,2 0,3", "Player 1 wins!"],
  ["game=deal&suit=clubs", Array(14).fill("0,0").join(" "), "#13 Dealt"],
];

test("a game is chosen and won by keyboard alone", SMOKE, async ({ page }) => {
  while ((await page.evaluate(() => document.activeElement.ariaLabel)) !== "Play Streamline") {
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
  await waitUntilIdle(page);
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

function sendTouch(devtools, type, ...touchPoints) {
  return devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
}

/** Drags a finger across the board, quickly enough for the browser to see a fling. */
async function swipe(page, devtools, { right = 0, down = 0 }) {
  const [x, y] = await centreOf(page.getByRole("grid"));
  await sendTouch(devtools, "touchStart", { x, y });
  for (const distance of [25, 50, 75, 100]) {
    await sendTouch(devtools, "touchMove", { x: x + distance * right, y: y + distance * down });
  }
  await sendTouch(devtools, "touchEnd");
}

test.describe("on a touch screen", NEEDS_TOUCH, () => {
  test.use(PHONE);

  test("a tap uncovers, and a long press or flag mode only flags", async ({ page, context }) => {
    await openBoard(page, SMALL_BOARD);
    await cell(page, 0, 3).tap();
    const devtools = await context.newCDPSession(page);
    const [x, y] = await centreOf(cell(page, 0, 0));
    for (const tile of ["flag", "covered"]) {
      await sendTouch(devtools, "touchStart", { x, y });
      await expectTile(cell(page, 0, 0), tile);
      await sendTouch(devtools, "touchEnd");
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
});

test.describe("in a mobile browser", NEEDS_TOUCH, () => {
  test.use({ ...PHONE, isMobile: true });

  test("a tap straight after a swipe is never dropped", async ({ page, context }) => {
    const devtools = await context.newCDPSession(page);
    for (let round = 0; round < 5; round++) {
      await openLink(page, "game=streamline&number=1");
      const skipButton = await centreOf(button(page, "Skip"));
      await swipe(page, devtools, { down: 1 });
      await swipe(page, devtools, { right: -1 });
      await page.touchscreen.tap(...skipButton);
      await expectText(page, "level 2,");
    }
  });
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

/** Checks that the screen with this heading is on show, passes axe, and needs no sideways scroll. */
async function expectAccessible(page, heading) {
  await expectHeading(page, heading);
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const { violations } = await globalThis.axe.run();
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  });
  expect(violations, page.url()).toEqual([]);
  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  expect(overflow, page.url()).toBeLessThanOrEqual(0);
}

const DEVICE_FOR_THEME = { light: {}, dark: { ...PHONE, viewport: { width: 360, height: 740 } } };

for (const [theme, device] of Object.entries(DEVICE_FOR_THEME)) {
  test.describe(`in the ${theme} theme`, () => {
    test.use(device);

    test.beforeEach(async ({ page }) => {
      await chooseSettings(page, { Theme: theme });
      await expectTheme(page, theme);
    });

    test("the settings, the games and the menu pass axe and fit the width", async ({ page }) => {
      await expectAccessible(page, "Settings");
      await goToMenu(page);
      for (const game of ["Mines", "Streamline", "Tic-tac-toe", "Mashup", "Dealer"]) {
        await startGame(page, game);
        await cell(page, 1, 1).click();
        await waitUntilIdle(page);
        await expectAccessible(page, new RegExp(game, "i"));
        await goToMenu(page);
      }
      await expectText(page, "Unfinished");
      await expectAccessible(page, MENU_HEADING);
    });

    test("every other screen passes axe and fits the width", async ({ page }) => {
      // A finished game gives the statistics and the progress screens something to show.
      await openBoard(page, SMALL_BOARD);
      await clickCells(page, "0,3 2,1");
      await expectText(page, "Game ID");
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
