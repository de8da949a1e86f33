// How the tests and the benchmarks open a screen and find its parts. Every CSS selector is here,
// so that a change of markup touches one file. Tests themselves use only roles, labels and text.

import { expect } from "@playwright/test";

export const MENU_HEADING = "Pull up a chair.";

export const SELECTORS = {
  /** A screen with a board, once no request or search is under way. */
  idleScreen: '.play[data-working="false"]',
  boardScreen: ".play",
  analysisScreen: ".analysis",
  cells: ".rows",
  cursor: ".cursor",
  pressedCell: ".pressed",
  cellWithOdds: "[data-risk]",
  certainMine: '[data-risk="100"]',
  coveredCell: ".cell.covered",
  emptyCell: ".cell.empty",
  heartsCard: ".card.hearts",
  boardLetter: ".rows > .letter",
  /** The headline and the message beside a board. */
  words: ".words",
  message: ".said",
  messageLetter: ".said p > .letter",
  ending: ".ending",
  clock: ".figures > :last-child > dd",
  controlButton: ".controls button",
  boardFrame: ".board",
  controls: ".controls",
  mistakeInTimeline: ".risks .mistake",
  pointerTrail: ".pointer-trail polyline",
  lineChart: ".line",
  goodNotice: ".notice.good",
  problemNotice: ".notice:not(.good)",
};

// Finding things

/** Finds a part of the screen by its name in `SELECTORS`. */
export function part(page, name) {
  if (!Object.hasOwn(SELECTORS, name)) throw new Error(`No part of a screen is named ${name}.`);
  return page.locator(SELECTORS[name]);
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });

export const link = (page, name) => page.getByRole("link", { name });

export const gameForm = (page, game) => page.getByRole("form", { name: game, exact: true });

export const cellSelector = (row, col) => `#cell-${row}-${col}`;

export const cell = (page, row, col) => page.locator(cellSelector(row, col));

/** A cell of the second board, where a screen compares two games. */
export const comparedCell = (page, row, col) => page.locator(`#beside-${row}-${col}`);

/** The cells that carry a mark of the coach, such as "hint". */
export const markedCells = (page, mark) => page.locator(`[data-mark~="${mark}"]`);

/** The row and the column of a cell. */
export async function positionOf(cellLocator) {
  return (await cellLocator.getAttribute("data-place")).split(",").map(Number);
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

// Checking

export const waitUntilIdle = (page) => part(page, "idleScreen").waitFor();

export const expectText = (page, text) => expect(page.getByText(text).first()).toBeVisible();

/** A phone may hide the heading to make room for the board, so this does not ask for visibility. */
export const expectHeading = (page, text) => expect(page.locator("main h1")).toContainText(text);

export const expectMenu = (page) => expectHeading(page, MENU_HEADING);

export const expectTheme = (page, theme) =>
  expect(page.locator("html")).toHaveAttribute("data-theme", theme);

/** Checks what a cell shows, such as "flag" or "snake". */
export const expectTile = (cellLocator, tile) => expect(cellLocator).toContainClass(tile);

/** Checks all the marks of a cell, given as one string with spaces between them. */
export const expectMarks = (cellLocator, marks) =>
  expect(cellLocator).toHaveAttribute("data-mark", marks);

export async function hasEnded(page) {
  await waitUntilIdle(page);
  return (await part(page, "ending").count()) > 0;
}

/** What a screen reader is told of the board: a string for each row, with "|" between cells. */
export async function readBoard(page) {
  await waitUntilIdle(page);
  const rows = await page
    .locator('[role="row"]')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.children].map((cell) => cell.ariaLabel.split(": ")[1]).join("|")),
    );
  // Two missing boards would otherwise compare as equal.
  expect(rows, "the rows of the board").not.toHaveLength(0);
  return rows;
}

