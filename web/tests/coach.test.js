import assert from "node:assert/strict";
import { SMALL, board, button, cell, centre, openId, scenario, settled, shows } from "./parlor.js";

const marked = (page, mark) => page.locator(`[data-mark~="${mark}"]`).count();

scenario(
  "a hint is drawn a step at a time, forward and back, beside the odds",
  async ({ page, address }) => {
    await openId(page, address, SMALL);
    await cell(page, 0, 3).click();
    for (let press = 0; press < 6 && !(await marked(page, "hint")); press++) {
      await button(page, "Hint").click();
      await settled(page);
    }
    assert.deepEqual([await marked(page, "hint"), (await marked(page, "mine")) > 0], [1, true]);
    const letters = (within) => page.locator(`${within} > .letter`).allTextContents();
    assert.deepEqual(await letters(".rows"), [...new Set(await letters(".said p"))]);
    assert.doesNotMatch(await page.locator(".said").textContent(), /\d,\d/);
    await button(page, "Previous step").click();
    await settled(page);
    assert.deepEqual([await marked(page, "hint"), (await marked(page, "clue")) > 0], [0, true]);
    await page.keyboard.press("o");
    await page.waitForSelector("[data-risk]");
  },
);

scenario("asking about a cell answers, and does not open it", async ({ page, address }) => {
  await openId(page, address, SMALL);
  await cell(page, 0, 3).click();
  await button(page, "Ask").click();
  await cell(page, 2, 1).click();
  await shows(page, "is a mine.");
  assert.match((await board(page))[2], /^covered\|covered/);
});

scenario(
  "a game is played back with its pointer, beside the fewest clicks",
  async ({ page, address }) => {
    await openId(page, address, SMALL);
    await cell(page, 0, 3).click();
    await settled(page);
    for (const col of [3, 2, 1, 0]) {
      await page.mouse.move(...(await centre(cell(page, 2, col))));
      await page.waitForTimeout(150);
    }
    await cell(page, 2, 1).click();
    await shows(page, "You lose.");
    await button(page, "Review").click();
    await shows(page, "What mattered");
    await settled(page);
    assert.equal(await page.locator(".risks .mistake").count(), 1);
    assert.ok(
      (await page.locator(".pointer-trail polyline").getAttribute("points")).split(" ").length >= 3,
    );
    await button(page, "Watch").click();
    await shows(page, "The end of the game");
    await button(page, "Show it beside this game").click();
    await shows(page, "The fewest clicks: 1 of");
    assert.equal(await page.getByRole("grid").count(), 2);
  },
);

scenario("several replays join the player's games, whatever their encoding", async ({ page }) => {
  const replay = (name, end) =>
    `\ufeffWidth: 3\nHeight: 1\nPlayer: ${name}\nBoard:\n0*0\nEvents:\n0 lc (8 8)\n0 lr (8 8)\n${end} lc (40 8)\n${end} lr (40 8)\n`;
  const file = (name, text, encoding) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(text, encoding),
  });
  await page
    .locator('input[type="file"]')
    .first()
    .setInputFiles([
      file("a.rawvf", replay("Ada", 1), "utf8"),
      file("b.rawvf", replay("Zoë", 2), "utf16le"),
    ]);
  await shows(page, "Added 2 games.");
  await shows(page, "Zoë");
  await button(page, "Dismiss").click();
  await page.getByRole("link", { name: "Parlor" }).click();
  await page
    .locator('input[type="file"]')
    .first()
    .setInputFiles(file("b.rawvf", replay("李雷", 2), "utf16le"));
  await shows(page, "played by 李雷");
});
