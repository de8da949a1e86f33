// The checks of accessibility that every screen must pass.

import { expect } from "@playwright/test";
import axe from "axe-core";
import { PHONE } from "./fixtures.js";
import { expectHeading } from "./screens.js";

/** Runs in the page, and lists the visible text that is under 12 pixels. A diagram is a picture. */
function findSmallText() {
  const hasOwnText = (element) =>
    [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
  return [...document.querySelectorAll("body :not(.diagram *, title)")]
    .filter((element) => hasOwnText(element) && element.checkVisibility())
    .filter((element) => parseFloat(getComputedStyle(element).fontSize) < 12)
    .map((element) => element.outerHTML);
}

/**
 * Checks that the screen with this heading is on show, passes axe, needs no sideways scroll, and has
 * no tiny text.
 */
export async function expectAccessible(page, heading) {
  await expectHeading(page, heading);
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    // Preloading would copy the style sheets into the page, which its security policy forbids.
    const { violations } = await globalThis.axe.run({ preload: false });
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  });
  expect(violations, page.url()).toEqual([]);
  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  expect(overflow, page.url()).toBeLessThanOrEqual(0);
  expect(await page.evaluate(findSmallText), page.url()).toEqual([]);
}

/** Each theme is checked on one device: a laptop, or a narrow phone. */
export const DEVICE_FOR_THEME = {
  light: {},
  dark: { ...PHONE, viewport: { width: 360, height: 740 } },
};
