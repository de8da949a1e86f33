// A bar that shows the chance of winning.

import { make, setText } from "../dom.js";

export class WinBar {
  #label = make("span");
  #fill = make("i");
  #words = make("strong");
  element = make(
    "p",
    { class: "win-bar" },
    this.#label,
    make("span", { class: "track", "aria-hidden": "true" }, this.#fill),
    this.#words,
  );

  /** @param {import("#app").WinBar} bar */
  draw({ label, percent, words }) {
    setText(this.#label, label);
    setText(this.#words, words);
    this.#fill.style.width = `${percent ?? 0}%`;
  }
}
