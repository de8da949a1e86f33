import assert from "node:assert/strict";
import {
  SMALL,
  board,
  cell,
  centre,
  fromHome,
  openId,
  scenario,
  settled,
  shows,
  start,
} from "./parlor.js";

scenario("Mines is won with clicks, flags and chords", async ({ page, address }) => {
  await openId(page, address, SMALL);
  await cell(page, 0, 3).click();
  await cell(page, 0, 0).click({ button: "right" });
  await cell(page, 0, 1).click();
  assert.deepEqual(await board(page), ["flag|1|0|0", "2|2|1|0", "covered|covered|1|0"]);
  await cell(page, 2, 1).click({ button: "right" });
  await cell(page, 1, 0).click({ button: "middle" });
  await shows(page, "You win!");
  await shows(page, "3BV/s");
});

for (const order of [
  ["left", "right"],
  ["right", "left"],
]) {
  scenario(`both buttons chord when ${order[0]} is released first`, async ({ page, address }) => {
    await openId(page, address, SMALL);
    await cell(page, 0, 3).click();
    await cell(page, 0, 0).click({ button: "right" });
    await page.mouse.move(...(await centre(cell(page, 0, 1))));
    await page.mouse.down({ button: "left" });
    await page.mouse.down({ button: "right" });
    assert.match(await cell(page, 1, 0).getAttribute("class"), /pressed/);
    await page.mouse.up({ button: order[0] });
    await page.mouse.move(...(await centre(cell(page, 2, 1))));
    await page.mouse.up({ button: order[1] });
    assert.deepEqual(await board(page), ["flag|1|0|0", "2|2|1|0", "covered|covered|1|0"]);
  });
}

scenario(
  "a clicked cell stays down until the answer is drawn",
  async ({ page, address }) => {
    await openId(page, address, SMALL);
    const request = new Promise((resolve) =>
      page.route("**/internal/request", resolve, { times: 1 }),
    );
    await cell(page, 0, 1).click();
    const held = await request;
    assert.equal(await page.locator(".pressed").count(), 1);
    await held.continue();
    assert.equal((await board(page))[0], "covered|1|covered|covered");
    assert.equal(await page.locator(".pressed").count(), 0);
  },
  { only: ["server"] },
);

scenario("dragging off the board cancels a click", async ({ page, address }) => {
  await openId(page, address, SMALL);
  await page.mouse.move(...(await centre(cell(page, 0, 0))));
  await page.mouse.down();
  await page.mouse.move(5, 700);
  await page.mouse.up();
  assert.equal((await board(page))[0], "covered|covered|covered|covered");
});

scenario("a lost game is reviewed, and played on from a moment", async ({ page, address }) => {
  await openId(page, address, SMALL);
  await cell(page, 0, 3).click();
  await cell(page, 2, 1).click();
  await shows(page, "You lose.");
  await page.getByRole("button", { name: "Review", exact: true }).click();
  await page.getByRole("button", { name: /blunder/ }).click();
  await page.getByRole("button", { name: "Play on from here" }).click();
  assert.deepEqual(await board(page), ["covered|1|0|0", "covered|2|1|0", "covered|covered|1|0"]);
});

scenario("a Streamline level is passed at par, and the campaign shows it", async ({ page }) => {
  await fromHome(page, "Campaign");
  await page.getByRole("button", { name: /First Slide/ }).click();
  await cell(page, 3, 3).click();
  await cell(page, 3, 0).click();
  await shows(page, "Level Passed!");
  await fromHome(page, "Campaign");
  await shows(page, "passed at par");
});

scenario("tic-tac-toe is won, and a name stays text", async ({ page }) => {
  const form = page.getByRole("form", { name: "Tic-tac-toe" });
  await form.getByRole("radio", { name: "friend" }).check();
  await form.getByRole("textbox").first().fill("<b>Ada</b>");
  await start(page, "Tic-tac-toe");
  for (const [row, col] of [
    [0, 0],
    [1, 0],
    [0, 1],
    [1, 1],
    [0, 2],
  ])
    await cell(page, row, col).click();
  await shows(page, "<b>Ada</b> wins!");
  assert.equal(await page.locator('[data-mark="winning"]').count(), 3);
});

scenario("Mashup is played to its end against the computer", async ({ page }) => {
  await start(page, "Mashup");
  while (!(await page.locator(".ending").count())) {
    await page.locator(".cell.empty").first().click();
    await settled(page);
  }
  assert.match(await page.locator(".ending").textContent(), /wins!|draw/);
  assert.ok((await page.locator(".card.hearts").count()) >= 3);
});

scenario("the dealer deals a whole suit", async ({ page }) => {
  await start(page, "Dealer", ["clubs"]);
  for (let step = 0; step < 14; step++) await cell(page, 0, 0).click();
  await shows(page, "#13 Dealt");
  assert.equal(new Set((await board(page))[0].split("|")).size, 13);
});
