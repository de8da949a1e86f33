// Measures the site on a phone: a first visit over a slow line, a later visit, and moving a zoomed
// board with a slow processor. Run it with `npm run bench-phone`.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Fingers, pointOf, shifted } from "../support/fingers.js";
import { SITE, launchChromiumWithProfile } from "../support/programs.js";
import { SELECTORS, cellSelector, part, waitUntilIdle } from "../support/screens.js";
import { summarise } from "./figures.js";
import { serveSlowly } from "./slow-line.js";

const VISITS = 5;
const CPU_SLOWDOWN = 4;
const PAN_MS = 5000;
const FRAME_MS = 1000 / 60;
const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** Runs in the page from its start, and notes the first frame in which each selector matches. */
function noteMilestones(selectors) {
  globalThis.milestones = {};
  const look = () => {
    for (const [name, selector] of Object.entries(selectors)) {
      if (document.querySelector(selector)) globalThis.milestones[name] ??= performance.now();
    }
    requestAnimationFrame(look);
  };
  look();
}

/** Taps the board as soon as it is there, and returns the time from the visit's start to each step. */
async function visit(browser, address) {
  const page = await browser.newPage();
  const selectors = {
    board: cellSelector(4, 4),
    answer: ".cell.number",
    application: SELECTORS.idleScreen,
  };
  await page.addInitScript(noteMilestones, selectors);
  await page.goto(address, { waitUntil: "commit" });
  await page.waitForFunction(() => globalThis.milestones?.board);
  const { x, y } = await pointOf(page.locator(selectors.board));
  await page.touchscreen.tap(x, y);
  await page.waitForFunction(
    () => globalThis.milestones.answer && globalThis.milestones.application,
  );
  return { page, times: await page.evaluate(() => globalThis.milestones) };
}

/** Drags a zoomed board of expert round in circles, and returns the time that each frame took. */
async function timePanning(browser, address) {
  const page = await browser.newPage();
  await page.goto(`${address}#game=mines&level=expert&seed=1`);
  await waitUntilIdle(page);
  const fingers = await Fingers.on(page);
  const middle = await pointOf(part(page, "boardFrame"));
  await fingers.tap(middle);
  await fingers.zoomIn(middle, 2);
  await fingers.devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await fingers.down(0, middle);
  await fingers.moveTo(shifted(middle, 120, 0));
  await part(page, "boardFrame").evaluate((frame) => {
    globalThis.frameLog = [];
    const note = (time) => {
      globalThis.frameLog.push({ time, place: `${frame.scrollLeft},${frame.scrollTop}` });
      requestAnimationFrame(note);
    };
    requestAnimationFrame(note);
  });
  // A touch screen reports about twice for each frame.
  const start = performance.now();
  while (performance.now() - start < PAN_MS) {
    const angle = (performance.now() - start) / 200;
    const touchPoints = [
      { id: 0, ...shifted(middle, 120 * Math.cos(angle), 250 * Math.sin(angle)) },
    ];
    fingers.devtools
      .send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints })
      .catch(() => {});
    await new Promise((resolve) => setTimeout(resolve, FRAME_MS / 2));
  }
  const frames = await page.evaluate(() => globalThis.frameLog);
  const moved = frames.filter(({ place }, index) => index > 0 && place !== frames[index - 1].place);
  const seconds = (frames.at(-1).time - frames[0].time) / 1000;
  const gaps = frames.slice(1).map(({ time }, index) => time - frames[index].time);
  return `${(gaps.length / seconds).toFixed(1)} frames a second, and the board moved in ${moved.length} of ${gaps.length}; each frame: ${summarise(gaps)}`;
}

const host = await serveSlowly(SITE);
const firstVisits = [];
const laterVisits = [];
for (let round = 1; round <= VISITS; round++) {
  const folder = mkdtempSync(join(tmpdir(), "parlor-"));
  const browser = await launchChromiumWithProfile(folder, PHONE);
  try {
    const first = await visit(browser, host.address);
    firstVisits.push(first.times);
    await first.page.waitForFunction(() => navigator.serviceWorker.controller);
    await first.page.close();
    const later = await visit(browser, host.address);
    laterVisits.push(later.times);
    await later.page.close();
    if (round === VISITS)
      console.log(
        `Panning expert, slowed ${CPU_SLOWDOWN} times: ${await timePanning(browser, host.address)}`,
      );
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true });
  }
}
host.stop();

const figure = (visits, name) => summarise(visits.map((times) => times[name]));
console.log(`A first visit, the board: ${figure(firstVisits, "board")}`);
console.log(`A first visit, the answer to a tap: ${figure(firstVisits, "answer")}`);
console.log(`A first visit, the whole application: ${figure(firstVisits, "application")}`);
console.log(`A later visit, playable: ${figure(laterVisits, "application")}`);
