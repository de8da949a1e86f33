// Reports what the player does on a board with the mouse, the fingers and the keys. The application
// decides what each gesture means, so nothing in this folder knows a game's rules.

import { listenToKeys } from "./keys.js";
import { listenToMouse } from "./mouse.js";
import { listenToTouch } from "./touch.js";

/** @import { Gestures } from "#page" */
/** @import { Board } from "./board.js" */

/**
 * @param {Board} board
 * @param {Gestures} gestures The board looks only for the gestures that have a handler here.
 * @param {AbortSignal} signal
 */
export function listenToBoard(board, gestures, signal) {
  listenToMouse(board, gestures, signal);
  listenToTouch(board, gestures);
  listenToKeys(board, gestures, signal);
}

/**
 * Lets fingers move and zoom a board that is only to be looked at.
 * @param {Board} board
 */
export function letFingersMove(board) {
  listenToTouch(board, {});
}
