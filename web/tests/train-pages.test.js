// The trainer's lists and Streamline's campaign.

import { expect, test } from "./support/fixtures.js";
import {
  expectHeading,
  expectText,
  link,
  markedCells,
  openScreen,
  part,
  waitUntilIdle,
} from "./support/screens.js";

const upNext = (page) => page.getByRole("region", { name: "Up next" });

test("passing a lesson moves the next thing to do along the path", async ({ page }) => {
  await openScreen(page, "train", "Train");
  await expect(link(page, "1. Your first game")).toHaveAttribute("aria-current", "step");
  await upNext(page).getByRole("link").press("Enter");
  for (const mouseButton of ["left", "right", "left", "left", "left"]) {
    await waitUntilIdle(page);
    await markedCells(page, "hint").first().click({ button: mouseButton });
  }
  await expectText(page, "You win!");

  await openScreen(page, "train", "Train");
  await expect(upNext(page).getByRole("heading")).toHaveText("Certain mines");
  await link(page, "All lessons").click();
  await expectHeading(page, "Learn");
  await expect(link(page, "1. Your first game, passed")).toBeVisible();
  await expect(link(page, "2. Certain mines")).toHaveAttribute("aria-current", "step");
  await link(page, "Back to Train").click();
  await expectHeading(page, "Train");
});

test("the campaign starts with its next level", async ({ page }) => {
  await openScreen(page, "campaign", "The campaign");
  await expect(upNext(page).getByRole("heading")).toHaveText("First Slide");
  await page.keyboard.press("p");
  await waitUntilIdle(page);
  await expectHeading(page, "First Slide");
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  const LISTS = {
    train: "Train",
    "train/learn": "Learn",
    "train/themes": "Puzzles by technique",
    "train/games": "Games by technique",
    campaign: "The campaign",
  };

  test("every picture fits its frame, and no list is wider than the screen", async ({ page }) => {
    for (const [route, heading] of Object.entries(LISTS)) {
      await openScreen(page, route, heading);
      const overflows = await part(page, "pictureFrame").evaluateAll((frames) =>
        frames.map((frame) => frame.offsetHeight - frame.offsetWidth),
      );
      expect(overflows.length, route).toBeGreaterThan(5);
      expect(Math.max(...overflows), route).toBeLessThanOrEqual(2);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect(width, route).toBeLessThanOrEqual(360);
    }
  });
});
