// Turns the path of the mouse or of a finger into a stroke of a brush.

/** @import { Painting, Pos } from "#app" */
/** @import { Board } from "./board.js" */
/** @import { Point } from "./points.js" */

export class Stroke {
  /** Whether the pointer has left its first cell. Until then, the press may still be a tap. */
  hasBegun = false;
  #board;
  #paint;
  #latest;

  /**
   * @param {Board} board
   * @param {Point} start
   * @param {(painting: Painting) => void} paint
   */
  constructor(board, start, paint) {
    this.#board = board;
    this.#paint = paint;
    this.#latest = this.#posAt(start);
  }

  /** @param {Point} point It may lie off the board, and the stroke then runs up to the edge. */
  extendTo(point) {
    const from = this.#latest;
    const to = this.#posAt(point);
    this.#latest = to;
    const cells = lineOfCells(from, to).filter((cell) => this.#board.contains(cell));
    if (cells.length === 0) return;
    this.#paint({ cells, continues_stroke: this.hasBegun });
    this.hasBegun = true;
  }

  /** @param {Point} point */
  #posAt(point) {
    const { row, col } = this.#board.exactPosAt(point);
    return { row: Math.floor(row), col: Math.floor(col) };
  }
}

/**
 * The cells on a straight line, with both ends, or none if the ends are the same cell. A fast
 * pointer is not reported on every cell that it crosses.
 * @param {Pos} from
 * @param {Pos} to
 */
function lineOfCells(from, to) {
  const down = to.row - from.row;
  const right = to.col - from.col;
  const steps = Math.max(Math.abs(down), Math.abs(right));
  if (steps === 0) return [];
  return Array.from({ length: steps + 1 }, (_, step) => ({
    row: from.row + Math.round((down * step) / steps),
    col: from.col + Math.round((right * step) / steps),
  }));
}
