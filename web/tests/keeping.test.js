import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { SMALL, board, button, cell, choose, downloaded, fromHome, openId, resume, scenario, settled, shows, start } from "./parlor.js";
import { PARLOR } from "./programs.js";

scenario("a reload keeps the game", async ({ page }) => {
  await start(page, "Mines", ["expert"]);
  await cell(page, 8, 8).click();
  const before = await board(page);
  await page.reload();
  await resume(page);
  assert.deepEqual(await board(page), before);
});

scenario("a game begun in the terminal goes on in the browser", async ({ page, env }) => {
  execFileSync(PARLOR, ["mines", "--resume", "--id", SMALL], { env, input: "0 3\n" });
  await page.reload();
  await page.getByRole("button", { name: "Continue" }).click();
  await page.getByRole("button", { name: "Resume" }).click();
  assert.equal((await board(page))[0], "covered|1|0|0");
}, { only: ["server"] });

scenario("clicks made while the server is slow keep their order and their own times", async ({ page, address }) => {
  await openId(page, address, SMALL);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const sent = [];
  await page.route("**/internal/request", async (route) => {
    sent.push(...route.request().postDataJSON().play.commands);
    await held;
    await route.continue();
  });
  for (const [row, col] of [[0, 3], [1, 0], [2, 0]]) await cell(page, row, col).click();
  release();
  await shows(page, "You win!");
  await shows(page, `${((sent[2].at - sent[0].at) / 1000).toFixed(3)} s`);
}, { only: ["chromium", "server"] });

scenario("a tab that is behind is shown the game, and its click is not played", async ({ page, context, address }) => {
  await openId(page, address, SMALL);
  await cell(page, 2, 1).click({ button: "right" });
  await page.waitForURL(/#\/game\/\d/);
  const other = await context.newPage();
  await other.goto(page.url());
  await cell(other, 0, 3).click();
  await settled(other);
  // With no focus event, as in a window beside the other.
  await cell(page, 0, 0).dispatchEvent("click");
  await shows(page, "another Parlor");
  await resume(page);
  assert.equal((await board(page))[0], "covered|1|0|0");
});

// Firefox may stop a closing tab's scripts before they say goodbye. The server then waits out the lease.
for (const only of [["chromium"], ["firefox", "site"]]) {
  scenario("a game left in a closed tab is lost when another is begun", async ({ page, context, address }) => {
    const closed = await context.newPage();
    await closed.goto(address);
    await start(closed, "Mines", ["expert"]);
    await cell(closed, 8, 8).click();
    await settled(closed);
    await Promise.all([closed.waitForEvent("close"), closed.close({ runBeforeUnload: true })]);
    await start(page, "Mines", ["expert"]);
    await cell(page, 8, 8).click();
    await settled(page);
    await fromHome(page, "Progress");
    await button(page, "Past games").click();
    await shows(page, "Lost after");
  }, { only });
}

scenario("a game left by a slip of the finger is offered back", async ({ page }) => {
  await start(page, "Mines", ["expert"]);
  await cell(page, 8, 8).click();
  const before = await board(page);
  await page.keyboard.press("n");
  await button(page, "Back to that game").click();
  assert.deepEqual(await board(page), before);
});

scenario("the clock stops while the tab is hidden", async ({ page, address }) => {
  const setHidden = (hidden) => page.evaluate((value) => {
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

scenario("a stopped server is reported", async ({ page, address, kill }) => {
  await openId(page, address, SMALL);
  await kill();
  await cell(page, 0, 3).click();
  await shows(page, "Parlor has stopped");
}, { only: ["server"] });

scenario("a dropped replay is reviewed, and a damaged one is named", async ({ page }) => {
  const drop = (name, text) => page.evaluate(([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, [name, text]);
  await drop("cut.avf", "4");
  await shows(page, "Cannot review cut.avf");
  await drop("game.rawvf", "Width: 3\nHeight: 1\nMines: 1\nPlayer: <i>Bo\nBoard:\n00*\nEvents:\n0.0 lc (8 8)\n0.1 lr (8 8)\n");
  await shows(page, "played by <i>Bo");
});

scenario("two tabs play two games in turn, and both are kept", async ({ page, context, address }) => {
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) await openId(tab, address, SMALL);
  for (const [row, col] of [[0, 3], [1, 0], [2, 0]]) {
    for (const tab of tabs) await cell(tab, row, col).click();
  }
  for (const tab of tabs) await shows(tab, "You win!");
  await fromHome(page, "Statistics");
  await shows(page, "2 of 2");
});

scenario("a reload in the middle of a move leaves the board before it or after it", async ({ page, address }) => {
  await openId(page, address, SMALL);
  await cell(page, 0, 3).click();
  await page.waitForURL(/#\/game\/\d/);
  await Promise.all([page.waitForEvent("load"), cell(page, 1, 0).evaluate((cell) => (cell.click(), location.reload()))]);
  await resume(page);
  assert.match((await board(page)).join("/"), /^covered\|1\|0\|0\/(covered|2)\|2\|1\|0\//);
});

scenario("a board that has no move yet survives a reload too", async ({ page }) => {
  await start(page, "Mines");
  await page.keyboard.press("3");
  await shows(page, "expert");
  await page.reload();
  assert.equal((await board(page)).length, 16);
});

scenario("games and settings go out in one file and come back, once each", async ({ page, address, env, folder }) => {
  const [file, other] = [join(folder, "games.parlor"), { env: { ...env, PARLOR_HOME: join(folder, "other") } }];
  await openId(page, address, SMALL);
  await cell(page, 0, 0).click();
  await choose(page, { Theme: "dark" });
  await page.waitForSelector('html[data-theme="dark"]');
  writeFileSync(file, await downloaded(page, () => button(page, "Export").click()));
  assert.match(String(execFileSync(PARLOR, ["import", file], other)), /Added 1 game/);
  execFileSync(PARLOR, ["streamline", "--resume"], { ...other, input: "sa\n" });
  execFileSync(PARLOR, ["export", file], other);
  await page.getByLabel("Import").setInputFiles(file);
  await shows(page, "Added 1 game. 1 game was here already.");
  await fromHome(page, "Campaign");
  await shows(page, "passed at par");
});
