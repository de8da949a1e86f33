// Sharing a finished game, and racing its ghost.

import { DEVICE_FOR_THEME, expectAccessible } from "./support/accessibility.js";
import { expect, PHONE, runsOn, SMALL_BOARD, SMOKE, test } from "./support/fixtures.js";
import {
  button,
  cell,
  chooseSettings,
  clickCells,
  downloadWith,
  expectHeading,
  expectHome,
  expectText,
  link,
  openBoard,
  openLink,
  openScreen,
  part,
  pressKeys,
  readBoard,
  resumeIfPaused,
} from "./support/screens.js";

/** A level that is passed by sliding right and then up. */
const LEVEL = "streamline=3_4/2_0/0_3/_X__/____/____/";
/**
 * The link to a game in a live room, on a board of four columns and two rows, which was cleared in
 * 2.8 seconds.
 */
const ROOM_GAME =
  "/shared/1/60/YxRjdkxJZAABdm6TCiMrAx0DnVIDI5b_WpqGjDwsDC9aWjg6Og9-lmRmZgYA32273c2e";

const linkField = (page) => page.getByRole("textbox", { name: "The link" });
const bar = (page, name) => page.getByRole("progressbar", { name, exact: true });

/** Shares the game on show under a name, and returns the link from its `#` on. */
async function shareAs(page, name) {
  await button(page, "Share").click();
  await page.getByLabel("Your name").fill(name);
  await expect(page.getByRole("img", { name })).toBeVisible();
  const whole = await linkField(page).inputValue();
  return whole.slice(whole.indexOf("#"));
}

async function winSmallBoard(page) {
  await openBoard(page, SMALL_BOARD);
  await clickCells(page, "0,3 1,0 2,0");
  await expectText(page, "You win!");
}

test(
  "a challenge link made in one profile is raced and reviewed in another",
  SMOKE,
  async ({ page: ada, freshPage: bo, server }) => {
    await openBoard(ada, SMALL_BOARD);
    await clickCells(ada, "0,3");
    const opening = await readBoard(ada);
    await clickCells(ada, "1,0 0,0");
    const challenge = await shareAs(ada, "Ada <b>");

    await bo.goto(server.address + challenge);
    await expectHeading(bo, "Ada <b> challenges you");
    await expect(bo.getByRole("grid")).toHaveCount(0);
    await link(bo, "Race").click();
    expect((await readBoard(bo)).join()).not.toMatch(/\d/);
    await button(bo, "Start").click();
    await expect.poll(() => readBoard(bo)).toEqual(opening);
    await expectText(bo, /a mine at \d+%/);
    await expect(bar(bo, "Ada <b>")).toHaveAttribute("value", "500");

    await clickCells(bo, "1,0");
    await expect(bar(bo, "You")).toHaveAttribute("value", "500");
    const midRace = await readBoard(bo);
    await bo.reload();
    await resumeIfPaused(bo);
    await expect.poll(() => readBoard(bo)).toEqual(midRace);
    await expect(bar(bo, "Ada <b>")).toHaveAttribute("value", "500");

    await clickCells(bo, "2,0");
    await expectText(bo, "You won the race!");
    await button(bo, "Race review").click();
    await expectText(bo, "finished. Ada <b> did not.");
    const linkBack = await shareAs(bo, "Bo");

    await ada.goto(linkBack);
    await expectText(ada, "Bo finished. Ada <b> did not.");
    await openScreen(bo, "progress", "Progress");
    await expect(part(bo, "levelCard")).toHaveCount(0);
  },
);

test("a friend may just watch, and the review has the sender's name", async ({ page }) => {
  await winSmallBoard(page);
  await page.goto(await shareAs(page, "Zoë"));
  await link(page, "Watch the review").click();
  await page.reload();
  await expectHeading(page, "played by Zoë");
  await button(page, "Race this game").click();
  await expectHeading(page, "race against Zoë");
});

test("a level of Streamline is hidden until the start, and then raced", async ({ page }) => {
  await openLink(page, LEVEL);
  await pressKeys(page, ["d", "w"]);
  await page.goto(await shareAs(page, "Ada"));
  await link(page, "Race").click();
  expect((await readBoard(page)).join()).not.toMatch(/snake|goal|obstacle/);
  await button(page, "Start").click();
  await expect(cell(page, 2, 0)).toHaveAccessibleName(/snake/);
  await pressKeys(page, ["d", "w"]);
  await expect(part(page, "result")).toContainText(/is a draw.*The moves were equal/);
});

