// The figures above a game's board, and its clock.

import { clockText, figure, make, setText } from "../../dom.js";

/** @import { GameModel, Scoreboard } from "#app" */

export class ScoreboardList {
  element = make("dl", { class: "figures" });
  #clock = figure({ label: "Time", value: "" });
  /** @type {Scoreboard | null} */
  #drawn = null;

  /** @param {GameModel} model */
  draw({ scoreboard, clock }) {
    const hasClock = clock !== null;
    // A report replaces the model's scoreboard only when the scoreboard has changed.
    if (scoreboard === this.#drawn && hasClock === this.element.contains(this.#clock)) return;
    this.#drawn = scoreboard;
    const figures = [...scoreboard.counter_figures, ...scoreboard.pace_figures].map(figure);
    if (hasClock) figures.push(this.#clock);
    this.element.replaceChildren(...figures);
  }

  /** @param {number | null} millis Null if the game shows no clock. */
  drawClock(millis) {
    if (millis !== null) setText(/** @type {Node} */ (this.#clock.lastChild), clockText(millis));
  }
}
