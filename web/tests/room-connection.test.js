// Live rooms over a line that is slow, that drops, or whose server is killed.

import { expect } from "./support/fixtures.js";
import {
  ROOMS,
  ROOMS_SMOKE,
  cellsWhere,
  clickQuickly,
  expectAllAnswered,
  giveName,
  makeRoom,
  pressAndAgree,
  test,
  tilesOf,
} from "./support/rooms.js";
import { button, cell, expectHeading, expectText, expectTile, part } from "./support/screens.js";

/** Ada alone in a round of Mines in which a mine costs no time, and four cells that are covered. */
async function aloneInARound(newPerson) {
  const page = await newPerson();
  await makeRoom(page, ["Intermediate", "0 s"]);
  await giveName(page, "Ada");
  await button(page, "Start").click();
  const covered = cellsWhere(await tilesOf(page), (tile) => tile === "covered");
  return { page, cells: covered.slice(0, 4) };
}

/**
 * Ten clicks whose outcome depends on their order. A flag that is sent twice comes off again, and a
 * click that overtakes a flag opens the cell.
 */
function orderedClicks([first, second, third, fourth]) {
  const flag = (place) => [...place, "right"];
  return [
    [flag(first), first],
    [flag(second), flag(second), flag(second), second],
    [flag(third), flag(third), flag(fourth), flag(third)],
  ].flat();
}

/** Checks that the server played each of the `orderedClicks` once, and in order. */
async function expectPlayedInOrder(page, cells) {
  await expect(part(page, "problemNotice")).toHaveCount(0);
  // The answers come in order, so a chord that has had its answer shows that every click has.
  const [number] = cellsWhere(await tilesOf(page), (tile) => tile === "0");
  await clickQuickly(page, [number]);
  await expectAllAnswered(page);
  await page.reload();
  for (const place of cells) await expectTile(cell(page, ...place), "flag");
  await button(page, "Menu").click();
  await pressAndAgree(page, "End the round");
  const row = page.getByRole("row", { name: /^Ada/ });
  await expect(row.getByRole("cell")).toHaveText(["–", "0%", "none", "0", "11"]);
}

test(
  "at 200 ms of delay, no click is lost or reordered",
  ROOMS_SMOKE,
  async ({ newPerson, server }) => {
    const { page, cells } = await aloneInARound(newPerson);
    server.line.delayMs = 200;
    await clickQuickly(page, orderedClicks(cells));
    await expectPlayedInOrder(page, cells);
  },
);

test(
  "a click shows at once, and moves that were lost on the way are sent again in order",
  ROOMS,
  async ({ newPerson, server }) => {
    const { page, cells } = await aloneInARound(newPerson);
    const clicks = orderedClicks(cells);
    // The server plays these three, but its answers are lost.
    server.line.loseFrom("server");
    await clickQuickly(page, clicks.slice(0, 3));
    await expectTile(cell(page, ...cells[0]), "flag");
    // These never reach the server.
    server.line.loseFrom("page");
    await clickQuickly(page, clicks.slice(3, 6));
    // The page knows that these cannot be sent yet.
    server.line.isDown = true;
    server.line.cut();
    await expectText(page, "The connection is lost");
    await clickQuickly(page, clicks.slice(6));

    server.line.isDown = false;
    await expectPlayedInOrder(page, cells);
  },
);

test("no click waits for the answer to the one before", ROOMS, async ({ newPerson, server }) => {
  const { page, cells } = await aloneInARound(newPerson);
  server.line.loseFrom("server");
  await clickQuickly(page, orderedClicks(cells));
  // A click that was still waiting in the page would be lost now.
  await page.reload();
  await expectPlayedInOrder(page, cells);
});

test(
  "a cell stays pressed until its answer, and a silent connection is replaced",
  ROOMS,
  async ({ newPerson, server }) => {
    const { page, cells } = await aloneInARound(newPerson);
    server.line.loseFrom("page");
    await clickQuickly(page, [cells[0]]);
    await expectTile(cell(page, ...cells[0]), "pressed");
    await expect(cell(page, ...cells[0])).not.toContainClass("covered");
  },
);

test(
  "a round that a killed server made void leads back to the room",
  ROOMS,
  async ({ newPerson, server }) => {
    const { page } = await aloneInARound(newPerson);
    await server.restart();
    // So soon after the first Start, a click would be dropped as the second half of a double click.
    await button(page, "Start").press("Enter");
    const [covered] = cellsWhere(await tilesOf(page), (tile) => tile === "covered");
    await clickQuickly(page, [covered]);
    await expect(cell(page, ...covered)).not.toContainClass("covered");
    await expectHeading(page, "Round 1");
  },
);
