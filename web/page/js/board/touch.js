// Fingers on a board. Each finger is a tap of its own until it moves, so two thumbs can overlap.
// Fingers that move pinch or drag the board, swipe, or paint.

import { settings } from "../settings.js";
import { isPressOnUnseen, watchView } from "../unseen.js";
import { Grip, spreadOf } from "./grip.js";
import { distance, pointOf } from "./points.js";
import { Stroke } from "./stroke.js";

/** @import { Direction } from "#app" */
/** @import { Gestures } from "#page" */
/** @import { Board } from "./board.js" */
/** @import { Point } from "./points.js" */

/**
 * @typedef {object} Finger
 * @property {Point} start
 * @property {Point} point
 * @property {number} downAt
 * @property {number | null} cell The cell that lifting the finger taps, or null if it taps none.
 * @property {boolean} isFlagging Whether the flag switch was on when the finger came down.
 * @property {boolean} hasSwiped
 * @property {() => boolean} isSameView
 * @property {number} [longPressTimer]
 * @property {Stroke} [stroke]
 */

/** A thumb rolls a little as it taps. A finger that moves further than this is dragging. */
const ROLL_PX = 12;
/** Two fingers are pinching once the distance between them has changed by this much. */
const PINCH_PX = 24;
const SWIPE_PX = 24;
/** Where a finger swipes, it can still drag the board, if it first rests for this long. */
const REST_BEFORE_DRAG_MS = 300;
/** Two fingers that come down within this time and then rest are about to pinch. */
const TOGETHER_MS = 80;
/** The page is still moving if it has scrolled within this time. */
const SCROLL_PAUSE_MS = 80;

let pageScrolledAt = -Infinity;
addEventListener("scroll", (event) => (pageScrolledAt = event.timeStamp));

/**
 * @param {Board} board
 * @param {Partial<Gestures>} gestures
 */
export function listenToTouch(board, gestures) {
  const fingers = new Fingers(board, gestures);
  const area = gestures.swipeArea ?? board.viewport.frame;
  area.addEventListener("pointerdown", (event) => {
    const isOnControl =
      event.target instanceof Element && event.target.closest("a, button, dialog");
    if (event.pointerType === "mouse" || isOnControl) return;
    // Without this, the browser would follow the touch with emulated mouse events.
    event.preventDefault();
    // A touch is otherwise tied to what it began on, such as a flag, which may leave the page.
    area.setPointerCapture(event.pointerId);
    fingers.add(event);
  });
  area.addEventListener("pointermove", (event) => fingers.move(event));
  area.addEventListener("pointerup", (event) => fingers.lift(event));
  area.addEventListener("pointercancel", (event) => fingers.remove(event));
  // If the browser saw a flick, it would spend the next tap on stopping a scroll that never began.
  area.addEventListener("touchmove", (event) => fingers.areMoving && event.preventDefault(), {
    passive: false,
  });
}

class Fingers {
  /** @type {Map<number, Finger>} By the ID of each finger's pointer. */
  #fingers = new Map();
  /** @type {Grip | null} Null unless the fingers are moving the board. */
  #grip = null;
  #board;
  #gestures;

  /**
   * @param {Board} board
   * @param {Partial<Gestures>} gestures
   */
  constructor(board, gestures) {
    this.#board = board;
    this.#gestures = gestures;
  }

  /** Whether the fingers are moving the board, swiping or painting. */
  get areMoving() {
    const isBusy = (/** @type {Finger} */ finger) => finger.hasSwiped || finger.stroke;
    return this.#grip !== null || this.#all.some(isBusy);
  }

