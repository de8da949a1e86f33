// The buttons that step through a reviewed game and play it back, and the keys of a review.

import { button, isShortcut, make, setText } from "../../dom.js";

/** @import { MinesReviewAction } from "#app" */

/** @type {{ sign: string, label: string, action: MinesReviewAction }[]} */
const ARROWS = [
  { sign: "⇤", label: "Previous moment", action: "previous_moment" },
  { sign: "←", label: "Back", action: "previous_step" },
  { sign: "→", label: "Forward", action: "next_step" },
  { sign: "⇥", label: "Next moment", action: "next_moment" },
];

/** @type {Record<string, MinesReviewAction | undefined>} */
const ACTION_OF_KEY = {
  ArrowLeft: "previous_step",
  ArrowRight: "next_step",
  "[": "previous_moment",
  "]": "next_moment",
  a: "analyse",
  d: "drill",
};

/**
 * @typedef {object} Handlers
 * @property {(action: MinesReviewAction) => void} choose
 * @property {() => void} toggleWatching
 * @property {() => number} nextSpeed Changes the speed of the playback, and returns the new speed.
 */

export class ReviewControls {
  #handlers;
  #watch = button("Watch", () => this.#handlers.toggleWatching(), { key: "w" });
  #speed = button("1×", () => this.#nextSpeed(), { key: "s" });

  /**
   * @param {AbortSignal} signal
   * @param {Handlers} handlers
   */
  constructor(signal, handlers) {
    this.#handlers = handlers;
    const arrows = ARROWS.map(({ sign, label, action }) => {
      const click = () => handlers.choose(action);
      return make("button", { type: "button", "aria-label": label, title: label, click }, sign);
    });
    const playOn = button("Play on from here", () => handlers.choose("play_on"), { primary: true });
    this.element = make("div", { class: "steps" }, ...arrows, this.#watch, this.#speed, playOn);
    addEventListener("keydown", (event) => this.#takeKey(event), { signal });
  }

  /** @param {boolean} isWatching */
  showWatching(isWatching) {
    setLabel(this.#watch, isWatching ? "Stop" : "Watch");
  }

  #nextSpeed() {
    setLabel(this.#speed, `${this.#handlers.nextSpeed()}×`);
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    if (!isShortcut(event)) return;
    const action = ACTION_OF_KEY[event.key];
    if (action) this.#handlers.choose(action);
    else if (event.key === " " || event.key === "w") this.#handlers.toggleWatching();
    else if (event.key === "s") this.#nextSpeed();
    else return;
    event.preventDefault();
  }
}

/**
 * Changes a button's words, and leaves the name of its key.
 * @param {HTMLElement} element
 * @param {string} label
 */
function setLabel(element, label) {
  setText(/** @type {Node} */ (element.firstChild), label);
}
