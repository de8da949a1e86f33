// Games survive reloads, closed tabs, other tabs and the terminal, and travel in exports.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { SMALL_BOARD, SMOKE, expect, runsOn, test } from "./support/fixtures.js";
import { runParlor } from "./support/programs.js";
import {
  button,
  cell,
  chooseReplays,
  chooseSettings,
  clickCells,
  downloadWith,
  expectHeading,
  expectHome,
  expectText,
  expectTheme,
  goHome,
  link,
  openBoard,
  openFromHome,
  openLink,
  readBoard,
  readClock,
  resumeIfPaused,
  startGame,
  waitUntilIdle,
} from "./support/screens.js";

const SERVER_ONLY = runsOn({ transport: "server" });

/** A RAWVF replay that `player` wins in one click. */
const replayBy = (player) =>
  `Width: 3\nHeight: 1\nMines: 1\nPlayer: ${player}\nBoard:\n00*\nEvents:\n0.0 lc (8 8)\n0.1 lr (8 8)\n`;

/** The address gains the game's key once the game is in the store. */
const waitUntilStored = (page) => page.waitForURL(/#\/game\/\d/);

/** Starts expert Mines from the home screen, makes the first move, and returns the board. */
async function beginExpertGame(page) {
  await startGame(page, "Mines", ["expert"]);
  await cell(page, 8, 8).click();
  const board = await readBoard(page);
  expect(board[8].split("|")[8]).not.toBe("covered");
  return board;
}

test("a reload keeps the game", SMOKE, async ({ page }) => {
  const before = await beginExpertGame(page);
  await page.reload();
  await resumeIfPaused(page);
  expect(await readBoard(page)).toEqual(before);
});

test(
  "a game begun in the terminal goes on in the browser",
  SERVER_ONLY,
  async ({ page, server }) => {
    runParlor(server.home, ["mines", "--resume", "--id", SMALL_BOARD], "0 3\n");
    await page.reload();
    await button(page, "Resume").click();
    expect((await readBoard(page))[0]).toBe("covered|1|0|0");
  },
);

test(
  "clicks made while the server is slow keep their order and their own times",
  runsOn({ browser: "chromium", transport: "server" }),
  async ({ page }) => {
    await openBoard(page, SMALL_BOARD);
    let releaseRequests;
    const released = new Promise((resolve) => (releaseRequests = resolve));
    const commands = [];
    await page.route("**/internal/request", async (route) => {
      commands.push(...(route.request().postDataJSON().act?.action.game.commands ?? []));
      await released;
      await route.continue();
    });
    await clickCells(page, "0,3 1,0 2,0");
    releaseRequests();
    await expectText(page, "You win!");
    const seconds = (commands[2].at - commands[0].at) / 1000;
    await expectText(page, `${seconds.toFixed(3)} s`);
  },
);

test("a click in a tab that is behind follows the other tab's move", async ({ page, context }) => {
  await openBoard(page, SMALL_BOARD);
  await cell(page, 2, 1).click({ button: "right" });
  await waitUntilStored(page);
  const otherTab = await context.newPage();
  await otherTab.goto(page.url());
  await cell(otherTab, 0, 3).click();
  await waitUntilIdle(otherTab);
  // A real click would first focus the tab, and the tab would catch up before the move.
  await cell(page, 1, 0).dispatchEvent("click");
  await expectText(page, "another Parlor");
  await resumeIfPaused(page);
  expect((await readBoard(page)).slice(0, 2)).toEqual(["covered|1|0|0", "2|2|1|0"]);
});

test(
  "a tab that has missed a move's report fetches the whole game",
  SERVER_ONLY,
  async ({ page }) => {
    await openBoard(page, SMALL_BOARD);
    // A copy of this tab has the same screen, and would get the report of this flag.
    await page.evaluate(async () => {
      const { tell } = await import(new URL("js/api.js", location.href));
      const action = { game: { command: { play: { flag: { row: 0, col: 0 } } } } };
      await tell({ act: { screen: history.state.screen, action } });
    });
    await cell(page, 0, 3).dispatchEvent("click");
    expect((await readBoard(page))[0]).toBe("flag|1|0|0");
  },
);

test("closing the tab keeps the game, and the time since the last move", async ({
  page,
  context,
}) => {
  const closingTab = await context.newPage();
  await openBoard(closingTab, SMALL_BOARD);
  await cell(closingTab, 0, 3).click();
  await expect.poll(() => readClock(closingTab)).toBeGreaterThanOrEqual(3);
  await closingTab.close();
  await page.reload();
  await expectText(page, "Paused.");
  expect(await readClock(page)).toBeGreaterThanOrEqual(3);
});

test("every unfinished game is listed, and one is lost only after a question that names it", async ({
  page,
}) => {
  const games = [
    ["Mines", ["expert"], "8,8"],
    ["Tic-tac-toe", [], "1,1"],
    ["Mines", ["intermediate"], "8,8"],
  ];
  for (const [game, choices, firstMove] of games) {
    await startGame(page, game, choices);
    await clickCells(page, firstMove);
    await waitUntilIdle(page);
    await goHome(page);
  }
  await expectHome(page);
  await expectHeading(page, "Mines: intermediate");
  await expect(button(page, /^Continue/)).toHaveCount(2);

  await button(page, /^Give up Mines: expert/).click();
  await expectText(page, "Give up your unfinished game (Mines: expert, modern rules)?");
  await button(page, "Keep it").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expectText(page, "Mines: expert");

  await button(page, /^Give up Mines: expert/).click();
  await button(page.getByRole("dialog"), "Give up").click();
  await expect(button(page, /^Continue/)).toHaveCount(1);
  await expect(page.getByText("Mines: expert")).toHaveCount(0);
  await openFromHome(page, "Statistics");
  await expectText(page, "0 of 1");
});

test("New game and then a reload, or a double click on Play, loses nothing", async ({ page }) => {
  const before = await beginExpertGame(page);
  await page.keyboard.press("n");
  await expectText(page, "gives up your unfinished game");
  await page.reload();
  await resumeIfPaused(page);
  expect(await readBoard(page)).toEqual(before);

  await goHome(page);
  // Both clicks must land before the first one replaces the home screen.
  await button(page, "Play Mines").evaluate((play) => {
    play.click();
    play.click();
  });
  await expect(button(page, "Play Mines")).toHaveCount(0);
  await resumeIfPaused(page);
  expect(await readBoard(page)).toEqual(before);
});

test("several files are counted, their player is asked about, and the import can be deleted", async ({
  page,
}) => {
  const asFiles = (...texts) => texts.map((text, index) => ({ name: `${index}.avf`, text }));
  await chooseReplays(page, asFiles("damaged", "also damaged"));
  await expectText(page, "Added 0 games. 2 files were refused.");
  await button(page, "Dismiss").click();

  await chooseReplays(page, asFiles(replayBy("Bo"), replayBy("Bo"), "damaged"));
  await expectText(page, "Added 1 game. 1 game was here already. 1 file was refused.");
  await button(page, "Dismiss").click();
  await expectText(page, "Is the game by “Bo” yours?");
  await button(page, "Yes, mine").click();
  await expectText(page, "1 game, you");

  await link(page, "0.avf and 2 other files").click();
  await button(page, "Delete").click();
  await button(page, "Back to the list").click();
  await expectText(page, "Nothing has been imported.");
});

test("a game left by a slip of the finger is offered back", async ({ page }) => {
  const before = await beginExpertGame(page);
  await page.keyboard.press("n");
  await button(page, "Back to that game").click();
  expect(await readBoard(page)).toEqual(before);
});

test("a stopped server is reported", SERVER_ONLY, async ({ page, server }) => {
  await openBoard(page, SMALL_BOARD);
  await server.stop();
  await cell(page, 0, 3).click();
  await expectText(page, "Parlor has stopped");
});

function dropFile(page, name, text) {
  return page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
      document.body.dispatchEvent(drop);
    },
    [name, text],
  );
}

