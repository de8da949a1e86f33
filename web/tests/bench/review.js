// Measures how long the site takes to fill in the graph of an expert game's review. Run it with
// `npm run bench-review`.

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { launchChromiumWithProfile, runParlor, startServer } from "../support/programs.js";
import { SELECTORS, waitUntilIdle } from "../support/screens.js";
import { summarise } from "./figures.js";

const REVIEWS = 20;
/** Just after loading, the site caches its files for offline use, which would disturb a timing. */
const SETTLING_MS = 1500;

/** The longest of the games that a bot lost. It clicks every cell, so they have the most moves. */
function longReplays(server) {
  const folder = join(server.folder, "lost");
  const options = "--level expert --strategy fast --games 200 --seed 1 --save-lost".split(" ");
  runParlor(server.home, ["mines", "bot", ...options, folder]);
  const files = readdirSync(folder).map((name) => join(folder, name));
  return files.sort((a, b) => statSync(b).size - statSync(a).size).slice(0, REVIEWS);
}

/** Runs in the page. It gives the time from the choice of a file to the graph's curve. */
function timeUntilCurve(curve) {
  globalThis.time = new Promise((resolve) => {
    const wait = async ({ timeStamp }) => {
      while (!document.querySelector(curve)) await new Promise(requestAnimationFrame);
      resolve(performance.now() - timeStamp);
    };
    addEventListener("change", wait, { capture: true, once: true });
  });
}

const server = await startServer("site");
const browser = await launchChromiumWithProfile(server.folder);
try {
  const times = [];
  for (const file of longReplays(server)) {
    // Each review gets a new page, so that it pays for starting the worker that judges the moves.
    const page = await browser.newPage();
    await page.goto(server.address);
    await waitUntilIdle(page);
    await page.waitForTimeout(SETTLING_MS);
    await page.evaluate(timeUntilCurve, SELECTORS.reviewCurve);
    await page.getByLabel("Choose a file").setInputFiles(file);
    times.push(await page.evaluate(() => globalThis.time));
    await page.close();
  }
  console.log(`The graph of an expert review: ${summarise(times)}`);
} finally {
  await browser.close();
  await server.remove();
}
