// Measures the import, the store and the export of many expert games, in the terminal and on the
// site. Run it on Linux with `npm run bench-store`, and add `-- GAMES` for another number of games.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createWriteStream, readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { PARLOR, launchChromiumWithProfile, startServer } from "../support/programs.js";
import { button } from "../support/screens.js";

const GAMES = Number(process.argv[2] ?? 50_000);
const BOARDS = 40;
const [WIDTH, HEIGHT] = [30, 16];
// The simulated pointer is recorded as the page records a real one.
const SAMPLE_MS = 40;
const UNITS_PER_CELL = 16;

let state = 1;
/** A number from 0 to 1. The sequence is the same on every run. */
const random = () => (state = (state * 48271) % 2147483647) / 2147483647;

/** The clicks that win a board with flags and no chords, each on the nearest cell that needs one. */
function winningClicks(mines) {
  const cells = Array.from(mines, (_, index) => ({
    row: Math.floor(index / WIDTH),
    col: index % WIDTH,
    isMine: mines[index],
  }));
  const distance = (a, b) => Math.hypot(a.row - b.row, a.col - b.col);
  const around = (cell) => cells.filter((other) => distance(cell, other) < 2);
  const left = new Set(cells);
  // Opening a zero also opens its neighbours.
  const take = (cell) => {
    const wasLeft = left.delete(cell);
    if (wasLeft && !around(cell).some(({ isMine }) => isMine)) around(cell).forEach(take);
  };
  const clicks = [];
  for (let next = cells.find(({ isMine }) => !isMine); [...left].some(({ isMine }) => !isMine);) {
    clicks.push(next);
    take(next);
    next = [...left].toSorted((a, b) => distance(a, next) - distance(b, next))[0];
  }
  return clicks;
}

/** A game's events, with times from 0. A trembling hand moves the pointer all the way to each click. */
function playedGame(seed) {
  const { rows } = JSON.parse(
    execFileSync(PARLOR, [
      "mines",
      "generate",
      "--level",
      "expert",
      "--seed",
      String(seed),
      "--json",
    ]),
  );
  const mines = Array.from(rows.join(""), (cell) => cell === "+");
  const hex = mines
    .map(Number)
    .join("")
    .match(/.{4}/g)
    .map((bits) => parseInt(bits, 2).toString(16))
    .join("");
  const events = [[0, { chance: { mines: [`${WIDTH}x${HEIGHT}`, hex] } }]];
  let [time, from] = [0, null];
  for (const { row, col, isMine } of winningClicks(mines)) {
    const to = [col, row].map((cell) => (cell + 0.5) * UNITS_PER_CELL);
    const steps = from ? 2 + Math.floor(9 * random()) : 0;
    const trail = Array.from({ length: steps }, (_, step) => {
      time += SAMPLE_MS + Math.floor(12 * random());
      return [
        time,
        ...to.map((end, axis) =>
          Math.round(from[axis] + ((end - from[axis]) * (step + 1)) / steps + 8 * (random() - 0.5)),
        ),
      ];
    });
    if (from) events.push([(time += Math.floor(60 * random())), { pointer: trail }]);
    events.push([time, { play: { [isMine ? "flag" : "open"]: { row, col } } }]);
    from = to;
  }
  return events.map(([at, event]) => [at, JSON.stringify(event)]);
}

function* exportLines() {
  const played = Array.from({ length: BOARDS }, (_, seed) => playedGame(seed));
  const options = {
    mines: { rules: "classic", source: { random: { size: `${WIDTH}x${HEIGHT}`, mines: 99 } } },
  };
  yield `${JSON.stringify({ parlor: 3, settings: [] })}\n`;
  for (let game = 0; game < GAMES; game++) {
    const setup = JSON.stringify({ options, seed: { value: game, round: 0, chosen: false } });
    const began = Date.UTC(2025, 0) + game * 600_000;
    yield `${JSON.stringify({ setup, events: played[game % BOARDS].map(([at, event]) => [began + at, event]) })}\n`;
  }
}

const megabytes = (bytes) => `${(bytes / 1e6).toFixed(0)} MB`;
const perGame = (bytes) => `${megabytes(bytes)}, ${(bytes / GAMES / 1000).toFixed(1)} kB a game`;

/** The highest peak of memory among the processes whose command line contains this text. */
function peakMemory(text) {
  const peak = (id) => {
    try {
      if (!readFileSync(`/proc/${id}/cmdline`, "utf8").includes(text)) return 0;
      return 1024 * Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]);
    } catch {
      // The process ended after it was listed.
      return 0;
    }
  };
  return Math.max(...readdirSync("/proc").filter(Number).map(peak));
}

async function measure(what, processText, work) {
  const began = performance.now();
  let memory = 0;
  const watch = setInterval(() => (memory = Math.max(memory, peakMemory(processText))), 200);
  await work();
  clearInterval(watch);
  console.log(
    `${what}: ${((performance.now() - began) / 1000).toFixed(0)} s, ${megabytes(memory)} of memory`,
  );
}

const { address, home, folder, remove } = await startServer("site");
const [made, exported, downloaded] = ["made", "exported", "downloaded"].map((name) =>
  join(folder, `${name}.parlor`),
);
// `runParlor` would block the timer that watches the memory.
const env = { ...process.env, PARLOR_HOME: home };
const parlor = (args) => once(spawn(PARLOR, args, { env, stdio: "inherit" }), "exit");
// Without a profile on disk, the site's store would be in memory.
const browser = await launchChromiumWithProfile(folder);
try {
  await pipeline(Readable.from(exportLines()), createGzip({ level: 1 }), createWriteStream(made));
  await measure("parlor import", made, () => parlor(["import", made]));
  console.log(`The store: ${perGame(statSync(join(home, "parlor.db")).size)}`);
  await measure("parlor export", exported, () => parlor(["export", exported]));
  console.log(`The export: ${perGame(statSync(exported).size)}`);

  const page = await browser.newPage();
  page.setDefaultTimeout(0);
  await page.goto(`${address}#/settings`);
  await measure("The site's import", "--type=renderer", async () => {
    await page.getByLabel("Import").setInputFiles(exported);
    await page.getByText(`Added ${GAMES} games`).waitFor();
  });
  await button(page, "Dismiss").click();
  await measure("The site's export", "--type=renderer", async () => {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Export").click(),
    ]);
    await download.saveAs(downloaded);
  });
  console.log("The site's export, into the terminal's store:");
  await parlor(["import", downloaded]);
} finally {
  await browser.close();
  await remove();
}
