// The two progress bars of a race: the player's own, and the ghost's.

import { make, setAttribute, setText } from "../../dom.js";

/** @import { GameModel } from "#app" */

class Lane {
  #name = make("span", { class: "name" });
  #bar = make("progress", { max: 1000, value: 0 });
  #outcome = make("span", { class: "outcome" });
  element = make("div", { class: "lane" }, this.#name, this.#bar, this.#outcome);

  /**
   * @param {string} name
   * @param {number} thousandths
   * @param {string} outcome
   */
  draw(name, thousandths, outcome) {
    setText(this.#name, name);
    setAttribute(this.#bar, "aria-label", name);
    setAttribute(this.#bar, "value", String(thousandths));
    setText(this.#outcome, outcome);
  }
}

export class RaceLanes {
  #own = new Lane();
  #ghost = new Lane();
  element = make("div", { class: "lanes", hidden: true }, this.#own.element, this.#ghost.element);

  /**
   * @param {GameModel} model
   * @param {number} time The time on the game's clock.
   */
  draw({ ghost, scoreboard, board }, time) {
    this.element.toggleAttribute("hidden", !ghost);
    if (!ghost) return;
    // A ghost's first move may be at the very start, and must not show before it.
    const hasStarted = time > 0 || !board.hidden;
    const [, progress] = ghost.progress.findLast(([at]) => hasStarted && at <= time) ?? [0, 0];
    this.#own.draw(ghost.own_name, scoreboard.race_progress ?? 0, "");
    this.#ghost.draw(ghost.name, progress, time > ghost.millis ? ghost.outcome : "");
  }
}
