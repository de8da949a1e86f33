// Measures the site's size, and how quickly the page answers clicks, hints, puzzles and insights in
// Chromium. Run it with `npm run bench`.

import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import {
  SITE,
  TRANSPORTS,
  launchChromiumWithProfile,
  runParlor,
  startServer,
} from "../support/programs.js";
import {
  SELECTORS,
  cellSelector,
  hasEnded,
  markedCells,
  waitUntilIdle,
} from "../support/screens.js";
import { summarise } from "./figures.js";

const CLICKS = 200;
const CPU_SLOWDOWN = 4;
const STORED_GAMES = 100_000;
/** Just after loading, the site caches its files for offline use, which would disturb a timing. */
const SETTLING_MS = 1500;

/**
 * Runs in the page. For each input event that changes the element at `selector`, it adds three
 * times to `globalThis.times`:
 *
 * - `answered` runs from the event to the change.
 * - `painted` runs from the event to the painted frame.
 * - `work` is `painted` without the wait for the frame to begin.
 */
function timeInputs([eventType, selector]) {
  let eventTime = null;
  globalThis.times = [];
  addEventListener(eventType, (event) => (eventTime = event.timeStamp), true);
  const observer = new MutationObserver(() => {
    if (eventTime === null) return;
    const began = eventTime;
    eventTime = null;
    const answered = performance.now() - began;
    // A message that is posted in a frame's callback arrives once that frame has been painted.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: frameBegan }) => {
      const now = performance.now();
      globalThis.times.push({ answered, work: answered + now - frameBegan, painted: now - began });
    };
    requestAnimationFrame(() => port2.postMessage(performance.now()));
  });
  observer.observe(document.querySelector(selector), {
    subtree: true,
    childList: true,
    attributeFilter: ["aria-label"],
  });
}

/** Opens a generated board. In `rows`, "O" is a safe cell. */
async function openGeneratedBoard(browser, server, options) {
  const args = ["mines", "generate", ...options.split(" "), "--json"];
  const { id, rows } = JSON.parse(runParlor(server.home, args));
  const page = await browser.newPage();
  await page.setViewportSize({ width: 1366, height: 650 });
  await page.goto(`${server.address}#id=${id}`);
  await waitUntilIdle(page);
  await page.waitForTimeout(SETTLING_MS);
  return { page, rows };
}

/** Clicks the covered safe cells in the top left corner, over an area the size of an expert board. */
async function timeClicks(browser, server, options) {
  const { page, rows } = await openGeneratedBoard(browser, server, options);
  await page.evaluate(timeInputs, ["mouseup", SELECTORS.cells]);
  let clicks = 0;
  for (let index = 0; clicks < CLICKS && index < 16 * 30; index++) {
    const [row, col] = [Math.floor(index / 30), index % 30];
    if (rows[row][col] !== "O") continue;
    // A locator would search all the cells of a large board, and so disturb the timing.
    const box = await page.evaluate(
      (selector) => document.querySelector(selector)?.getBoundingClientRect(),
      cellSelector(row, col) + SELECTORS.coveredCell,
    );
    if (!box) continue;
    await page.mouse.click(box.x + 9, box.y + 9, { delay: 60 });
    await page.waitForTimeout(100);
    clicks++;
  }
  const times = await page.evaluate(() => globalThis.times);
  await page.close();
  const work = summarise(times.map(({ work }) => work));
  const painted = summarise(times.map(({ painted }) => painted));
  return `\n  work: ${work}\n  painted: ${painted}`;
}

/**
 * Asks for a hint before each move of a game. Chromium slows only the page's own thread and not
 * the workers, so the upper bound multiplies the whole wait for the answer by the slowdown again.
 */
async function timeHints(browser, server) {
  const { page } = await openGeneratedBoard(
    browser,
    server,
    "--level expert --grade hard --seed 1",
  );
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.evaluate(timeInputs, ["keydown", SELECTORS.message]);
  const times = [];
  while (times.length < 100 && !(await hasEnded(page))) {
    await page.evaluate(() => (globalThis.times = []));
    await page.keyboard.press("i");
    await page.waitForFunction(() => globalThis.times.length > 0);
    times.push(await page.evaluate(() => globalThis.times[0]));
    const answer = markedCells(page, "hint");
    while ((await answer.count()) === 0) {
      await page.keyboard.press("i");
      await waitUntilIdle(page);
    }
    await answer.click();
  }
  await page.close();
  const painted = times.map(({ painted }) => painted);
  const bounds = times.map(({ answered, painted }) => painted + (CPU_SLOWDOWN - 1) * answered);
  return `\n  painted: ${summarise(painted)}\n  upper bound: ${summarise(bounds)}`;
}

