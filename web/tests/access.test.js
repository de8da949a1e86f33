import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import {
  PHONE,
  SMALL,
  board,
  button,
  cell,
  centre,
  choose,
  openId,
  openLink,
  scenario,
  settled,
  shows,
  start,
} from "./parlor.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

scenario("a game is chosen and won by keyboard alone", async ({ page, address }) => {
  await page.getByRole("form", { name: "Streamline" }).waitFor();
  while ((await page.evaluate(() => document.activeElement.ariaLabel)) !== "Play Streamline")
    await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await settled(page);
  for (const key of ["s", "ArrowLeft"]) await page.keyboard.press(key);
  await shows(page, "Level Passed!");

  await page.goto("about:blank");
  await openId(page, address, SMALL);
  for (const key of [
    "f",
    "l",
    "l",
    "l",
    " ",
    "h",
    "h",
    "Enter",
    "ArrowDown",
    "ArrowDown",
    "ArrowLeft",
    " ",
  ])
    await page.keyboard.press(key);
  await shows(page, "You win!");
});

scenario(
  "a tap uncovers, and a long press or flag mode only flags",
  async ({ page, context, address }) => {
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
  },
  { ...PHONE, only: ["chromium"] },
);

/** Drags a finger across the board, quickly enough for a fling. */
async function swipe(page, touch, [right, down]) {
  const [x, y] = await centre(page.getByRole("grid"));
  for (let step = 0; step < 5; step++) {
    const touchPoints = [{ x: x + 25 * step * right, y: y + 25 * step * down }];
    await touch.send("Input.dispatchTouchEvent", {
      type: step ? "touchMove" : "touchStart",
      touchPoints,
    });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

scenario(
  "a tap straight after a swipe is never dropped",
  async ({ page, context, address }) => {
    const touch = await context.newCDPSession(page);
    for (let round = 0; round < 5; round++) {
      await openLink(page, address, "game=streamline&number=1");
      const next = await centre(button(page, "Skip"));
      for (const way of [
        [0, 1],
        [-1, 0],
      ])
        await swipe(page, touch, way);
      await page.touchscreen.tap(...next);
      await shows(page, "level 2,");
    }
  },
  { ...PHONE, isMobile: true, only: ["chromium"] },
);

const HANDS = {
  // Playwright cannot touch in Firefox.
  touch: [{ ...PHONE, only: ["chromium"] }, (page, row, col) => cell(page, row, col).tap()],
  keyboard: [
    {},
    async (page, row, col) => {
      for (const key of "kkkhhh" + "j".repeat(row) + "l".repeat(col))
        await page.keyboard.press(key);
      await page.keyboard.press("Enter");
    },
  ],
};
for (const [hand, [device, take]] of Object.entries(HANDS)) {
  scenario(
    `every game is played to its end by ${hand}`,
    async ({ page, address }) => {
      const games = [
        [`id=${SMALL}`, "03 10 20", "You win!"],
        ["game=tictactoe&opponent=friend", "00 10 01 11 02", "Player 1 wins!"],
        ["game=mashup&opponent=friend", "00 10 01 11 02 12 03", "Player 1 wins!"],
        ["game=deal&suit=clubs", "00 ".repeat(14).trim(), "#13 Dealt"],
        ...(hand === "touch" ? [["game=streamline&number=1", "33 30", "Level Passed!"]] : []),
      ];
      for (const [link, cells, ending] of games) {
        await openLink(page, address, link);
        for (const [row, col] of cells.split(" ")) await take(page, Number(row), Number(col));
        await shows(page, ending);
      }
    },
    device,
  );
}

const ROOMS = [
  "edit",
  "compare/sa/game=streamline&number=1",
  "review/game=mashup&size=5&line=4&moves=2,2/0,0",
  "train/lines",
];
for (const [theme, device] of [
  ["light", {}],
  ["dark", { ...PHONE, viewport: { width: 360, height: 740 } }],
]) {
  scenario(
    `every screen passes axe and fits its width, in the ${theme} theme`,
    async ({ page, address }) => {
      await choose(page, { Theme: theme });
      await page.waitForSelector(`html[data-theme="${theme}"]`);
      await audit();
      await page.goto(`${address}#/`);
      async function audit() {
        await page.evaluate(AXE);
        const { violations } = await page.evaluate("axe.run()");
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          [],
          page.url(),
        );
        assert.ok(
          await page.evaluate(
            () => document.documentElement.scrollWidth <= document.documentElement.clientWidth,
          ),
          page.url(),
        );
      }
      for (const game of ["Mines", "Streamline", "Tic-tac-toe", "Mashup", "Dealer"]) {
        await start(page, game);
        await cell(page, 1, 1).click();
        await settled(page);
        await audit();
        await page.getByRole("link", { name: /^(Parlor|All games)$/ }).click();
      }
      await shows(page, "Unfinished");
      await audit();
      await openId(page, address, SMALL);
      await cell(page, 0, 3).click();
      await cell(page, 2, 1).click();
      await shows(page, "Game ID");
      await audit();
      await button(page, "Review").click();
      await shows(page, "What mattered");
      await audit();
      for (const place of [
        "campaign",
        "statistics",
        "train",
        "train/learn/hole",
        "train/storm",
        "progress",
        "progress/games",
        "analyse",
        ...ROOMS,
      ]) {
        await page.evaluate(() => document.querySelector("main").replaceChildren());
        await page.goto(`${address}#/${place}`);
        await page.waitForSelector("h1", { state: "attached" });
        await audit();
      }
    },
    device,
  );
}
