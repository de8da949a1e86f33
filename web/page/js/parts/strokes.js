// Turns taps on a board, and drags of the mouse, into strokes of a brush. A stroke is one undo.

/** @import { Action, Painting, Pos } from "#app" */
/** @import { Board } from "../board.js" */
/** @import { Connection } from "../connection.js" */

/** The value of `MouseEvent.buttons` while the left button alone is down. */
const LEFT_BUTTON_ALONE = 1;

export class Strokes {
  #board;
  #connection;
  #paint;
  /** @type {Pos | null} The cell under the mouse, while the left button is held on the board. */
  #mouseCell = null;
  /** Whether the mouse has painted since its button went down. */
  #isDragging = false;
  /** @type {Painting | null} Painted cells that are waiting to be sent. More can still be added. */
  #unsent = null;

  /**
   * @param {Board} board
   * @param {Connection} connection
   * @param {(painting: Painting) => Action} paint
   */
  constructor(board, connection, paint) {
    this.#board = board;
    this.#connection = connection;
    this.#paint = paint;
  }

  /**
   * Call this after the board's own listeners have been added. The board reports the release at the
   * end of a drag as a tap, which must arrive while the drag is still known.
   * @param {AbortSignal} signal
   */
  listenToDrags(signal) {
    this.#board.grid.addEventListener("mousedown", (event) => {
      this.#isDragging = false;
      this.#mouseCell = this.#cellUnder(event);
    });
    addEventListener("mousemove", (event) => this.#followMouse(event), { signal });
    addEventListener("mouseup", () => (this.#isDragging = false), { signal });
  }

  /** @param {Pos} cell */
  tap(cell) {
    if (!this.#isDragging) this.#send({ cells: [cell], continues_stroke: false });
  }

  /**
   * The cell under the mouse, or null unless the mouse is on the board and is painting.
   * @param {MouseEvent} event
   */
  #cellUnder(event) {
    // Ctrl-click is the right button of a Mac.
    if (event.buttons !== LEFT_BUTTON_ALONE || event.ctrlKey) return null;
    const index = this.#board.cellAt(event);
    return index === null ? null : this.#board.pos(index);
  }

  /** @param {MouseEvent} event */
  #followMouse(event) {
    const from = this.#mouseCell;
    const to = this.#cellUnder(event);
    this.#mouseCell = to;
    if (!from || !to || (from.row === to.row && from.col === to.col)) return;
    this.#send({ cells: lineOfCells(from, to), continues_stroke: this.#isDragging });
    this.#isDragging = true;
  }

  /**
   * The mouse can be quicker than the application, so cells that pile up are sent together.
   * @param {Painting} painting
   */
  #send(painting) {
    if (this.#unsent && painting.continues_stroke) {
      this.#unsent.cells.push(...painting.cells);
      return;
    }
    this.#unsent = painting;
    this.#connection.act(() => {
      if (this.#unsent === painting) this.#unsent = null;
      return this.#paint(painting);
    });
  }
}

/**
 * The cells on a straight line, with both ends. A fast mouse is not reported on every cell.
 * @param {Pos} from
 * @param {Pos} to Another cell than `from`.
 */
function lineOfCells(from, to) {
  const down = to.row - from.row;
  const right = to.col - from.col;
  const steps = Math.max(Math.abs(down), Math.abs(right));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    row: from.row + Math.round((down * step) / steps),
    col: from.col + Math.round((right * step) / steps),
  }));
}
