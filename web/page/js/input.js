// Turns the mouse, touches and keys on a board into commands. The application decides what each
// command does, so this file knows no game's rules.

import { UNITS_PER_CELL } from "./board.js";
import { isShortcut } from "./dom.js";
import { settings } from "./settings.js";

/** @import { Board } from "./board.js" */
/** @import { Command, Direction } from "#app" */
/** @typedef {(command: Command, event: Event) => void} Send */

/** The values of a mouse event's `button`. */
const LEFT = 0;
const MIDDLE = 1;
const RIGHT = 2;
/** The bits of a mouse event's `buttons` that stand for the left and the right button. */
const LEFT_AND_RIGHT_BITS = 0b11;
/** A finger that moves this far is swiping, and no longer tapping. */
const SWIPE_PX = 12;
/** The pointer is recorded no more often than this. */
const SAMPLE_MS = 40;

/** @type {Record<string, Direction | undefined>} The arrows, and the keys of vi. */
const DIRECTION_KEYS = {
  ArrowUp: "up",
  ArrowLeft: "left",
  ArrowDown: "down",
  ArrowRight: "right",
  k: "up",
  h: "left",
  j: "down",
  l: "right",
};
/** @type {Record<string, Direction | undefined>} These keys are directions only for the snake. */
const SLIDE_KEYS = { w: "up", a: "left", s: "down", d: "right" };
/** @type {Record<Direction, { down: number, right: number }>} */
const STEPS = {
  up: { down: -1, right: 0 },
  left: { down: 0, right: -1 },
  down: { down: 1, right: 0 },
  right: { down: 0, right: 1 },
};

/**
 * @param {Board} board
 * @param {Send} send
 * @param {AbortSignal} signal
 */
export function listenToMouse(board, send, signal) {
  /** @type {"none" | "tap" | "chord"} What the next release does. */
  let pending = "none";
  /** @param {MouseEvent} event */
  const showPress = (event) => {
    const index = pending === "none" ? null : board.cellAt(event);
    const chords =
      pending === "chord"
        ? settings?.chording !== "off"
        : settings?.chording === "left" && index !== null && board.isNumber(index);
    board.press(index, chords);
  };

  board.grid.addEventListener("contextmenu", (event) => event.preventDefault());
  board.grid.addEventListener("mousedown", (event) => {
    const index = board.cellAt(event);
    if (index === null) return;
    event.preventDefault();
    board.grid.focus({ preventScroll: true });
    if (board.controls !== "slide") board.moveCursor(index, false);
    board.byMouse = true;
    const bothDown = (event.buttons & LEFT_AND_RIGHT_BITS) === LEFT_AND_RIGHT_BITS;
    // Ctrl-click is the right button of a Mac.
    const button = event.button === LEFT && event.ctrlKey ? RIGHT : event.button;
    if (board.controls !== "open_and_flag") pending = button === LEFT ? "tap" : "none";
    else if (bothDown || button === MIDDLE) pending = board.chords ? "chord" : "none";
    else if (button === LEFT) pending = "tap";
    else if (button === RIGHT && !board.isNumber(index))
      send({ play: { flag: board.pos(index) } }, event);
    showPress(event);
  });
  addEventListener("mousemove", (event) => pending !== "none" && showPress(event), { signal });
  addEventListener(
    "mouseup",
    (event) => {
      const index = board.cellAt(event);
      if (index !== null && pending === "tap") send({ click: board.pos(index) }, event);
      if (index !== null && pending === "chord") send({ play: { chord: board.pos(index) } }, event);
      if (index !== null) board.hold();
      pending = "none";
      board.press(null);
    },
    { signal },
  );
}

/**
 * @param {Board} board
 * @param {(x: number, y: number, event: Event) => void} track
 */
export function followPointer(board, track) {
  let last = -Infinity;
  board.grid.addEventListener("mousemove", (event) => {
    const point = event.timeStamp - last >= SAMPLE_MS && board.pointAt(event);
    if (!point) return;
    last = event.timeStamp;
    track(Math.floor(point[0] * UNITS_PER_CELL), Math.floor(point[1] * UNITS_PER_CELL), event);
  });
}

/**
 * @param {Board} board
 * @param {Send} send
 * @param {() => boolean} isFlagging
 */