/** Gives up each puzzle at once, which leaves the least time for making the next puzzle. */
async function timePuzzles(browser, server, theme) {
  const page = await browser.newPage();
  await page.goto(`${server.address}#/train/puzzles/${theme}`);
  await waitUntilIdle(page);
  await page.evaluate(timeInputs, ["keydown", SELECTORS.words]);
  // The presses alternate between showing the answer and going on to the next puzzle.
  const isNext = (press) => press % 2 === 1;
  for (let press = 0; press < 200; press++) {
    await page.keyboard.press(isNext(press) ? "n" : "s");
    await page.waitForFunction((count) => globalThis.times.length > count, press);
    await waitUntilIdle(page);
  }
  const times = await page.evaluate(() => globalThis.times);
  await page.close();
  return summarise(times.filter((_, press) => isNext(press)).map(({ painted }) => painted));
}

/** Writes a large export, made of copies of forty games that open one cell after another. */
function writeLargeExport(folder) {
  const file = join(folder, "many.parlor");
  const home = join(folder, "forty");
  const everyCell = Array.from(
    { length: 81 },
    (_, cell) => `${Math.floor(cell / 9)} ${cell % 9}\n`,
  );
  for (let game = 0; game < 40; game++) {
    runParlor(home, ["mines", "--size", "9x9", "--mines", "3", "--resume"], everyCell.join(""));
  }
  runParlor(home, ["export", file]);

  const lines = gunzipSync(readFileSync(file)).toString().trim().split("\n");
  const [head, ...games] = lines.map((line) => JSON.parse(line));
  const copies = Array.from({ length: STORED_GAMES }, (_, index) => {
    const { setup, events } = games[index % games.length];
    const ageMs = (STORED_GAMES - index) * 600_000;
    return { setup, events: events.map(([at, event], step) => [at - ageMs + 300 * step, event]) };
  });
  const text = [head, ...copies].map((line) => `${JSON.stringify(line)}\n`).join("");
  writeFileSync(file, gzipSync(text));
  return file;
}

/** Times from the change of address to the painted charts, while the games are still being studied. */
async function timeInsights(browser, server) {
  const page = await browser.newPage();
  await page.goto(server.address);
  await page.getByLabel("Choose a file").setInputFiles(writeLargeExport(server.folder));
  await page.getByText(`Added ${STORED_GAMES} games`).waitFor({ timeout: 0 });
  const times = [];
  while (times.length < 20) {
    await page.reload();
    await page.waitForTimeout(SETTLING_MS);
    const time = await page.evaluate(async (chart) => {
      const began = performance.now();
      location.hash = "#/progress";
      while (!document.querySelector(chart)) await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
      location.hash = "#/";
      return performance.now() - began;
    }, SELECTORS.lineChart);
    times.push(time);
  }
  await page.close();
  return summarise(times);
}

/** The application needs index.html and every file in the version's folder, and nothing else. */
function siteSize() {
  const files = readdirSync(SITE, { recursive: true }).filter(
    (name) => name === "index.html" || /^v-.*\./.test(name),
  );
  const sizes = files.map((name) => gzipSync(readFileSync(join(SITE, name))).length);
  return `${sizes.reduce((sum, size) => sum + size)} bytes gzipped, in ${files.length} files`;
}

console.log(`The whole site: ${siteSize()}`);
for (const transport of TRANSPORTS) {
  const server = await startServer(transport);
  // Without a profile on disk, the site's store would be in memory.
  const browser = await launchChromiumWithProfile(server.folder);
  try {
    const clicks = await timeClicks(browser, server, "--level expert --seed 1");
    console.log(`A click, ${transport}, expert: ${clicks}`);
    if (transport === "site") {
      console.log(`A hint, slowed ${CPU_SLOWDOWN} times: ${await timeHints(browser, server)}`);
    }
    for (const theme of ["1-2-2-1", "corner"]) {
      const puzzles = await timePuzzles(browser, server, theme);
      console.log(`The next puzzle, ${transport}, ${theme}: ${puzzles}`);
    }
    const insights = await timeInsights(browser, server);
    console.log(`The insights, ${transport}, ${STORED_GAMES} games: ${insights}`);
    // This game comes last, since it stays on the home screen, and is slow to take off the page.
    const largeClicks = await timeClicks(browser, server, "--size 255x255 --mines 13000 --seed 1");
    console.log(`A click, ${transport}, 255x255: ${largeClicks}`);
  } finally {
    await browser.close();
    await server.remove();
  }
}
