// Turns the mouse, touches and keys on a board into commands. The application decides what each
// command does, so this file knows no game's rules.

import { UNITS_PER_CELL } from "./board.js";
import { isShortcut } from "./dom.js";
import { settings } from "./settings.js";

/** @import { Board } from "./board.js" */
/** @import { Command, Direction } from "#app" */
/** @typedef {(command: Command, event: Event) => void} Send */

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
/** A finger that moves this far is swiping, and no longer tapping. */
const SWIPE_PX = 12;
/** The pointer is recorded no more often than this. */
const SAMPLE_MS = 40;

/** @type {Record<string, [Direction, number, number] | undefined>} A direction, and its step in rows and columns. */
const ARROW_KEYS = {
  ArrowUp: ["up", -1, 0],
  ArrowLeft: ["left", 0, -1],
  ArrowDown: ["down", 1, 0],
  ArrowRight: ["right", 0, 1],
};
/** @type {Record<string, string | undefined>} */
const VI_KEYS = { k: "ArrowUp", h: "ArrowLeft", j: "ArrowDown", l: "ArrowRight" };
/** @type {Record<string, string | undefined>} */
const SLIDE_KEYS = { w: "ArrowUp", a: "ArrowLeft", s: "ArrowDown", d: "ArrowRight" };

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
    const bothDown = (event.buttons & 3) === 3;
    // Ctrl-click is the right button of a Mac.
    const button = event.button === LEFT && event.ctrlKey ? RIGHT : event.button;
    if (board.controls !== "open_and_flag") pending = button === LEFT ? "tap" : "none";
    else if (bothDown || button === MIDDLE) pending = "chord";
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
    const [right, down] = [
      event.clientX - touch.start.clientX,
      event.clientY - touch.start.clientY,
    ];
    if (Math.hypot(right, down) < SWIPE_PX) return;
    end();
    const direction =
      Math.abs(right) > Math.abs(down) ? (right > 0 ? "right" : "left") : down > 0 ? "down" : "up";
    if (swipes()) send({ play: { slide: direction } }, event);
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
    // A busy page may not have run its timer, so the events' times decide whether the press was long.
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
  addEventListener(
    "keydown",
    (event) => {
      if (!isShortcut(event)) return;
      const slides = board.controls === "slide";
      const direction =
        ARROW_KEYS[VI_KEYS[event.key] ?? (slides ? SLIDE_KEYS[event.key] : null) ?? event.key];
      const pos = board.pos(board.cursor);
      let { row, col } = pos;
      if (direction && slides) {
        send({ play: { slide: direction[0] } }, event);
      } else if (direction) {
        const [down, right] = board.isUpright
          ? [-direction[2], direction[1]]
          : [direction[1], direction[2]];
        row = Math.min(Math.max(row + down, 0), board.height - 1);
        col = Math.min(Math.max(col + right, 0), board.width - 1);
      } else if (event.key === " " || event.key === "Enter") {
        send({ tap: pos }, event);
      } else if (/^[1-9]$/.test(event.key) && board.controls === "pick") {
        send({ keypad: Number(event.key) }, event);
      } else if (event.key === "f" && board.controls === "open_and_flag") {
        send({ play: { flag: pos } }, event);
      } else {
        return;
      }
      event.preventDefault();
      board.grid.focus({ preventScroll: true });
      board.moveCursor(row * board.width + col, !slides);
    },
    { signal },
  );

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
