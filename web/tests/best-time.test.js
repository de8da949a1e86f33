// A whole game on a phone, from the first tap to the table of best times.

import { Fingers, pointOf, shifted } from "./support/fingers.js";
import { PHONE, expect, runsOn, test } from "./support/fixtures.js";
import { runParlor } from "./support/programs.js";
import { cell, expectHome, hasEnded, link, part, readBoard, startGame } from "./support/screens.js";
import { waitForServiceWorker } from "./support/site-files.js";

test.use({ ...PHONE, isMobile: true });

/** Asks the command line, since a hint on the page would keep the game from counting. */
async function safeCells(page, server) {
  const rows = (await readBoard(page)).map((row) =>
    row.replaceAll("covered", "O").replaceAll("|", ""),
  );
  const request = JSON.stringify({ mines: 99, rows });
  const answer = runParlor(
    server.home,
    ["mines", "analyze", "--stream", "--fields", "safe"],
    request,
  );
  return JSON.parse(answer).safe;
}

/** The middle of each of the cells, and whether the frame shows the cell. */
function placesOf(page, cells) {
  return part(page, "boardFrame").evaluate((frame, cells) => {
    const { left, right, top, bottom } = frame.getBoundingClientRect();
    return cells.map(({ row, col }) => {
      const box = document.getElementById(`cell-${row}-${col}`).getBoundingClientRect();
      const isInView = box.left > left && box.right < right && box.top > top && box.bottom < bottom;
      return { point: { x: box.x + box.width / 2, y: box.y + box.height / 2 }, isInView };
    });
  }, cells);
}

test(
  "expert is won zoomed in with two thumbs, is called the best, and tops the table offline",
  runsOn({ browser: "chromium", transport: "site" }),
  async ({ page, server }) => {
    test.slow();
    await waitForServiceWorker(page);
    await startGame(page, "Mines", ["expert", "no-guess", "easy"]);
    const fingers = await Fingers.on(page);
    const middle = await pointOf(part(page, "boardFrame"));
    await fingers.zoomIn(middle, 1.5);
    expect((await cell(page, 0, 0).boundingBox()).width).toBeGreaterThan(30);
    await fingers.tap(middle);

    let overlaps = 0;
    while (!(await hasEnded(page))) {
      const places = await placesOf(page, await safeCells(page, server));
      const points = places.filter(({ isInView }) => isInView).map(({ point }) => point);
      if (points.length === 0) {
        const towardsMiddle = (axis) =>
          Math.min(Math.max(middle[axis] - places[0].point[axis], -180), 180);
        await fingers.drag(middle, shifted(middle, towardsMiddle("x"), towardsMiddle("y")));
      }
      for (; points.length >= 2; overlaps++) await fingers.overlap(...points.splice(0, 2));
      if (points.length === 1) await fingers.tap(points[0]);
    }
    expect(overlaps).toBeGreaterThan(20);
    await expect(part(page, "result")).toContainText(/You win!.*your best/);
    const [time] = /\d+\.\d{3} s/.exec(await part(page, "result").textContent());

    await server.stop();
    await page.reload();
    await expect(part(page, "result")).toContainText("your best");
    await link(page, "All games").tap();
    await expectHome(page);
    await link(page, "Progress").tap();
    await expect(page.getByText(time).first()).toBeInViewport({ ratio: 1 });
    await link(page, "Past games").first().tap();
    await expect(page.getByRole("row").nth(1)).toContainText(time);
  },
);
