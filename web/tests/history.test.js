// The records, the charts and the table of past games, over imported replays.

import { PHONE, expect, runsOn, test } from "./support/fixtures.js";
import { button, downloadWith, expectText, link, openScreen, part } from "./support/screens.js";

/** A replay of Ada's on a board of five cells. Its timestamp is read as UTC. */
function replay(timestamp, seconds, isWon) {
  const x = isWon ? 72 : 40;
  const text = [
    `Player: Ada\nTimestamp: ${timestamp}\nWidth: 5\nHeight: 1\nBoard:\n00*00`,
    `0 lc (8 8)\n0 lr (8 8)\n${seconds} lc (${x} 8)\n${seconds} lr (${x} 8)\n`,
  ].join("\n");
  return { name: `${seconds}.rawvf`, mimeType: "text/plain", buffer: Buffer.from(text) };
}

const REPLAYS = [
  replay("10.1.2024.12:00:00:0000", 9, true),
  replay("11.1.2024.23:30:00:0000", 4, true),
  replay("12.1.2024.12:00:00:0000", 2, false),
  replay("13.1.2024.12:00:00:0000", 6, true),
];

async function expectSeconds(page, seconds) {
  const scores = part(page, "scoreInTable");
  await expect(scores).toHaveText(seconds.map((number) => `${number}.000 s`));
}

const filter = (page, name) => page.getByRole("combobox", { name });

// In Tokyo, the game of 4 seconds was played on the morning of 12 January.
test.use({ timezoneId: "Asia/Tokyo", locale: "en-GB" });

test.beforeEach(async ({ page }) => {
  await page.getByLabel("Choose a file").setInputFiles(REPLAYS);
  await button(page, "Yes, mine").click();
  await expectText(page, "4 games, you");
  await button(page, "Dismiss").click();
  await link(page, "Past games").click();
  await expectSeconds(page, [6, 2, 4, 9]);
});

test("a heading sorts the wins above the losses, and a second click reverses the order", async ({
  page,
}) => {
  await button(page, "Time or moves").click();
  await expectSeconds(page, [4, 6, 9, 2]);
  await button(page, "Time or moves").click();
  await expectSeconds(page, [9, 6, 4, 2]);
  const heading = page.getByRole("columnheader", { name: "Time or moves" });
  await expect(heading).toHaveAttribute("aria-sort", "descending");
  await expect(part(page, "speedInTable").first()).toHaveText("0.22");
});

test("the days are the player's own, and the address alone holds the filter", async ({ page }) => {
  await page.getByLabel("From").fill("2024-01-12");
  await page.getByLabel("Until").fill("2024-01-12");
  await expectSeconds(page, [2, 4]);
  await filter(page, "Results").selectOption("won");
  await expectSeconds(page, [4]);
  await expect(page.getByRole("rowheader")).toHaveText("12 Jan 2024 08:30");

  const address = page.url();
  await openScreen(page, "progress", "Progress");
  await page.goto(address);
  await expectSeconds(page, [4]);
  await expect(page.getByLabel("Until")).toHaveValue("2024-01-12");
});

test("a positional address opens with its board and its order", async ({ page }) => {
  await page.goto("#/progress/games/fastest/1/today/0");
  await expectSeconds(page, [4, 6, 9]);
  await expect(filter(page, "Board")).toHaveValue("5x1 with 1 mine, imported");
});

test("a deletion asks first, and leads back to the same filter", async ({ page }) => {
  await filter(page, "Results").selectOption("won");
  await expectSeconds(page, [6, 4, 9]);
  await link(page, /^Delete: .* 4.000 s/).click();
  await expectText(page, "Played: 12 Jan 2024, 08:30");
  await button(page, "Delete").click();
  await expectText(page, "Deleted 1 game.");
  await button(page, "Back to the list").click();
  await expectSeconds(page, [6, 9]);
});

test("the games that pass the filter are saved as CSV", async ({ page }) => {
  await filter(page, "Results").selectOption("won without help");
  await expectSeconds(page, [4, 6, 9]);
  const lines = String(await downloadWith(page, "Save as CSV")).split("\r\n");
  expect(lines[0]).toMatch(/^\ufeffended_utc,game,/);
  expect(lines.slice(1, -1).map((line) => line.split(",")[7])).toEqual(["4.000", "6.000", "9.000"]);
});

test("a best time leads to its review, and its level to a table with it on top", async ({
  page,
}) => {
  await openScreen(page, "progress", "Progress");
  await expect(part(page, "levelCard")).toContainText("No games played here yet.");
  const review = await link(page, "Best time 4.000 s").getAttribute("href");
  await link(page, "5x1 with 1 mine imported").click();
  await expectSeconds(page, [4, 6, 9]);
  await expect(link(page, /^Review: .* 4.000 s/)).toHaveAttribute("href", review);
});

test("the mouse and the keys read a chart's values", async ({ page }) => {
  await openScreen(page, "progress", "Progress");
  const chart = page.getByRole("slider", { name: "Time" });
  await chart.hover();
  await expect(chart.getByText("4.0 s 12 Jan 2024, 08:30")).toBeVisible();
  await chart.press("ArrowLeft");
  await expect(chart).toHaveAttribute("aria-valuetext", "9.0 s 10 Jan 2024, 21:00");
});

test("a chart has round values and the player's dates on its axes", async ({ page }) => {
  await openScreen(page, "progress", "Progress");
  const times = part(page, "lineChart").first();
  await expect(part(times, "chartValue")).toHaveText(["10 s", "8 s", "6 s", "4 s"]);
  await expect(part(times, "chartDate")).toHaveText(["10 Jan 2024", "13 Jan 2024"]);
});

// Playwright cannot touch in Firefox.
test.describe("on a narrow phone", runsOn({ browser: "chromium" }), () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 740 } });

  async function expectNoSidewaysScrolling(page) {
    const pageWidth = await page.evaluate(() => document.documentElement.scrollWidth);
    expect(pageWidth).toBeLessThanOrEqual(360);
  }

  test("the table fits, and a tap on a game opens its review", async ({ page }) => {
    await expectNoSidewaysScrolling(page);
    await page.getByRole("row", { name: /Lost/ }).tap();
    await expect(page).toHaveURL(/#\/review\//);
  });

  test("the further filters are folded away until they are wanted", async ({ page }) => {
    await expect(page.getByLabel("From")).toBeHidden();
    await button(page, "More filters").tap();
    await page.getByLabel("From").fill("2024-01-13");
    await expectSeconds(page, [6]);
    await page.reload();
    await expect(page.getByLabel("From")).toBeVisible();
  });

  for (const [address, title] of [
    ["progress", "Progress"],
    ["statistics", "Statistics"],
  ]) {
    test(`the best time is on screen in ${title}`, async ({ page }) => {
      await openScreen(page, address, title);
      const bestTime = page.getByText("4.000 s").first();
      await expect(bestTime).toBeInViewport({ ratio: 1 });
      await expectNoSidewaysScrolling(page);
    });
  }

  test("a touch reads a chart's value", async ({ page }) => {
    await openScreen(page, "progress", "Progress");
    const chart = page.getByRole("slider", { name: "Time" });
    await chart.tap({ position: { x: 5, y: 50 } });
    await expect(chart.getByText("9.0 s 10 Jan 2024, 21:00")).toBeVisible();
  });
});
