import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  SMALL,
  board,
  button,
  cell,
  choose,
  downloaded,
  fromHome,
  openId,
  resume,
  scenario,
  settled,
  shows,
  start,
} from "./parlor.js";
import { PARLOR } from "./programs.js";

scenario("a reload keeps the game", async ({ page }) => {
  await start(page, "Mines", ["expert"]);
  await cell(page, 8, 8).click();
  const before = await board(page);
  await page.reload();
  await resume(page);
  assert.deepEqual(await board(page), before);
});

scenario(
  "a game begun in the terminal goes on in the browser",
  async ({ page, env }) => {
    execFileSync(PARLOR, ["mines", "--resume", "--id", SMALL], { env, input: "0 3\n" });
    await page.reload();
    await page.getByRole("button", { name: "Continue" }).click();
    await page.getByRole("button", { name: "Resume" }).click();
    assert.equal((await board(page))[0], "covered|1|0|0");
  },
  { only: ["server"] },
);

scenario(
  "clicks made while the server is slow keep their order and their own times",
  async ({ page, address }) => {
    await openId(page, address, SMALL);
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const sent = [];
    await page.route("**/internal/request", async (route) => {
      sent.push(...route.request().postDataJSON().play.commands);
      await held;
      await route.continue();
    });
    for (const [row, col] of [
      [0, 3],
      [1, 0],
      [2, 0],
    ])
      await cell(page, row, col).click();
    release();
    await shows(page, "You win!");
    await shows(page, `${((sent[2].at - sent[0].at) / 1000).toFixed(3)} s`);
  },
  { only: ["chromium", "server"] },
);