export function listenToTouch(board, send, isFlagging) {
  /** @type {{ index: number, start: PointerEvent, timer?: number } | null} */
  let touch = null;
  const end = () => {
    clearTimeout(touch?.timer);
    touch = null;
    board.press(null);
  };
  const swipes = () => board.controls === "slide" && !board.grid.classList.contains("large");
  /** @param {number} index @param {Event} event */
  const flag = (index, event) => send({ play: { flag: board.pos(index) } }, event);

  board.grid.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") return;
    // Without this, the browser would follow the touch with emulated mouse events.
    event.preventDefault();
    end();
    const index = board.cellAt(event);
    if (index === null || !event.isPrimary) return;
    touch = { index, start: event };
    board.press(index, settings?.chording !== "off" && board.isNumber(index));
    if (board.controls !== "open_and_flag" || board.isNumber(index)) return;
    touch.timer = setTimeout(() => {
      end();
      flag(index, new Event("longpress"));
      // The finger hides the new flag, so a vibration confirms the press.
      navigator.vibrate?.(15);
    }, settings?.long_press_ms);
  });
  board.grid.addEventListener("pointermove", (event) => {
    if (!touch) return;
    const right = event.clientX - touch.start.clientX;
    const down = event.clientY - touch.start.clientY;
    if (Math.hypot(right, down) < SWIPE_PX) return;
    end();
    if (swipes()) send({ play: { slide: directionOfSwipe(right, down) } }, event);
  });
  // A swipe must not become a fling, or the browser would spend the next tap on stopping it.
  board.grid.addEventListener(
    "touchmove",
    (event) => swipes() && event.touches.length === 1 && event.preventDefault(),
    { passive: board.controls !== "slide" },
  );
  board.grid.addEventListener("pointercancel", end);
  board.grid.addEventListener("pointerup", (event) => {
    if (!touch) return;
    const { index, start } = touch;
    // A busy page may not have run its timer, so the events' times decide if the press was long.
    const wasLong =
      touch.timer !== undefined &&
      event.timeStamp - start.timeStamp >= (settings?.long_press_ms ?? Infinity);
    board.hold();
    end();
    if (wasLong || (isFlagging() && !board.isNumber(index))) flag(index, event);
    else send({ tap: board.pos(index) }, event);
  });
}

/**
 * @param {Board} board
 * @param {Send} send
 * @param {AbortSignal} signal
 */
export function listenToKeys(board, send, signal) {
  /** @param {KeyboardEvent} event */
  const takeKey = (event) => {
    if (!isShortcut(event)) return;
    const command = commandOfKey(event.key, board);
    const direction = DIRECTION_KEYS[event.key];
    if (!command && !direction) return;
    event.preventDefault();
    board.grid.focus({ preventScroll: true });
    const cursor = direction && !command ? cellBesideCursor(board, direction) : board.cursor;
    board.moveCursor(cursor, board.controls !== "slide");
    if (command) send(command, event);
  };
  addEventListener("keydown", takeKey, { signal });

  // Someone who tabs to the board must see where they are.
  board.grid.addEventListener(
    "keyup",
    (event) => event.key === "Tab" && board.moveCursor(board.cursor, true),
  );
  // A screen reader activates a cell with a click event alone, without mousedown or mouseup.
  board.grid.addEventListener("click", (event) => {
    const place =
      event.detail === 0 && event.target instanceof HTMLElement && event.target.dataset.place;
    if (!place) return;
    const [row, col] = place.split(",").map(Number);
    send({ tap: { row, col } }, event);
  });
}

/**
 * @param {number} right How far the finger has moved to the right.
 * @param {number} down How far the finger has moved down.
 * @returns {Direction}
 */
function directionOfSwipe(right, down) {
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}

/**
 * @param {string} key
 * @param {Board} board
 * @returns {Command | null}
 */
function commandOfKey(key, board) {
  const direction = DIRECTION_KEYS[key] ?? SLIDE_KEYS[key];
  const cell = board.pos(board.cursor);
  if (direction && board.controls === "slide") return { play: { slide: direction } };
  if (key === " " || key === "Enter") return { tap: cell };
  if (/^[1-9]$/.test(key) && board.controls === "pick") return { keypad: Number(key) };
  if (key === "f" && board.controls === "open_and_flag") return { play: { flag: cell } };
  return null;
}

/**
 * The cell that lies in a direction from the cursor, as the player sees the board. At the board's
 * edge, this is the cursor's own cell.
 * @param {Board} board
 * @param {Direction} direction
 */
function cellBesideCursor(board, direction) {
  const { down, right } = STEPS[direction];
  const cursor = board.pos(board.cursor);
  // An upright board is turned a quarter clockwise.
  const row = cursor.row + (board.isUpright ? -right : down);
  const col = cursor.col + (board.isUpright ? down : right);
  const isOnBoard = row >= 0 && row < board.height && col >= 0 && col < board.width;
  return isOnBoard ? board.indexOf({ row, col }) : board.cursor;
}
