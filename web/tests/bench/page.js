// Measures the page's size, clicks, hints, puzzles and insights in Chromium. It is no test: `npm run bench`.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { PARLOR, SITE, launchBrowser, startServer } from "./programs.js";

const CLICKS = 200;
const SLOWDOWN = 4;
const GAMES = 100_000;

/**
 * Runs in the page. It times each input that changes what `selector` matches, up to the painted frame.
 * Its `work` leaves out the wait for that frame to begin.
 */
function timeInputs([input, selector]) {
  let began = null;
  globalThis.times = [];
  addEventListener(input, (event) => (began = event.timeStamp), true);
  new MutationObserver(() => {
    const since = began;
    began = null;
    if (since === null) return;
    const answered = performance.now() - since;
    // A message posted in a frame's callback arrives once that frame is painted.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: frame }) => {
      const now = performance.now();
      globalThis.times.push({ answered, work: answered + now - frame, painted: now - since });
    };
    requestAnimationFrame(() => port2.postMessage(performance.now()));
  }).observe(document.querySelector(selector), {
    subtree: true,
    childList: true,
    attributeFilter: ["aria-label"],
  });
}

function spread(times) {
  const at = (share) =>
    times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))].toFixed(1);
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, worst ${at(1)} ms, of ${times.length}`;
}

async function openBoard(browser, address, words) {
  const { id, rows } = JSON.parse(
    execFileSync(PARLOR, ["mines", "generate", ...words.split(" "), "--json"]),
  );
  const page = await browser.newPage();
  await page.setViewportSize({ width: 1366, height: 650 });
  await page.goto(`${address}#id=${id}`);
  await settled(page);
  // The site stores its files for offline use just after loading.
  await page.waitForTimeout(1500);
  return [page, rows];
}

const settled = (page) => page.waitForSelector('.play[data-working="false"]');

async function clicks(browser, address, words) {
  const [page, rows] = await openBoard(browser, address, words);
  await page.evaluate(timeInputs, ["mouseup", ".rows"]);
  for (let index = 0, done = 0; done < CLICKS && index < 16 * 30; index++) {
    const [row, col] = [Math.floor(index / 30), index % 30];
    const box =
      rows[row][col] === "O" &&
      (await page.evaluate(
        (cell) => document.querySelector(cell)?.getBoundingClientRect(),
        `#cell-${row}-${col}.covered`,
      ));
    if (!box) continue;
    await page.mouse.click(box.x + 9, box.y + 9, { delay: 60 });
    await page.waitForTimeout(100);
    done++;
  }
  const times = await page.evaluate(() => globalThis.times);
  await page.close();
  return `\n  work: ${spread(times.map(({ work }) => work))}\n  painted: ${spread(times.map(({ painted }) => painted))}`;
}

/**
 * Asks for a hint before each move of a game. Chromium slows only the page's own thread, so an
 * upper bound multiplies the whole wait for the answer by the slowdown once more.
 */
async function hints(browser, address) {
  const [page] = await openBoard(browser, address, "--level expert --grade hard --seed 1");
  await (
    await page.context().newCDPSession(page)
  ).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.evaluate(timeInputs, ["keydown", ".said"]);
  const times = [];
  while (times.length < 100 && !(await page.locator(".ending").count())) {
    await page.evaluate(() => (globalThis.times = []));
    await page.keyboard.press("i");
    await page.waitForFunction(() => globalThis.times.length);
    times.push(await page.evaluate(() => globalThis.times[0]));
    const answer = page.locator('[data-mark~="hint"]');
    while (!(await answer.count())) await page.keyboard.press("i").then(() => settled(page));
    await answer.click();
    await settled(page);
  }
  await page.close();
  const bounds = times.map(({ answered, painted }) => painted + (SLOWDOWN - 1) * answered);
  return `\n  painted: ${spread(times.map(({ painted }) => painted))}\n  upper bound: ${spread(bounds)}`;
}

