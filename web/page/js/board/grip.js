// The fingers that are moving a board. The point of the board that they took hold of stays under
// them, and the board grows with the distance between them.

import { distance } from "./points.js";

/** @import { Point } from "./points.js" */
/** @import { Viewport } from "./viewport.js" */

/** The speed of a flick is measured over the last moments of the drag. */
const FLICK_MS = 100;

export class Grip {
  #viewport;
  #boardPoint;
  #firstSpread;
  #firstCellSize;
  /** @type {{ time: number, point: Point }[]} Where the middle of the fingers has been lately. */
  #path = [];
  #middle;

  /**
   * A grip has the same fingers throughout. When one comes or goes, a new grip takes over.
   * @param {Viewport} viewport
   * @param {Point[]} fingers
   */
  constructor(viewport, fingers) {
    this.#viewport = viewport;
    this.#middle = middleOf(fingers);
    this.#boardPoint = viewport.boardPointAt(this.#middle);
    this.#firstSpread = spreadOf(fingers);
    this.#firstCellSize = viewport.cellSize;
  }

  /**
   * @param {Point[]} fingers
   * @param {number} time
   */
  moveTo(fingers, time) {
    const growth = this.#firstSpread > 0 ? spreadOf(fingers) / this.#firstSpread : 1;
    this.#middle = middleOf(fingers);
    this.#viewport.hold(this.#boardPoint, this.#middle, this.#firstCellSize * growth);
    this.#forgetBefore(time - FLICK_MS);
    this.#path.push({ time, point: this.#middle });
  }

  /**
   * Lets go of the board, which glides on if the fingers were still moving.
   * @param {number} time
   */
  release(time) {
    this.#viewport.settle(this.#middle);
    this.#forgetBefore(time - FLICK_MS);
    const [first] = this.#path;
    if (this.#path.length < 2 || time === first.time) return;
    this.#viewport.coast({
      x: (this.#middle.x - first.point.x) / (time - first.time),
      y: (this.#middle.y - first.point.y) / (time - first.time),
    });
  }

  /** @param {number} time */
  #forgetBefore(time) {
    this.#path = this.#path.filter((step) => step.time >= time);
  }
}

/** @param {Point[]} points */
function middleOf(points) {
  const mean = (/** @type {"x" | "y"} */ axis) =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

/**
 * The distance between the first two fingers, or 0 for a single finger.
 * @param {Point[]} points
 */
export function spreadOf([first, second]) {
  return second ? distance(first, second) : 0;
}
