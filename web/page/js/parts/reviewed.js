// The buttons that every kind of review has for the game behind it: to share it, and to race it.

import { OfferButtons } from "./offers.js";

/** @import { ReviewedAction } from "#app" */

/** @type {Record<ReviewedAction, string>} */
const KEYS = { share: "y", race: "R", review_race: "V" };

/**
 * Returns a row with the buttons, and a copy of each for the screen's menu. Both are empty if the
 * review has no finished game behind it.
 * @param {import("../connection.js").Connection} connection
 * @param {AbortSignal} signal
 */
export function reviewedButtons(connection, signal) {
  const { offers } = connection.status;
  const buttons = new OfferButtons(connection, signal, {
    keyOf: (/** @type {ReviewedAction} */ action) => KEYS[action],
    wrap: (action) => ({ reviewed: action }),
  });
  const menuItems = offers.map(({ action }) => buttons.copy(KEYS[action]));
  buttons.element.classList.add("reviewed");
  buttons.draw(offers);
  return { row: buttons.element, menuItems };
}