test("a round is shared from the history, under the name given before", async ({ page }) => {
  await winSmallBoard(page);
  await shareAs(page, "Ada");
  await openLink(page, "game=tictactoe&opponent=friend");
  await clickCells(page, "0,0 1,0 0,1 1,1 0,2");
  await expectText(page, "Player 1 wins!");
  await openScreen(page, "review/2", "Tic-tac-toe review");
  await button(page, "Share").click();
  await expect(page.getByLabel("Your name")).toHaveValue("Ada");

  const replay = await downloadWith(page, "Save the replay");
  await page.goto("#/");
  const file = { name: "round.txt", mimeType: "text/plain", buffer: replay };
  await page.getByLabel("Choose a file").setInputFiles(file);
  await expectHeading(page, "from Ada");
});

test("a game saves as a replay with the name, and as a picture", SMOKE, async ({ page }) => {
  await winSmallBoard(page);
  await shareAs(page, "Ada");
  expect(String(await downloadWith(page, "Save the replay"))).toContain("Player: Ada");
  const picture = await downloadWith(page, "Save the picture");
  expect(String(picture.subarray(1, 4))).toBe("PNG");
  expect(picture.readUInt32BE(16), "the picture's width").toBe(1200);
});

test("a link that was cut short says so", async ({ page }) => {
  await winSmallBoard(page);
  await page.goto((await shareAs(page, "Ada")).slice(0, -20));
  await expect(part(page, "problemNotice")).toContainText("its last 20 characters are missing");
  await expectHome(page);
});

test("a player races their own best, from a game's end and from their records", async ({
  page,
}) => {
  // Zeros do not spread under strict rules, so this board takes two clicks and cannot be lost.
  await openLink(page, "game=mines&width=2&height=1&mines=0&rules=strict");
  await clickCells(page, "0,0 0,1");
  await expectText(page, "so your best");
  await button(page, "Race your best").click();
  await expectHeading(page, "race against your ghost");
  await openScreen(page, "progress", "Progress");
  await link(page, "Race your best").click();
  await expect(bar(page, "Your ghost")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test(
    "the link goes to the share sheet",
    runsOn({ transport: "site", browser: "chromium" }),
    async ({ page, server }) => {
      await page.evaluate(() => (navigator.share = async (data) => void (globalThis.sent = data)));
      await winSmallBoard(page);
      const address = await shareAs(page, "Ada");
      await button(page, "Send the link").click();
      await expect
        .poll(() => page.evaluate(() => globalThis.sent))
        .toEqual({ text: expect.stringContaining("Ada cleared"), url: server.address + address });
    },
  );
});

test(
  "a game from a room enters the history once",
  runsOn({ transport: "site" }),
  async ({ page }) => {
    // A page is told of what another document stores, such as a frame, and not of what it stores itself.
    const leaveGame = (id, { isNoticed }) =>
      page.evaluate(
        ([id, game, isNoticed]) => {
          const frame = document.body.appendChild(document.createElement("iframe"));
          const { localStorage } = isNoticed ? frame.contentWindow : window;
          localStorage.setItem(`parlor ${new URL(".", location.href).pathname} race ${id}`, game);
        },
        [id, ROOM_GAME, isNoticed],
      );
    const waitingGames = () =>
      page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(" race ")));

    await leaveGame("before-the-visit", { isNoticed: false });
    await page.reload();
    await expect.poll(waitingGames).toEqual([]);
    await leaveGame("during-the-visit", { isNoticed: true });
    await expect.poll(waitingGames).toEqual([]);

    await openScreen(page, "progress", "Progress");
    await expect(part(page, "levelCard")).toContainText(/in a room.*2\.800 s.*Won the only game/);
  },
);

for (const [theme, device] of Object.entries(DEVICE_FOR_THEME)) {
  test.describe(`in the ${theme} theme`, () => {
    test.use(device);

    test("sharing, a challenge and a race are accessible", async ({ page }) => {
      await chooseSettings(page, { Theme: theme });
      await winSmallBoard(page);
      const challenge = await shareAs(page, "Ada");
      await expectAccessible(page, "Share this game");
      await page.goto(challenge);
      await expectAccessible(page, "Ada challenges you");
      await link(page, "Race").click();
      await button(page, "Start").click();
      await expect(cell(page, 0, 3)).not.toHaveAccessibleName(/covered/);
      await expectAccessible(page, "race against Ada");
      await clickCells(page, "1,0 2,0");
      await button(page, "Race review").click();
      await expectText(page, /sooner|same time/);
      await expectAccessible(page, "Race review");
    });
  });
}
