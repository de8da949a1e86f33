// The mouse on a board. This listens to mouse events, because pointer events do not report a second
// button as a press of its own.

import { settings } from "../settings.js";
import { isPressOnUnseen } from "../unseen.js";
import { UNITS_PER_CELL } from "./board.js";
import { distance, pointOf } from "./points.js";
import { Stroke } from "./stroke.js";

/** @import { Gestures } from "#page" */
/** @import { Board } from "./board.js" */
/** @import { Point } from "./points.js" */

/** The values of a mouse event's `button`. */
const LEFT = 0;
const MIDDLE = 1;
const RIGHT = 2;
/** The bits of a mouse event's `buttons` that stand for the left and the right button. */
const LEFT_AND_RIGHT_BITS = 0b11;
/** A quick hand slips during a click. A slip of this length does not count as dragging off. */
const SLIP_PX = 8;
/** The pointer is recorded no more often than this. */
const SAMPLE_MS = 40;

/**
 * @param {Board} board
 * @param {Gestures} gestures
 * @param {AbortSignal} signal
 */
export function listenToMouse(board, gestures, signal) {
  /**
   * What the next release does, or null if it does nothing.
   * @type {{ isChord: boolean, index: number, start: Point, stroke?: Stroke } | null}
   */
  let press = null;

  /**
   * The cell that a release would play. A chord follows the pointer, so that a player can flag a
   * cell and slide on to its number. A click is cancelled by dragging off its cell.
   * @param {MouseEvent} event
   */
  function targetAt(event) {
    if (!press || press.stroke?.hasBegun || isPressOnUnseen()) return null;
    const index = board.cellAt(pointOf(event));
    if (press.isChord) return index;
    const staysOnCell = index === press.index || distance(press.start, pointOf(event)) <= SLIP_PX;
    return staysOnCell ? press.index : null;
  }

  /** @param {MouseEvent} event */
  function showPress(event) {
    const index = targetAt(event);
    const clickChords = settings?.chording === "left" && index !== null && board.isNumber(index);
    const chords = press?.isChord ? settings?.chording !== "off" : clickChords;
    board.press("mouse", index, chords && "chord" in gestures);
  }

  board.viewport.frame.addEventListener("contextmenu", (event) => event.preventDefault());
  board.grid.addEventListener("mousedown", (event) => {
    const start = pointOf(event);
    const index = board.cellAt(start);
    event.preventDefault();
    if (index === null || isPressOnUnseen()) return;
    board.grid.focus({ preventScroll: true });
    if (!gestures.slide) board.moveCursor(index, false);
    const bothDown = (event.buttons & LEFT_AND_RIGHT_BITS) === LEFT_AND_RIGHT_BITS;
    // Ctrl-click is the right button of a Mac.
    const button = event.button === LEFT && event.ctrlKey ? RIGHT : event.button;
    if (bothDown || button === MIDDLE) {
      press = gestures.chord ? { isChord: true, index, start } : null;
    } else if (button === LEFT) {
      const stroke = gestures.paint && new Stroke(board, start, gestures.paint);
      press = { isChord: false, index, start, stroke };
    } else if (button === RIGHT && !board.isNumber(index)) {
      gestures.flag?.(board.pos(index), event);
    }
    showPress(event);
  });

  /** @param {MouseEvent} event */
  function move(event) {
    if (!press) return;
    press.stroke?.extendTo(pointOf(event));
    showPress(event);
  }

  /** @param {MouseEvent} event */
  function release(event) {
    if (!press) return;
    press.stroke?.extendTo(pointOf(event));
    const index = targetAt(event);
    const gesture = press.isChord ? gestures.chord : (gestures.click ?? gestures.tap);
    press = null;
    if (index === null) return board.press("mouse", null);
    board.hold("mouse");
    gesture?.(board.pos(index), event);
  }

  addEventListener("mousemove", move, { signal });
  addEventListener("mouseup", release, { signal });
}

/**
 * Reports where the mouse is on the board, in units of which `UNITS_PER_CELL` span a cell.
 * @param {Board} board
 * @param {(x: number, y: number, event: Event) => void} track
 */
export function followPointer(board, track) {
  let sampledAt = -Infinity;
  board.grid.addEventListener("mousemove", (event) => {
    if (event.timeStamp - sampledAt < SAMPLE_MS) return;
    const pos = board.exactPosAt(pointOf(event));
    if (!board.contains(pos)) return;
    sampledAt = event.timeStamp;
    track(Math.floor(pos.col * UNITS_PER_CELL), Math.floor(pos.row * UNITS_PER_CELL), event);
  });
}
