// The buttons that step through a reviewed game and play it back, and the review's menu.

import { button, buttonWithKey, listenToKey, make, setLabel, setSymbol } from "../../dom.js";
import { screenMenu } from "../../parts/menu.js";

/** @import { MinesReviewAction } from "#app" */

/** @type {{ symbol: string, label: string, key: string, action: MinesReviewAction }[]} */
const ARROWS = [
  { symbol: "first", label: "Previous moment", key: "[", action: "previous_moment" },
  { symbol: "previous", label: "Back", key: "ArrowLeft", action: "previous_step" },
  { symbol: "next", label: "Forward", key: "ArrowRight", action: "next_step" },
  { symbol: "last", label: "Next moment", key: "]", action: "next_moment" },
];

const HELP = [
  "The graph shows the chance of winning as time went by. Drag along it to go through the game.",
  "A thick red fall is what your choice threw away, and a thin blue one is bad luck. A dot is a guess or a long pause, and a cross is a mistake.",
  "If the board needs no guess, or is too unusual to estimate, the graph shows how much was uncovered.",
];

/**
 * @typedef {object} Handlers
 * @property {(action: MinesReviewAction) => void} choose
 * @property {() => void} toggleWatching
 * @property {() => number} nextSpeed Changes the speed of the playback, and returns the new speed.
 */

export class ReviewControls {
  #watch;

  /**
   * @param {AbortSignal} signal
   * @param {HTMLElement[]} menuItems
   * @param {Handlers} handlers
   */
  constructor(signal, menuItems, { choose, toggleWatching, nextSpeed }) {
    const arrows = ARROWS.map(({ symbol, label, key, action }) => {
      listenToKey(key, () => choose(action), signal);
      return button(label, () => choose(action), { key, symbol, isBare: true });
    });
    this.#watch = button("Watch", toggleWatching, { key: "w", symbol: "play", isBare: true });
    for (const key of ["w", " "]) listenToKey(key, toggleWatching, signal);
    for (const [key, action] of /** @type {const} */ ([
      ["a", "analyse"],
      ["d", "drill"],
    ]))
      listenToKey(key, () => choose(action), signal);
    const speed = buttonWithKey("1×", "s", () => setLabel(speed, `${nextSpeed()}×`), signal);

    this.tools = [...arrows.slice(0, 2), this.#watch, ...arrows.slice(2), speed];
    this.menu = screenMenu(signal, {
      items: [...menuItems, make("a", { class: "button", href: "#/progress/games" }, "Past games")],
      rules: () => HELP,
      tips: [["s", "The speed of the playback"]],
    });
  }

  /** @param {boolean} isWatching */
  showWatching(isWatching) {
    setLabel(this.#watch, isWatching ? "Stop" : "Watch");
    setSymbol(this.#watch, isWatching ? "pause" : "play");
  }
}