test("a dropped replay is reviewed, and a damaged one is named", async ({ page }) => {
  await dropFile(page, "cut.avf", "4");
  await expectText(page, "Cannot review cut.avf");
  await dropFile(page, "game.rawvf", replayBy("<i>Bo"));
  await expectText(page, "played by <i>Bo");
});

test("two tabs play two games in turn, and both are kept", SMOKE, async ({ page, context }) => {
  const tabs = [page, await context.newPage()];
  await openLink(tabs[0], `id=${SMALL_BOARD}&rules=modern`);
  await openLink(tabs[1], `id=${SMALL_BOARD}&rules=classic`);
  for (const move of ["0,3", "1,0", "2,0"]) {
    for (const tab of tabs) await clickCells(tab, move);
  }
  for (const tab of tabs) await expectText(tab, "You win!");
  await openFromHome(page, "Statistics");
  await expectText(page, "2 of 2");
});

test("a reload in the middle of a move leaves the board as it was before or after the move", async ({
  page,
}) => {
  await openBoard(page, SMALL_BOARD);
  await cell(page, 0, 3).click();
  await waitUntilStored(page);
  const reloaded = page.waitForEvent("load");
  await cell(page, 1, 0).evaluate((element) => {
    element.click();
    location.reload();
  });
  await reloaded;
  await resumeIfPaused(page);
  const [top, middle] = await readBoard(page);
  expect(top).toBe("covered|1|0|0");
  expect(["covered|2|1|0", "2|2|1|0"]).toContain(middle);
});

test("a board that has no move yet survives a reload too", async ({ page }) => {
  await startGame(page, "Mines");
  await page.keyboard.press("3");
  await expectHeading(page, "expert");
  await page.reload();
  expect(await readBoard(page)).toHaveLength(16);
});

test(
  "games and settings go out in one file and come back, once each",
  SMOKE,
  async ({ page, server }) => {
    const file = join(server.folder, "games.parlor");
    const otherHome = join(server.folder, "other");
    await openBoard(page, SMALL_BOARD);
    await cell(page, 0, 0).click();
    await chooseSettings(page, { Theme: "dark" });
    await expectTheme(page, "dark");
    writeFileSync(file, await downloadWith(page, "Export"));
    await expectText(page, "Your last backup was less than a day ago");

    expect(runParlor(otherHome, ["import", file])).toContain("Added 1 game");
    runParlor(otherHome, ["streamline", "--resume"], "sa\n");
    runParlor(otherHome, ["export", file]);

    await page.getByLabel("Import").setInputFiles(file);
    await expectText(page, "Added 1 game. 1 game was here already.");
    await openFromHome(page, "Campaign");
    await expectText(page, "passed at par");
  },
);
