// A browser that cannot run Parlor is told why.

import { SMOKE, expect, runsOn, test } from "./support/fixtures.js";
import { expectText, part } from "./support/screens.js";

/** Scripts that take from the browser what an older one lacks. */
const OLD_BROWSERS = {
  "Safari 16.3": () => {
    globalThis.RegExp = new Proxy(RegExp, {
      construct(Original, [pattern, flags]) {
        if (pattern === "(?<=a)b") throw new SyntaxError("Invalid regular expression");
        return new Original(pattern, flags);
      },
    });
  },
  "Chrome 110": () => (CSS.supports = (...query) => !query.join().includes("color-mix")),
  "Firefox 120": () => (CSS.supports = (...query) => !query.join().includes(":has")),
  "Internet Explorer": () => delete CSS.supports,
};

for (const [name, makeOld] of Object.entries(OLD_BROWSERS)) {
  const details = name === "Chrome 110" ? SMOKE : {};
  test(
    `a browser like ${name} is told that it is too old`,
    details,
    async ({ freshPage: page }) => {
      await page.addInitScript(makeOld);
      await page.goto("./");
      // This browser only pretends to be old, so the rest of the page starts, and must stay unseen.
      await expect(part(page, "homeScreen")).toBeAttached();
      await expect(page.getByRole("heading")).toHaveText(["This browser is too old for Parlor"]);
      await expectText(page, "Safari 16.4");
    },
  );
}

test(
  "a browser with WebAssembly switched off is told so",
  runsOn({ browser: "chromium", transport: "site" }),
  async ({ freshPage: page }) => {
    await page.clock.install();
    await page.addInitScript(() => delete globalThis.WebAssembly);
    await page.goto("./");
    await expectText(page, "Parlor needs WebAssembly");
    // Unlike other errors, this one stays.
    await page.clock.fastForward(60_000);
    await expectText(page, "Parlor needs WebAssembly");
  },
);