/** The whole seconds on the game's clock. */
export async function readClock(page) {
  const [, minutes, seconds] = /^(\d+):(\d\d)$/.exec(await part(page, "clock").textContent());
  return 60 * Number(minutes) + Number(seconds);
}

// Going to a screen

/**
 * Opens the screen at `#/route`, and checks its heading. A screen that fails to open leaves the
 * page on the menu, where a test that did not check could pass by accident.
 */
export async function openScreen(page, route, heading) {
  // The previous screen may have the same heading.
  await page.evaluate(() => document.querySelector("main")?.replaceChildren());
  await page.goto(`#/${route}`);
  await expectHeading(page, heading);
  await expect(part(page, "problemNotice")).toHaveCount(0);
}

/** Follows a link to a board, and waits until the new board has replaced any other. */
export async function openLink(page, boardLink) {
  await part(page, "boardScreen").evaluateAll((screens) => screens.forEach((old) => old.remove()));
  await page.goto(`#${boardLink}`);
  await waitUntilIdle(page);
}

export const openBoard = (page, id) => openLink(page, `id=${id}`);

export const goToMenu = (page) => link(page, /^(Parlor|All games)$/).click();

/** Goes to the menu, and follows one of its links. */
export async function openFromMenu(page, name) {
  await goToMenu(page);
  await link(page.getByRole("main"), name).click();
}

/** Starts a game from the menu, with the named options chosen. */
export async function startGame(page, game, choices = []) {
  const form = gameForm(page, game);
  for (const name of choices) await form.getByRole("radio", { name, exact: true }).check();
  await form.getByRole("button").click();
  await waitUntilIdle(page);
}

// Acting

/** Opens the settings, and makes a choice for each label. */
export async function chooseSettings(page, choices) {
  await link(page, "Settings").click();
  for (const [label, name] of Object.entries(choices)) {
    const group = page.getByRole("radiogroup", { name: label });
    await group.getByRole("radio", { name, exact: true }).check();
  }
}

/** Reloading a page may pause its game, and a paused game hides its board. */
export async function resumeIfPaused(page) {
  await waitUntilIdle(page);
  if (await button(page, "Resume").count()) await page.keyboard.press("p");
}

/** Turns "0,3 1,0" into `[[0, 3], [1, 0]]`. */
export const positions = (text) => text.split(" ").map((pair) => pair.split(",").map(Number));

/** Clicks each of the cells in `text`, such as "0,3 1,0". */
export async function clickCells(page, text, options) {
  for (const [row, col] of positions(text)) await cell(page, row, col).click(options);
}

export async function pressKeys(page, keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Gives replays to the menu's file picker. Each is `{ name, text, encoding }`. */
export function chooseReplays(page, replays) {
  const files = replays.map(({ name, text, encoding }) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(text, encoding),
  }));
  return page.getByLabel("Choose a file").setInputFiles(files);
}

/**
 * The text that the page has just offered for copying. It is read from the notice, which shows the
 * text whether or not the browser lets the page use the clipboard. The notice is then removed.
 */
export function takeCopiedText(page) {
  return part(page, "goodNotice").evaluate((notice) => {
    notice.remove();
    return notice.querySelector("p").textContent;
  });
}

/**
 * Presses a button, and returns the file that the page then hands to the browser. The file is
 * caught inside the page, because Playwright is not told of Firefox's downloads.
 */
export async function downloadWith(page, buttonName) {
  await page.evaluate(() => {
    const createObjectURL = URL.createObjectURL;
    globalThis.downloadedBlob = new Promise((resolve) => {
      URL.createObjectURL = (blob) => {
        resolve(blob);
        return createObjectURL(blob);
      };
    });
  });
  // A notice may lie over the button, so the click is not made with the mouse.
  await button(page, buttonName).dispatchEvent("click");
  const bytes = await page.evaluate(async () => {
    const blob = await globalThis.downloadedBlob;
    return [...new Uint8Array(await blob.arrayBuffer())];
  });
  return Buffer.from(bytes);
}
