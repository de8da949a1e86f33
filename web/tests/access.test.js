import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { SMALL, board, cell, centre, openId, scenario, settled, shows, start } from "./parlor.js";

const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true };
const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

scenario("a game is chosen and won by keyboard alone", async ({ page, address }) => {
  await page.getByRole("form", { name: "Streamline" }).waitFor();
  while ((await page.evaluate(() => document.activeElement.ariaLabel)) !== "Play Streamline") await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await settled(page);
  for (const key of ["s", "ArrowLeft"]) await page.keyboard.press(key);
  await shows(page, "Level Passed!");

  await page.goto("about:blank");
  await openId(page, address, SMALL);
  for (const key of ["f", "l", "l", "l", " ", "h", "h", "Enter", "ArrowDown", "ArrowDown", "ArrowLeft", " "]) await page.keyboard.press(key);
  await shows(page, "You win!");
});

scenario("a tap uncovers, and a long press or flag mode only flags", async ({ page, context, address }) => {
  await openId(page, address, SMALL);
  await cell(page, 0, 3).tap();
  const touch = await context.newCDPSession(page);
  const [x, y] = await centre(cell(page, 0, 0));
  for (const tile of ["flag", "covered"]) {
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await page.waitForSelector(`#cell-0-0.${tile}`);
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await page.getByRole("button", { name: "Flag mode" }).tap();
  await cell(page, 2, 1).tap();
  assert.deepEqual(await board(page), ["covered|1|0|0", "covered|2|1|0", "covered|flag|1|0"]);
}, PHONE);

for (const [colorScheme, device] of [["light", {}], ["dark", PHONE]]) {
  scenario(`every screen passes axe and fits its width, in the ${colorScheme} theme`, async ({ page, address }) => {
    async function audit() {
      await page.evaluate(AXE);
      const { violations } = await page.evaluate("axe.run()");
      assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), [], page.url());
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= document.documentElement.clientWidth), page.url());
    }
    for (const game of ["Mines", "Streamline", "Tic-tac-toe", "Mashup", "Dealer"]) {
      await start(page, game);
      await cell(page, 1, 1).click();
      await settled(page);
      await audit();
      await page.getByRole("link", { name: "Parlor" }).click();
    }
    await shows(page, "Unfinished");
    await audit();
    await openId(page, address, SMALL);
    await cell(page, 0, 3).click();
    await cell(page, 2, 1).click();
    await page.getByRole("button", { name: "Review" }).click();
    await shows(page, "What mattered");
    await audit();
    for (const [link, heading] of [["Campaign", "The campaign"], ["Statistics", "Review a past game"]]) {
      await page.getByRole("link", { name: link }).click();
      await page.getByRole("heading", { name: heading }).waitFor();
      await audit();
    }
  }, { colorScheme, ...device });
}
