// The home screen's board, and the first board that is played while the site is loading.

import { EXPERT_LINK, PHONE, SMOKE, expect, runsOn, test } from "./support/fixtures.js";
import {
  button,
  cell,
  expectHeading,
  expectHome,
  expectText,
  expectTheme,
  goHome,
  hasEnded,
  link,
  openLink,
  part,
  readBoard,
  readClock,
  waitUntilIdle,
} from "./support/screens.js";

for (const [name, device] of Object.entries({ laptop: {}, phone: { viewport: PHONE.viewport } })) {
  test.describe(`on a ${name}`, () => {
    test.use(device);

    test(
      "the first click plays the home screen's board, which stays where it is",
      SMOKE,
      async ({ page }) => {
        const before = await part(page, "cells").boundingBox();
        await cell(page, 4, 4).click();
        expect((await readBoard(page))[4].split("|")[4]).toBe("0");
        await expect(page).toHaveURL(/#\/game\/\d/);
        await expect(link(page, "Daily Mines")).toHaveCount(0);
        expect(await part(page, "cells").boundingBox()).toEqual(before);

        // Playwright's `page.goBack()` can hang in Firefox.
        await page.evaluate(() => history.back());
        await expectHome(page);
      },
    );
  });
}

test("the home screen has the game under way, and then a new one at its level", async ({
  page,
}) => {
  await openLink(page, EXPERT_LINK);
  await cell(page, 8, 8).click();
  const before = await readBoard(page);
  await goHome(page);
  await button(page, "Resume").click();
  expect(await readBoard(page)).toEqual(before);

  await page.keyboard.press("o");
  await part(page, "certainMine").first().click();
  await expectText(page, "You lose.");
  await goHome(page);
  await expectHeading(page, "expert");
  expect(await hasEnded(page)).toBe(false);
});

test("a picture starts its game with one click", async ({ page }) => {
  await button(page, "Play Mashup").click();
  await expectHeading(page, "Mashup");
});

test("a daily game shows today's result", async ({ page }) => {
  await link(page, "Daily Mines").click();
  await button(page, "Start").click();
  while (!(await hasEnded(page))) await part(page, "coveredCell").first().click();
  await goHome(page);
  await expect(link(page, "Daily Mines")).toContainText(/Lost after|Won in/);
});

test.describe("at a first visit", runsOn({ browser: "chromium", transport: "site" }), () => {
  /** Holds back a module until the function that this returns is called. */
  async function holdBack(page, module) {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.context().route(`**/${module}`, (route) => released.then(() => route.continue()));
    return release;
  }

  const labels = (page) =>
    page.getByRole("gridcell").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

  test("a tap is kept until an engine is there, and the game goes on in the application", async ({
    freshPage: page,
  }) => {
    const releaseRules = await holdBack(page, "first_board_bg.wasm");
    const releaseApplication = await holdBack(page, "parlor_bg.wasm");
    await page.goto("./");
    await cell(page, 0, 0).click({ button: "right" });
    await cell(page, 8, 8).click();
    const place = await part(page, "cells").boundingBox();
    await page.waitForTimeout(1100);
    expect(await readClock(page)).toBe(0);

    releaseRules();
    await expect(cell(page, 8, 8)).toHaveAccessibleName("8,8: 0");
    await expect.poll(() => readClock(page)).toBeGreaterThanOrEqual(2);
    const seen = await labels(page);

    releaseApplication();
    await waitUntilIdle(page);
    expect(await labels(page)).toEqual(seen);
    expect(await readClock(page)).toBeGreaterThanOrEqual(2);
    expect(await part(page, "cells").boundingBox()).toEqual(place);
    await expect(page).toHaveURL(/#\/game\/\d/);
    await expect(page.getByText("Assisted")).toHaveCount(0);
  });

  test("the application answers the tap if the first board's engine never arrives", async ({
    freshPage: page,
  }) => {
    await page.context().route("**/first_board_bg.wasm", (route) => route.abort());
    const releaseApplication = await holdBack(page, "parlor_bg.wasm");
    await page.goto("./");
    await cell(page, 4, 4).click();
    releaseApplication();
    await expect(cell(page, 4, 4)).toHaveAccessibleName("4,4: 0");
  });

  test("a player of the first site gets their theme, and no first board", async ({
    freshPage: page,
  }) => {
    await page.addInitScript(() => localStorage.setItem("last-theme", "dark"));
    await holdBack(page, "parlor_bg.wasm");
    await page.goto("./");
    await expectText(page, "Loading…");
    await expectTheme(page, "dark");
    await expect(part(page, "firstBoard")).toHaveCount(0);
  });

  test("a link that is followed meanwhile leaves no first board behind", async ({
    freshPage: page,
  }) => {
    const releaseApplication = await holdBack(page, "parlor_bg.wasm");
    await page.goto("./");
    await cell(page, 4, 4).click();
    await link(page, "Analyse").click();
    releaseApplication();
    await expectHeading(page, "Analysis");
    await goHome(page);
    expect(new Set((await readBoard(page)).join("|").split("|"))).toEqual(new Set(["covered"]));
  });
});

test("with no server for rooms, playing with others says how to host one", async ({ page }) => {
  await page.getByRole("button", { name: "Play with others" }).click();
  await expect(page.getByRole("dialog", { name: "Play with others" })).toContainText(
    "parlor serve",
  );
});
