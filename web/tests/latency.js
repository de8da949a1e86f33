// Measures a click, from the release of the button to the painted frame. It is no test: `npm run latency`.

import { execFileSync } from "node:child_process";
import { PARLOR, launchBrowser, startServer } from "./programs.js";

const CLICKS = 80;

/** Runs in the page, and times each release that changes a cell. */
function timeClicks() {
  let released = null;
  globalThis.times = [];
  addEventListener("mouseup", (event) => (released = event.timeStamp), true);
  new MutationObserver(() => {
    const since = released;
    released = null;
    if (since === null) return;
    // A message posted in a frame's callback arrives once that frame is painted.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => globalThis.times.push(performance.now() - since);
    requestAnimationFrame(() => port2.postMessage(null));
  }).observe(document.querySelector(".rows"), { subtree: true, attributeFilter: ["aria-label"] });
}

async function measure(page, address, size, mines) {
  const { id, rows } = JSON.parse(execFileSync(PARLOR, ["mines", "generate", "--size", size, "--mines", mines, "--seed", "1", "--json"]));
  await page.goto(`${address}#id=${id}`);
  await page.waitForSelector('.play[data-working="false"]');
  await page.evaluate(timeClicks);
  for (let index = 0, clicks = 0; clicks < CLICKS; index++) {
    const [row, col] = [Math.floor(index / 28), index % 28];
    const box = rows[row][col] === "O" && (await page.evaluate((cell) => document.querySelector(cell)?.getBoundingClientRect(), `#cell-${row}-${col}.covered`));
    if (!box) continue;
    await page.mouse.click(box.x + 9, box.y + 9, { delay: 60 });
    await page.waitForTimeout(100);
    clicks++;
  }
  const times = (await page.evaluate(() => globalThis.times)).sort((a, b) => a - b);
  const at = (share) => times[Math.floor(share * (times.length - 1))].toFixed(1);
  console.log(`${size}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms`);
}

const [browser, { address, stop }] = await Promise.all([launchBrowser(), startServer()]);
try {
  for (const [size, mines] of [["30x16", "99"], ["100x100", "2000"], ["255x255", "13000"]]) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await measure(page, address, size, mines);
    await page.close();
  }
} finally {
  await browser.close();
  stop();
}
