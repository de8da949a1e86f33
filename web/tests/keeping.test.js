import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { SMALL, board, cell, openId, scenario, settled, shows, start } from "./parlor.js";
import { PARLOR } from "./programs.js";

scenario("a reload keeps the game", async ({ page }) => {
  await start(page, "Mines", ["expert"]);
  await cell(page, 8, 8).click();
  const before = await board(page);
  await page.reload();
  await settled(page);
  const resume = page.getByRole("button", { name: "Resume" });
  if (await resume.count()) await resume.click();
  assert.deepEqual(await board(page), before);
});

scenario("a game begun in the terminal goes on in the browser", async ({ page, env }) => {
  execFileSync(PARLOR, ["mines", "--resume", "--id", SMALL], { env, input: "0 3\n" });
  await page.reload();
  await page.getByRole("button", { name: "Continue" }).click();
  await page.getByRole("button", { name: "Resume" }).click();
  assert.equal((await board(page))[0], "covered|1|0|0");
});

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
});

scenario("a tab that is behind is shown the game, and its click is not played", async ({ page, context, address }) => {
  await openId(page, address, SMALL);
  await cell(page, 2, 1).click({ button: "right" });
  await page.waitForURL(/#\/game\/\d/);
  const other = await context.newPage();
  await other.goto(page.url());
  await cell(other, 0, 3).click();
  await settled(other);
  await cell(page, 0, 0).click();
  await shows(page, "another Parlor");
  await page.getByRole("button", { name: "Resume" }).click();
  assert.equal((await board(page))[0], "covered|1|0|0");
});

scenario("a game left in a closed tab is lost when another is begun", async ({ page, context, address }) => {
  const closed = await context.newPage();
  await closed.goto(address);
  await start(closed, "Mines", ["expert"]);
  await cell(closed, 8, 8).click();
  await settled(closed);
  await closed.close({ runBeforeUnload: true });
  await start(page, "Mines", ["expert"]);
  await cell(page, 8, 8).click();
  await settled(page);
  await page.getByRole("link", { name: "Statistics" }).click();
  await shows(page, "Lost after");
});

scenario("a game left by a slip of the finger is offered back", async ({ page }) => {
  await start(page, "Mines", ["expert"]);
  await cell(page, 8, 8).click();
  const before = await board(page);
  await page.keyboard.press("n");
  await page.getByRole("button", { name: "Back" }).click();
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

scenario("a stopped server is reported", async ({ page, address, server }) => {
  await openId(page, address, SMALL);
  server.kill();
  await new Promise((resolve) => server.once("exit", resolve));
  await cell(page, 0, 3).click();
  await shows(page, "Parlor has stopped");
});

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
