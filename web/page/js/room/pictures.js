// Turns a board in the protocol's characters into a picture for `Board` and `diagram`.

/** @import { Cells, Mark, Picture, Pos, Sprite } from "#app" */
/** @import { RoomGame, Turn } from "#room" */

/** @type {(name: string, variety?: string, text?: string) => Sprite} */
const sprite = (name, variety = "", text = "") => ({ name, variety, text });

/** @type {Record<string, Sprite>} */
const MINES_TILES = {
  ...Object.fromEntries([..."012345678"].map((digit) => [digit, sprite("number", "", digit)])),
  O: sprite("covered"),
  F: sprite("flag"),
  "*": sprite("exploded"),
  "+": sprite("found-mine"),
};
/** @type {Record<string, Sprite>} */
const STREAMLINE_TILES = {
  " ": sprite("empty"),
  O: sprite("snake"),
  "@": sprite("goal"),
  X: sprite("obstacle"),
  ".": sprite("trail"),
  "^": sprite("arrow", "up"),
  v: sprite("arrow", "down"),
  "<": sprite("arrow", "left"),
  ">": sprite("arrow", "right"),
};
/** @type {Record<string, Sprite>} */
const PIECE_TILES = { ".": sprite("empty"), X: sprite("cross"), O: sprite("nought") };

/** @type {Record<RoomGame, { cells: Cells, tiles: Record<string, Sprite> }>} */
const LOOKS = {
  mines: { cells: "buttons", tiles: MINES_TILES },
  streamline: { cells: "floor", tiles: STREAMLINE_TILES },
  tictactoe: { cells: "squares", tiles: PIECE_TILES },
  mashup: { cells: "cards", tiles: PIECE_TILES },
};

/**
 * @param {RoomGame} game
 * @param {(string | string[])[]} rows
 * @returns {Picture}
 */
export function pictureOf(game, rows) {
  const { cells, tiles } = LOOKS[game];
  const characters = Object.keys(tiles);
  return {
    cells,
    width: rows[0].length,
    height: rows.length,
    palette: Object.values(tiles),
    tiles: rows.flatMap((row) => [...row].map((shows) => characters.indexOf(shows))),
    marks: [],
    numbered: false,
    focus: null,
    path: [],
    hidden: false,
  };
}

/**
 * A board of tic-tac-toe or Mashup, with its winning line or else its latest move marked.
 * @param {RoomGame} game
 * @param {Turn} turn
 * @returns {Picture}
 */
export function pictureOfTurn(game, { rows, cards, latest, line }) {
  const picture = pictureOf(game, rows);
  const indexOf = (/** @type {Pos} */ { row, col }) => row * picture.width + col;
  for (const card of cards) {
    picture.tiles[indexOf(card)] = picture.palette.length;
    picture.palette.push(sprite("card", card.suit, card.face));
  }
  /** @type {[number, Mark][]} */
  const marks = line.map((cell) => [indexOf(cell), "winning"]);
  if (marks.length === 0 && latest) marks.push([indexOf(latest), "latest"]);
  return { ...picture, marks, numbered: true };
}