  /** @param {PointerEvent} event */
  add(event) {
    const board = this.#board;
    const point = pointOf(event);
    const isBoardMoving =
      this.#grip || board.viewport.isCoasting || event.timeStamp - pageScrolledAt < SCROLL_PAUSE_MS;
    const canTap = "tap" in this.#gestures && !isBoardMoving && !isPressOnUnseen();
    board.viewport.stop();
    /** @type {Finger} */
    const finger = {
      start: point,
      point,
      downAt: event.timeStamp,
      cell: canTap ? board.cellAt(point) : null,
      isFlagging: this.#gestures.isFlagging?.() ?? false,
      hasSwiped: false,
      isSameView: watchView(),
    };
    this.#fingers.set(event.pointerId, finger);
    if (this.#grip) this.#takeHold("point");
    if (finger.cell === null) return;

    const isNumber = board.isNumber(finger.cell);
    const chords = isNumber && "chord" in this.#gestures && settings?.chording !== "off";
    board.press(finger, finger.cell, chords);
    if (this.#gestures.flag && !isNumber)
      finger.longPressTimer = setTimeout(() => this.#pressLong(finger), longPressMs());
  }

  /** @param {PointerEvent} event */
  move(event) {
    const finger = this.#fingers.get(event.pointerId);
    if (!finger) return;
    finger.point = pointOf(event);
    if (!this.#grip) {
      if (this.#fingers.size > 1) this.#moveAmongOthers();
      else if (finger.stroke || hasLeftStart(finger)) this.#moveAlone(finger, event);
    }
    this.#grip?.moveTo(this.#places("point"), event.timeStamp);
  }

  /** @param {PointerEvent} event */
  lift(event) {
    const finger = this.#fingers.get(event.pointerId);
    const cell = finger?.cell ?? null;
    if (finger && cell !== null && finger.isSameView()) {
      const board = this.#board;
      // A busy page may not have run its timer, so the events' times decide if the press was long.
      const wasLong = event.timeStamp - finger.downAt >= longPressMs();
      const flags = (wasLong || finger.isFlagging) && !board.isNumber(cell);
      const gesture = (flags && this.#gestures.flag) || this.#gestures.tap;
      board.hold(finger);
      gesture?.(board.pos(cell), event);
    }
    this.remove(event);
  }

  /** @param {PointerEvent} event */
  remove(event) {
    const finger = this.#fingers.get(event.pointerId);
    if (!finger) return;
    this.#cancelTap(finger);
    this.#fingers.delete(event.pointerId);
    if (this.#grip && this.#fingers.size > 0) return this.#takeHold("point");
    this.#grip?.release(event.timeStamp);
    this.#grip = null;
  }

  get #all() {
    return [...this.#fingers.values()];
  }

  /** @param {"start" | "point"} which */
  #places(which) {
    return this.#all.map((finger) => finger[which]);
  }

  /**
   * @param {Finger} finger
   * @param {PointerEvent} event
   */
  #moveAlone(finger, event) {
    const { slide, paint } = this.#gestures;
    const hasRested = event.timeStamp - finger.downAt >= REST_BEFORE_DRAG_MS;
    if (finger.hasSwiped) return;
    if (paint && (finger.stroke || finger.cell !== null)) {
      finger.stroke ??= new Stroke(this.#board, finger.start, paint);
      finger.stroke.extendTo(finger.point);
      if (finger.stroke.hasBegun) this.#cancelTap(finger);
    } else if (this.#board.viewport.canMove && (!slide || hasRested)) {
      this.#takeHold("start");
    } else if (slide && distance(finger.start, finger.point) >= SWIPE_PX) {
      this.#cancelTap(finger);
      finger.hasSwiped = true;
      slide(directionOf(finger), event);
    } else if (this.#board.cellAt(finger.point) !== finger.cell) {
      this.#cancelTap(finger);
    }
  }

  #moveAmongOthers() {
    const pinch = Math.abs(spreadOf(this.#places("point")) - spreadOf(this.#places("start")));
    const isDrag = this.#all.every(hasLeftStart) && this.#board.viewport.canMove;
    if (pinch >= PINCH_PX || isDrag) {
      // A finger that has swiped or painted did not start where it takes hold.
      return this.#takeHold(this.areMoving ? "point" : "start");
    }
    for (const finger of this.#all.filter(hasLeftStart)) {
      if (this.#board.cellAt(finger.point) !== finger.cell) this.#cancelTap(finger);
    }
  }

  /**
   * Starts moving the board, with all the fingers. None of them is a tap any more.
   * @param {"start" | "point"} where Whether the fingers hold what was under them at first, or now.
   */
  #takeHold(where) {
    for (const finger of this.#all) this.#cancelTap(finger);
    this.#grip = new Grip(this.#board.viewport, this.#places(where));
  }

  /** @param {Finger} finger */
  #pressLong(finger) {
    const { cell } = finger;
    const cameTogether = (/** @type {Finger} */ other) =>
      other !== finger && Math.abs(other.downAt - finger.downAt) < TOGETHER_MS;
    this.#cancelTap(finger);
    if (cell === null || !finger.isSameView() || this.#all.some(cameTogether)) return;
    this.#gestures.flag?.(this.#board.pos(cell), new Event("longpress"));
    // The finger hides the new flag, so a vibration confirms the press.
    navigator.vibrate?.(15);
  }

  /** @param {Finger} finger */
  #cancelTap(finger) {
    clearTimeout(finger.longPressTimer);
    finger.cell = null;
    this.#board.press(finger, null);
  }
}

/** Until the settings have arrived, a long press takes the usual time. */
const longPressMs = () => settings?.long_press_ms ?? 350;

/** @param {Finger} finger */
const hasLeftStart = ({ start, point }) => distance(start, point) > ROLL_PX;

/**
 * @param {Finger} finger
 * @returns {Direction}
 */
function directionOf({ start, point }) {
  const right = point.x - start.x;
  const down = point.y - start.y;
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}