/** Gives up each puzzle at once, so that the next has had the least time to be made. */
async function puzzles(browser, address, theme) {
  const page = await browser.newPage();
  await page.goto(`${address}#/train/puzzles/${theme}`);
  await settled(page);
  await page.evaluate(timeInputs, ["keydown", ".words"]);
  for (let press = 0; press < 200; press++) {
    await page.keyboard.press(press % 2 ? "n" : "s");
    await page.waitForFunction((count) => globalThis.times.length > count, press);
    await settled(page);
  }
  const times = await page.evaluate(() => globalThis.times);
  await page.close();
  return spread(times.filter((_, press) => press % 2).map(({ painted }) => painted));
}

/** Writes an export in which forty games, played by opening cell after cell, come again and again. */
function manyGames(folder) {
  const [file, env] = [
    join(folder, "many.parlor"),
    { ...process.env, PARLOR_HOME: join(folder, "forty") },
  ];
  const input = Array.from(
    { length: 81 },
    (_, cell) => `${Math.floor(cell / 9)} ${cell % 9}\n`,
  ).join("");
  for (let game = 0; game < 40; game++)
    execFileSync(PARLOR, ["mines", "--size", "9x9", "--mines", "3", "--resume"], { env, input });
  execFileSync(PARLOR, ["export", file], { env });
  const [head, ...games] = gunzipSync(readFileSync(file))
    .toString()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const earlier = ({ setup, events }, by) => ({
    setup,
    events: events.map(([at, event], step) => [at - by + 300 * step, event]),
  });
  const lines = Array.from({ length: GAMES }, (_, game) =>
    earlier(games[game % games.length], (GAMES - game) * 600_000),
  );
  writeFileSync(
    file,
    gzipSync([head, ...lines].map((line) => `${JSON.stringify(line)}\n`).join("")),
  );
  return file;
}

/** From the change of address to the painted charts, while the games are still being studied. */
async function insights(browser, address, folder) {
  const page = await browser.newPage();
  await page.goto(address);
  await page.locator("input[type=file]").setInputFiles(manyGames(folder));
  await page.getByText(`Added ${GAMES} games`).waitFor({ timeout: 0 });
  const times = [];
  while (times.length < 20) {
    await page.reload();
    await page.waitForTimeout(1500);
    times.push(
      await page.evaluate(async () => {
        const began = performance.now();
        location.hash = "#/progress";
        while (!document.querySelector(".line")) await new Promise(requestAnimationFrame);
        await new Promise((resolve) => setTimeout(resolve));
        location.hash = "#/";
        return performance.now() - began;
      }),
    );
  }
  await page.close();
  return spread(times);
}

/** Everything in the version's folder is loaded before the first board, and nothing else but the page itself. */
function size() {
  const files = readdirSync(SITE, { recursive: true }).filter(
    (name) => name === "index.html" || /^v-.*\./.test(name),
  );
  return `${files.reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name))).length, 0)} bytes gzipped, in ${files.length} files`;
}

console.log(`The site, to the first board: ${size()}`);
for (const transport of ["site", "server"]) {
  const { address, folder, stop } = await startServer(transport);
  // With a profile on disk, since without one the site's store would be in memory.
  const browser = await launchBrowser("chromium", join(folder, "profile"));
  try {
    for (const board of ["--level expert", "--size 255x255 --mines 13000"]) {
      console.log(
        `A click, ${transport}, ${board}: ${await clicks(browser, address, `${board} --seed 1`)}`,
      );
    }
    if (transport === "site")
      console.log(`A hint, slowed ${SLOWDOWN} times: ${await hints(browser, address)}`);
    for (const theme of ["1-2-2-1", "corner"])
      console.log(
        `The next puzzle, ${transport}, ${theme}: ${await puzzles(browser, address, theme)}`,
      );
    console.log(
      `The insights, ${transport}, ${GAMES} games: ${await insights(browser, address, folder)}`,
    );
  } finally {
    await browser.close();
    await stop();
  }
}
