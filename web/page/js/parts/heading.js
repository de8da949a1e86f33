// The heading at the top of a screen that has no board.

import { make } from "../dom.js";

/**
 * @param {string} title
 * @param {Node | string} [about] A sentence on what the screen is for.
 */
export function screenHeading(title, about) {
  const subtitle = about ? make("p", { class: "faint" }, about) : null;
  return make("div", { class: "hero" }, make("h1", {}, title), subtitle);
}
