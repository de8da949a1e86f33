// Brings a game's model up to date with the report of a move, as `GameModel::apply` does in Rust.

import { isSameSprite } from "../../board/tiles.js";

/** @import { GameModel, MoveReport, Picture, Sprite } from "#app" */

/**
 * @param {GameModel} model
 * @param {MoveReport} report
 */
export function applyReport(model, report) {
  const { board } = model;
  const placesOnBoard = report.palette.map((sprite) => placeInPalette(board, sprite));
  for (const [index, place] of report.cells) board.tiles[index] = placesOnBoard[place];
  if (report.overlay) Object.assign(board, report.overlay);
  for (const [place, offer] of report.offers) model.offers[place] = offer;
  // Each entry of `fields` is an object that holds one changed field of the model.
  Object.assign(model, ...report.fields);
}

/**
 * The place of a sprite in the board's palette. The sprite is added if the palette lacks it.
 * @param {Picture} board
 * @param {Sprite} sprite
 */
function placeInPalette({ palette }, sprite) {
  const place = palette.findIndex((known) => isSameSprite(sprite, known));
  if (place >= 0) return place;
  palette.push(sprite);
  return palette.length - 1;
}
