// The tags that decide on which pairs of a browser and a transport a test runs.

import { BROWSERS, TRANSPORTS } from "./programs.js";

export const SMOKE_TAG = "@smoke";

export const onlyTag = (browserOrTransport) => `@${browserOrTransport}-only`;

const CHOICES = { browser: BROWSERS, transport: TRANSPORTS, smoke: [true] };

/**
 * Gives the details for `test(name, details, body)`. A `browser` or a `transport` restricts the
 * test, and `smoke: true` adds the test to the set that every pair runs.
 *
 * A misspelt word throws, because a tag that matches no pair would silently drop the test.
 */
export function runsOn(options) {
  for (const [name, value] of Object.entries(options)) {
    if (!CHOICES[name]?.includes(value)) {
      throw new Error(`runsOn: ${name} cannot be ${value} (expected ${JSON.stringify(CHOICES)})`);
    }
  }
  const { browser, transport, smoke } = options;
  const restrictions = [browser, transport].filter(Boolean).map(onlyTag);
  return { tag: smoke ? [...restrictions, SMOKE_TAG] : restrictions };
}

export const SMOKE = runsOn({ smoke: true });

export const SITE_ONLY = runsOn({ transport: "site" });
export const SITE_SMOKE = runsOn({ transport: "site", smoke: true });
export const SITE_IN_CHROMIUM = runsOn({ transport: "site", browser: "chromium" });
