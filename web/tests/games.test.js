// Streamline's editor and daily level, the reviews and puzzles of the line games, and shared links.

import { PHONE, SMALL_BOARD, SMOKE, expect, test } from "./support/fixtures.js";
import { runParlor } from "./support/programs.js";
import {
  button,
  cell,
  chooseFromMenu,
  clickCells,
  comparedCell,
  downloadWith,
  expectHeading,
  expectMarks,
  expectText,
  expectTile,
  goHome,
  hasEnded,
  link,
  markedCells,
  openFromHome,
  openLink,
  positionOf,
  pressKeys,
  readBoard,
  startGame,
  takeCopiedText,
} from "./support/screens.js";

test.describe("in a phone's window", () => {
  test.use({ viewport: PHONE.viewport });

  test("a level is made, saved, opened by its link, passed and watched", async ({ page }) => {
    await openFromHome(page, /^Editor/);
    await expectText(page, "in 2 moves, in more than one way");
    await clickCells(page, "0,0 6,6");
    await expectText(page, "in 3 moves, in more than one way");
    await button(page, "→").click();
    await cell(page, 3, 0).click();
    await expectText(page, "in 2 moves, in one way only");

    const file = await downloadWith(page, "Save file");
    expect(file.toString()).toMatch(/^7 7\n6 0\n0 6\nX {6}\n/);
    await button(page, "Clear").click();
    await expectText(page, "in more than one way");
    await button(page, "Menu").click();
    const picker = page.waitForEvent("filechooser");
    await page.getByText("Open file").click();
    await (await picker).setFiles({ name: "level.txt", mimeType: "text/plain", buffer: file });
    await expectText(page, "in one way only");

    await chooseFromMenu(page, "Copy link");
    const [, levelLink] = (await takeCopiedText(page)).split("#");
    await page.goto("about:blank");
    await openLink(page, levelLink);
    await pressKeys(page, "dwa");
    await button(page, "Rewind").click();
    await expectText(page, "Took back");
    await pressKeys(page, "rww");
    await expectText(page, "Level Passed!");

    await button(page, "Review").click();
    await expectText(page, "Yours is a shortest way.");
    await button(page, "Watch").click();
    await expectText(page, "2 of 2");
    await expectTile(comparedCell(page, 0, 6), "snake");
  });

  test("a round of Mashup is reviewed, and played on from its mistake", SMOKE, async ({ page }) => {
    await openLink(page, "game=mashup&opponent=friend");
    await button(page, "Values").click();
    await expectMarks(cell(page, 0, 0), "draw");
    await clickCells(page, "0,0 1,0 0,1 1,1 0,2 1,2 0,3");
    await expectText(page, "Player 1 wins!");

    await button(page, "Review").click();
    await expectText(
      page,
      "Move 6: Hearts played 1,2, which threw away the draw. 0,3 would have held it.",
    );
    await expectMarks(cell(page, 1, 2), "loss played");
    await page.keyboard.press("ArrowLeft");
    await expectText(page, "Move 5: Spades played 0,2, which holds the draw.");
    await button(page, "Next mistake").click();
    await expectText(page, "5 of 7");

    await chooseFromMenu(page, "Play on");
    await expectText(page, "Player 2 (hearts) to move.");
    const cards = (await readBoard(page)).join().match(/ of /g);
    expect(cards).toHaveLength(5);
  });
});

test("the daily level is the command line's, and ends in a line to share", async ({
  page,
  server,
}) => {
  await startGame(page, "Streamline", ["daily"]);
  const printed = runParlor(server.home, ["streamline", "--daily"], "save -\n");
  const rowPatterns = (await readBoard(page)).map((row) =>
    row
      .split("|")
      .map((tile) => (tile === "obstacle" ? "X" : "[^X]"))
      .join(""),
  );
  expect(rowPatterns.join(""), "the level has an obstacle").toMatch(/X(?!\])/);
  expect(printed).toMatch(new RegExp(rowPatterns.join("\n")));

  const keyFor = { up: "w", left: "a", down: "s", right: "d" };
  const hint = page.getByText(/^Go /);
  while (!(await hasEnded(page))) {
    await page.keyboard.press("i");
    const [, direction] = /Go (\w+)/.exec(await hint.textContent());
    await page.keyboard.press(keyFor[direction]);
    await expect(hint).toHaveCount(0);
  }
  await expectText(page, "Level Passed!");
  await button(page, "Share").click();
  await expectText(page, /daily Streamline, [\d-]+: (\d+) moves, par \1, with help/);
});

test("a win in two is tried, rated and analysed", async ({ page }) => {
  await page.goto("#/train/lines/2");
  await expectText(page, "in 2 moves");
  await button(page, "Show me").click();
  await expectText(page, "Not this time. -");
  const bestMove = await positionOf(markedCells(page, "better"));
  await button(page, "Analyse").click();
  await expectMarks(cell(page, ...bestMove), "win");
  await page.goto("#/train");
  await expect(link(page, /Win in N/)).toContainText("1150?");
});

test(
  "a copied link opens under Play a shared board, with its rules and no token",
  SMOKE,
  async ({ page }) => {
    const headings = {
      [`id=${SMALL_BOARD}&rules=classic`]: "classic rules",
      "game=mines&board=daily": "daily",
      "game=streamline&number=3": "level 3",
    };
    for (const [gameLink, heading] of Object.entries(headings)) {
      await openLink(page, gameLink);
      await page.keyboard.press("c");
      const [copiedLink, beforeHash] = /(\S*)#\S+/.exec(await takeCopiedText(page));
      // The address of `parlor web` holds a secret token, which a shared link must leave out.
      expect(beforeHash).not.toMatch(/[0-9a-f]{32}/);
      await goHome(page);
      await page.getByLabel("A game ID or a link").fill(copiedLink);
      await button(page, "Open").click();
      await expectHeading(page, heading);
    }
  },
);
