// Marks what has happened in a game with sounds and effects.

import { celebrate, explode, ripple } from "./board/effects.js";
import { playSound } from "./sounds.js";

/** @import { Happening, Picture } from "#app" */
/** @import { Board } from "./board/board.js" */

/** A chord uncovers at most this many cells. More cells than that are an opening, which ripples. */
const MOST_CELLS_OF_CHORD = 7;
const OPENING_RIPPLE_MS = 200;
/** The mines of a game that has ended come to light more slowly. */
const ENDING_RIPPLE_MS = 600;
const CONFETTI_FOR_WIN = 40;
const CONFETTI_FOR_RECORD = 60;

/**
 * Call this after the board has been drawn.
 * @param {Board} board
 * @param {Picture} picture
 * @param {Happening[]} happenings
 * @param {number[]} changedCells In the order in which they changed.
 */
export function giveFeedback(board, picture, happenings, changedCells) {
  const happened = new Set(happenings);
  const isOpening = happened.has("opened") && changedCells.length > MOST_CELLS_OF_CHORD;
  for (const happening of happened)
    playSound(isOpening && happening === "opened" ? "opened_area" : happening);

  afterNextPaint(() => {
    const rippleMs = happened.has("won") ? ENDING_RIPPLE_MS : OPENING_RIPPLE_MS;
    if (isOpening) ripple(board, changedCells, rippleMs);
    if (happened.has("exploded")) showExplosion(board, picture, changedCells);
    if (happened.has("won")) celebrate(board, CONFETTI_FOR_WIN);
    if (happened.has("new_record")) celebrate(board, CONFETTI_FOR_RECORD);
  });
}

/**
 * Setting an effect up takes a few milliseconds, which must not hold up the cells of a click.
 * @param {() => void} work
 */
function afterNextPaint(work) {
  requestAnimationFrame(() => requestAnimationFrame(work));
}

/**
 * @param {Board} board
 * @param {Picture} picture
 * @param {number[]} changedCells
 */
function showExplosion(board, picture, changedCells) {
  const fatalCell = fatalCellOf(picture);
  if (fatalCell === undefined) return;
  ripple(
    board,
    [fatalCell, ...changedCells.filter((cell) => cell !== fatalCell)],
    ENDING_RIPPLE_MS,
  );
  explode(board, fatalCell);
}

/**
 * The mine that went off, if one did.
 * @param {Picture} picture
 */
export function fatalCellOf({ palette, tiles }) {
  const index = tiles.findIndex((place) => palette[place].name === "exploded");
  return index < 0 ? undefined : index;
}
