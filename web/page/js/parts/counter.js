// A number with its label, for the line above a board.

import { make, setText } from "../dom.js";

export class Counter {
  #label = make("dt");
  #value = make("dd");
  element = make("dl", { class: "counter" }, this.#label, this.#value);

  /**
   * @param {string} label
   * @param {string} value
   */
  draw(label, value) {
    setText(this.#label, label);
    setText(this.#value, value);
  }
}
