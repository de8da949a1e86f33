// Keeps a tap from landing on something that the player has not seen.
//
// The page counts its views. A new view is whatever a tap must not reach by accident: another
// screen, board, level or puzzle, a board that was paused, or what lay under a dialog. A tap counts
// only for the view in which it began, and the second half of a double click begins with the first.

const DOUBLE_CLICK_MS = 500;
const DOUBLE_CLICK_PX = 24;

let view = 0;
/** The latest press, or null if the player has used the keyboard since. */
let press = /** @type {{ view: number, time: number, x: number, y: number } | null} */ (null);
let releasedAt = -Infinity;

export function noteNewView() {
  view += 1;
}

/** Whether the latest press of the mouse or a finger was aimed at an earlier view. */
export function isPressOnUnseen() {
  return press !== null && press.view !== view;
}

/**
 * Returns a function that tells whether the present view is still on show. After a key it always
 * says yes, because a player may type ahead.
 */
export function watchView() {
  const watched = view;
  return press === null ? () => true : () => view === watched;
}

/** @param {PointerEvent} event */
function notePress({ timeStamp: time, clientX: x, clientY: y }) {
  const isSecondHalf =
    press !== null &&
    time - press.time < DOUBLE_CLICK_MS &&
    Math.hypot(x - press.x, y - press.y) < DOUBLE_CLICK_PX;
  if (!isSecondHalf) press = { view, time, x, y };
}

/** @param {MouseEvent} event */
function dropClickOnUnseen(event) {
  // A screen reader clicks without pressing, and its clicks have nothing to do with the last press.
  const isFromPress = event.detail > 0 && event.timeStamp - releasedAt < DOUBLE_CLICK_MS;
  // A label passes its click on to its field, and by then may have closed the menu that it is in.
  const isPassedOn = event.target instanceof Element && event.target.matches("input[type=file]");
  if (!isFromPress || isPassedOn || !isPressOnUnseen()) return;
  event.preventDefault();
  event.stopPropagation();
}

// The capture phase comes before every other listener of the page.
addEventListener("pointerdown", notePress, true);
addEventListener("pointerup", (event) => (releasedAt = event.timeStamp), true);
addEventListener("keydown", () => (press = null), true);
addEventListener("click", dropClickOnUnseen, true);
