// The board of a reviewed game, and a second board that shows how to clear it in the fewest clicks.

import { Board } from "../../board.js";
import { make, setText } from "../../dom.js";

/** @import { ReviewScene, Sample } from "#app" */

export class ReviewBoards {
  game = new Board();
  element = make("div", { class: "boards" }, this.game.element);
  #solution = new Board();
  #caption = make("p", { class: "caption" });

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.game.followWindow(signal);
    this.#solution.followWindow(signal);
    this.#solution.name = "solution";
    this.#solution.grid.ariaLabel = "The fewest clicks";
  }

  /**
   * @param {ReviewScene} scene
   * @param {{ withMarks: boolean }} look Whether the game's board shows its marks.
   */
  draw({ board, solution }, { withMarks }) {
    this.game.draw(withMarks ? board : { ...board, marks: [] });
    if (!solution) {
      this.#caption.remove();
      this.#solution.element.remove();
      return;
    }
    if (!this.element.contains(this.#caption))
      this.element.append(this.#caption, this.#solution.element);
    this.#solution.draw(solution.board);
    setText(this.#caption, solution.caption);
  }

  /**
   * Shows the pointer's path between two times. The path begins at the last sample before `from`,
   * so that a pointer at rest is still visible.
   * @param {Sample[]} pointer
   * @param {number} from
   * @param {number} to
   */
  showTrail(pointer, from, to) {
    const first = pointer.findLastIndex(([time]) => time <= from);
    const last = pointer.findLastIndex(([time]) => time <= to);
    this.game.showTrail(pointer.slice(Math.max(first, 0), last + 1));
  }

  hideTrail() {
    this.game.showTrail([]);
  }
}