scenario(
  "a click in a tab that is behind follows the other tab's",
  async ({ page, context, address }) => {
    await openId(page, address, SMALL);
    await cell(page, 2, 1).click({ button: "right" });
    await page.waitForURL(/#\/game\/\d/);
    const other = await context.newPage();
    await other.goto(page.url());
    await cell(other, 0, 3).click();
    await settled(other);
    // With no focus event, as in a window beside the other.
    await cell(page, 1, 0).dispatchEvent("click");
    await shows(page, "another Parlor");
    await resume(page);
    assert.deepEqual((await board(page)).slice(0, 2), ["covered|1|0|0", "2|2|1|0"]);
  },
);

scenario(
  "closing the tab keeps the game, and the time since the last move",
  async ({ page, context, address }) => {
    const closed = await context.newPage();
    await openId(closed, address, SMALL);
    await cell(closed, 0, 3).click();
    await shows(closed, "0:03");
    await closed.close();
    await page.reload();
    await button(page, "Continue").click();
    await shows(page, "Paused.");
    assert.ok((await page.locator(".figures dd").last().textContent()) >= "0:03");
  },
);

scenario(
  "every unfinished game is listed, and one is lost only after a question that names it",
  async ({ page }) => {
    const home = () => page.getByRole("link", { name: "Parlor" }).click();
    for (const [game, choices, row] of [
      ["Mines", ["expert"], 8],
      ["Tic-tac-toe", [], 1],
      ["Mines", ["intermediate"], 8],
    ]) {
      await start(page, game, choices);
      await cell(page, row, row).click();
      await settled(page);
      await home();
    }
    // The game that was just left has the same title as its row, so only the heading tells that the menu is up.
    await page.getByRole("heading", { name: "Unfinished" }).waitFor();
    await shows(page, "Mines: intermediate");
    assert.equal(await button(page, "Continue").count(), 3);
    await button(page, "Give up").last().click();
    await shows(page, "Give up your unfinished game (Mines: expert, modern rules)?");
    await button(page, "Keep it").click();
    await button(page, "Give up").last().click();
    await page.getByRole("dialog").getByRole("button", { name: "Give up" }).click();
    await page.getByText("Mines: expert").waitFor({ state: "detached" });
    await fromHome(page, "Statistics");
    await shows(page, "0 of 1");
  },
);

scenario(
  "New game and then a reload, or a double click on Play, loses nothing",
  async ({ page }) => {
    await start(page, "Mines", ["expert"]);
    await cell(page, 8, 8).click();
    const before = await board(page);
    await page.keyboard.press("n");
    await shows(page, "gives up your unfinished game");
    await page.reload();
    await resume(page);
    assert.deepEqual(await board(page), before);
    await page.getByRole("link", { name: "Parlor" }).click();
    await page
      .getByRole("form", { name: "Mines", exact: true })
      .getByRole("button")
      .evaluate((play) => [play.click(), play.click()]);
    await resume(page);
    assert.deepEqual(await board(page), before);
  },
);

scenario(
  "several files are counted, their player is asked about, and the import can be deleted",
  async ({ page }) => {
    const replay =
      "Width: 3\nHeight: 1\nPlayer: Bo\nBoard:\n00*\nEvents:\n0.0 lc (8 8)\n0.1 lr (8 8)\n";
    const bring = (...texts) =>
      page
        .getByLabel("Choose a file")
        .setInputFiles(
          texts.map((text, index) => ({
            name: `${index}.avf`,
            mimeType: "text/plain",
            buffer: Buffer.from(text),
          })),
        );
    await bring("no", "none");
    await shows(page, "Added 0 games. 2 files were refused.");
    await button(page, "Dismiss").click();
    await bring(replay, replay, "no");
    await shows(page, "Added 1 game. 1 game was here already. 1 file was refused.");
    await button(page, "Dismiss").click();
    await shows(page, "Is the game by “Bo” yours?");
    await button(page, "Yes, mine").click();
    await shows(page, "1 game, you");
    await page.getByRole("link", { name: "0.avf and 2 other files" }).click();
    await button(page, "Delete").click();
    await button(page, "Back to the list").click();
    await shows(page, "Nothing has been imported.");
  },
);

scenario("a game left by a slip of the finger is offered back", async ({ page }) => {
  await start(page, "Mines", ["expert"]);
  await cell(page, 8, 8).click();
  const before = await board(page);
  await page.keyboard.press("n");
  await button(page, "Back to that game").click();
  assert.deepEqual(await board(page), before);
});

scenario("the clock stops while the tab is hidden", async ({ page, address }) => {
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await openId(page, address, SMALL);
  await cell(page, 0, 3).click();
  await settled(page);
  await setHidden(true);
  await shows(page, "Paused.");
  await setHidden(false);
  assert.equal((await board(page))[0], "covered|1|0|0");
});

scenario(
  "a stopped server is reported",
  async ({ page, address, kill }) => {
    await openId(page, address, SMALL);
    await kill();
    await cell(page, 0, 3).click();
    await shows(page, "Parlor has stopped");
  },
  { only: ["server"] },
);

scenario("a dropped replay is reviewed, and a damaged one is named", async ({ page }) => {
  const drop = (name, text) =>
    page.evaluate(
      ([name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        document.body.dispatchEvent(
          new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
        );
      },
      [name, text],
    );
  await drop("cut.avf", "4");
  await shows(page, "Cannot review cut.avf");
  await drop(
    "game.rawvf",
    "Width: 3\nHeight: 1\nMines: 1\nPlayer: <i>Bo\nBoard:\n00*\nEvents:\n0.0 lc (8 8)\n0.1 lr (8 8)\n",
  );
  await shows(page, "played by <i>Bo");
});

scenario(
  "two tabs play two games in turn, and both are kept",
  async ({ page, context, address }) => {
    const tabs = [page, await context.newPage()];
    for (const [index, rules] of ["modern", "classic"].entries())
      await openId(tabs[index], address, `${SMALL}&rules=${rules}`);
    for (const [row, col] of [
      [0, 3],
      [1, 0],
      [2, 0],
    ]) {
      for (const tab of tabs) await cell(tab, row, col).click();
    }
    for (const tab of tabs) await shows(tab, "You win!");
    await fromHome(page, "Statistics");
    await shows(page, "2 of 2");
  },
);

scenario(
  "a reload in the middle of a move leaves the board before it or after it",
  async ({ page, address }) => {
    await openId(page, address, SMALL);
    await cell(page, 0, 3).click();
    await page.waitForURL(/#\/game\/\d/);
    await Promise.all([
      page.waitForEvent("load"),
      cell(page, 1, 0).evaluate((cell) => (cell.click(), location.reload())),
    ]);
    await resume(page);
    assert.match((await board(page)).join("/"), /^covered\|1\|0\|0\/(covered|2)\|2\|1\|0\//);
  },
);

scenario("a board that has no move yet survives a reload too", async ({ page }) => {
  await start(page, "Mines");
  await page.keyboard.press("3");
  await shows(page, "expert");
  await page.reload();
  assert.equal((await board(page)).length, 16);
});

scenario(
  "games and settings go out in one file and come back, once each",
  async ({ page, address, env, folder }) => {
    const [file, other] = [
      join(folder, "games.parlor"),
      { env: { ...env, PARLOR_HOME: join(folder, "other") } },
    ];
    await openId(page, address, SMALL);
    await cell(page, 0, 0).click();
    await choose(page, { Theme: "dark" });
    await page.waitForSelector('html[data-theme="dark"]');
    writeFileSync(file, await downloaded(page, () => button(page, "Export").click()));
    await shows(page, "Your last backup was on");
    assert.match(String(execFileSync(PARLOR, ["import", file], other)), /Added 1 game/);
    execFileSync(PARLOR, ["streamline", "--resume"], { ...other, input: "sa\n" });
    execFileSync(PARLOR, ["export", file], other);
    await page.getByLabel("Import").setInputFiles(file);
    await shows(page, "Added 1 game. 1 game was here already.");
    await fromHome(page, "Campaign");
    await shows(page, "passed at par");
  },
);
