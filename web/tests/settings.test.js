import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  SMALL,
  board,
  button,
  cell,
  choose,
  openId,
  openLink,
  scenario,
  settled,
  shows,
} from "./parlor.js";
import { PARLOR } from "./programs.js";

scenario("settings change how the board plays, and are kept", async ({ page, address }) => {
  await choose(page, {
    "Cell size": "40",
    "Question marks": "on",
    Chording: "both buttons",
    "Live figures": "on",
  });
  await shows(page, "so far");
  await page.reload();
  await openId(page, address, SMALL);
  assert.equal((await cell(page, 0, 0).boundingBox()).width, 38);
  await cell(page, 0, 3).click();
  for (const [row, col] of [
    [0, 0],
    [2, 1],
    [2, 1],
  ])
    await cell(page, row, col).click({ button: "right" });
  await cell(page, 0, 1).click();
  assert.deepEqual(await board(page), ["flag|1|0|0", "covered|2|1|0", "covered|question|1|0"]);
  await shows(page, "Efficiency");
  await cell(page, 0, 1).click({ button: "middle" });
  assert.equal((await board(page))[1], "2|2|1|0");
});

scenario("the theme that an earlier release kept is taken over", async ({ page }) => {
  await page.evaluate(() => localStorage.setItem("theme", "dark"));
  for (let load = 0; load < 2; load++) {
    await page.reload();
    await shows(page, "Pull up a chair");
    await page.waitForSelector('html[data-theme="dark"]');
  }
});

scenario("F2 and the space bar restart, and a digit picks the level", async ({ page, address }) => {
  await openLink(page, address, "game=mines");
  for (const [key, rows] of [
    ["2", 16],
    ["F2", 16],
    [" ", 16],
    ["1", 9],
  ]) {
    await cell(page, 4, 4).click();
    await page.keyboard.press(key);
    const tiles = await board(page);
    assert.deepEqual(
      [tiles.length, new Set(tiles.join("|").split("|"))],
      [rows, new Set(["covered"])],
      key,
    );
  }
});

scenario("a loss shows the odds before the last click", async ({ page, address }) => {
  await openId(page, address, SMALL);
  await cell(page, 0, 3).click();
  await cell(page, 2, 1).click();
  await page.waitForSelector('#cell-2-1.exploded[data-risk="100"]');
});

scenario(
  "a seed and the daily board give the games that the command line gives",
  async ({ page, address, env }) => {
    const games = [
      ["seed=18446744073709551615&level=expert", "--seed 18446744073709551615 --level expert"],
      ["seed=7&level=expert&board=no-guess", "--seed 7 --level expert --no-guess"],
      [
        "seed=7&level=custom&width=30&height=16&mines=170&board=no-guess",
        "--seed 7 --size 30x16 --mines 170 --no-guess",
      ],
      ["level=expert&board=daily&grade=hard", "--level expert --daily --grade hard"],
    ];
    for (const [link, words] of games) {
      const printed = String(
        execFileSync(PARLOR, ["mines", ...words.split(" ")], { env, input: "8 15\nsave -\n" }),
      );
      const safe = printed
        .split("\n")
        .filter((line) => line.startsWith("|"))
        .map((line) => line.slice(1, -1));
      await openLink(page, address, `game=mines&${link}`);
      await cell(page, 8, 15).click();
      const shown = (await board(page)).map((row) =>
        row.replaceAll("covered", "O").replaceAll("0", " ").replaceAll("|", ""),
      );
      assert.deepEqual(
        shown,
        safe.map((row) => row.replaceAll("+", "O")),
        link,
      );
    }
  },
);

/** The link that the page offers, whether or not it could reach the clipboard. */
async function copied(page) {
  const text = await page.locator(".notice.good p").last().textContent();
  await page.locator(".notice").evaluateAll((all) => all.forEach((notice) => notice.remove()));
  return text;
}

scenario("any board's link opens that board", async ({ page, address }) => {
  for (const link of [
    "game=mines&rules=classic",
    "game=streamline&mode=random",
    "game=tictactoe&opponent=friend",
  ]) {
    await openLink(page, address, link);
    if (!link.includes("streamline")) await cell(page, 1, 1).click();
    const before = await board(page);
    await button(page, "Copy link").click();
    await openLink(page, address, (await copied(page)).split("#")[1]);
    assert.deepEqual(await board(page), before, link);
  }
  await page.goto(`${address}#game=mines&level=<b>huge`);
  await shows(page, "Level must be one of");
});

scenario("a finished daily game gives a line that spoils nothing", async ({ page, address }) => {
  await openLink(page, address, "game=mines&board=daily");
  await button(page, "Start").click();
  while ((await settled(page).then(() => page.locator(".ending").count())) === 0)
    await page.locator(".cell.covered").first().click();
  await button(page, "Share your result").click();
  assert.match(
    await copied(page),
    /Parlor's daily Mines, \d{4}-\d\d-\d\d, beginner: .*\n.*#game=mines&level=beginner&rules=modern&board=daily&grade=any$/,
  );
});

scenario("a long search leaves the page alive, and can be stopped", async ({ page, address }) => {
  await openLink(page, address, "game=mines&level=custom&width=3&height=2&mines=1&board=no-guess");
  await cell(page, 0, 0).click();
  await button(page, "Cancel").click();
  await shows(page, "Cancelled.");
  await page.keyboard.press("1");
  await cell(page, 4, 4).click();
  assert.equal((await board(page))[4].split("|")[4], "0");
});
