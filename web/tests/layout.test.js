import assert from "node:assert/strict";
import {
  EXPERT,
  PHONE,
  board,
  button,
  cell,
  openLink,
  scenario,
  settled,
  shows,
} from "./parlor.js";

const LAPTOP = { viewport: { width: 1366, height: 650 } };

const places = (page) =>
  page.$$eval(".controls button, .rows", (all) =>
    all.map((part) => JSON.stringify(part.getBoundingClientRect())),
  );

/** The parts that reach outside the window, or hide some of themselves in a scroller. */
const overflowing = (page) =>
  page.$$eval("html, .board, .controls", (all) =>
    all
      .filter((part) => {
        const { right, bottom } = part.getBoundingClientRect();
        return (
          right > innerWidth ||
          bottom > innerHeight ||
          part.scrollWidth > part.clientWidth ||
          part.scrollHeight > part.clientHeight
        );
      })
      .map((part) => part.className || part.tagName),
  );

for (const [name, device] of [
  ["a laptop", LAPTOP],
  ["a phone", PHONE],
]) {
  scenario(
    `expert fits ${name} whole, and nothing moves from the first click to the loss`,
    async ({ page, address }) => {
      await openLink(page, address, EXPERT);
      const [first, { width, height }] = [
        await places(page),
        await page.getByRole("grid").boundingBox(),
      ];
      assert.equal(height > width, device === PHONE);
      await cell(page, 2, 20).click();
      assert.equal((await board(page))[2].split("|")[20], "0");
      for (const key of "iiio") {
        await page.keyboard.press(key);
        await settled(page);
        assert.deepEqual([await places(page), await overflowing(page)], [first, []]);
      }
      await page.locator('[data-risk="100"]').first().click();
      await shows(page, "Game ID");
      assert.deepEqual([await places(page), await overflowing(page)], [first, []]);
      await button(page, "Review").click();
      await shows(page, "What mattered");
      assert.deepEqual(await overflowing(page), []);
    },
    device,
  );
}

scenario(
  "on an upright board the arrows go the way that they point",
  async ({ page, address }) => {
    await openLink(page, address, EXPERT);
    for (const key of ["ArrowDown", "ArrowDown", "ArrowLeft"]) await page.keyboard.press(key);
    const [corner, cursor] = [
      await cell(page, 0, 0).boundingBox(),
      await page.locator(".cursor").boundingBox(),
    ];
    assert.deepEqual(
      [cursor.x - corner.x, cursor.y - corner.y].map((way) => Math.round(way / (corner.width + 2))),
      [-1, 2],
    );
  },
  PHONE,
);
