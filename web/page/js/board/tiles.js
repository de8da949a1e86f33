// How each tile looks, and what a screen reader calls it.

import { icon, make } from "../dom.js";

/** @import { Mark, Sprite } from "#app" */

/** @type {Record<string, string | undefined>} The symbol in index.html for each kind of tile. */
const ICONS = {
  flag: "flag",
  "found-mine": "flag",
  mine: "mine",
  exploded: "mine",
  "wrong-flag": "wrong-flag",
  goal: "star",
  arrow: "arrow",
  snake: "snake",
  cross: "cross",
  nought: "nought",
};
/** @type {Record<string, string | undefined>} What a screen reader says for a tile's name. */
const SPOKEN_NAMES = {
  cross: "X",
  nought: "O",
  "card-back": "face down",
  exploded: "exploded mine",
  "found-mine": "flagged mine",
};

/**
 * @param {Sprite} sprite
 * @param {Sprite | undefined} other
 */
export function isSameSprite(sprite, other) {
  return (
    sprite.name === other?.name && sprite.variety === other.variety && sprite.text === other.text
  );
}

/**
 * Replaces the classes and the contents of a cell's element.
 * @param {HTMLElement} cell
 * @param {Sprite} tile
 */
export function drawTile(cell, { name, variety, text }) {
  const symbol = ICONS[name];
  cell.className = `cell ${name} ${name === "number" ? `n${text}` : variety}`;
  if (name === "card") cell.replaceChildren(make("b", {}, text), icon(variety));
  else if (symbol) cell.replaceChildren(icon(symbol));
  else cell.textContent = text === "0" ? "" : text;
}

/** @param {Sprite} tile */
export function spokenName({ name, variety, text }) {
  if (name === "card") return `${text} of ${variety}`;
  return text || (SPOKEN_NAMES[name] ?? `${name} ${variety}`.trim());
}

/**
 * Gathers a picture's marks by cell: the names of its marks, with spaces between, and its risk.
 * @param {[number, Mark][]} marks
 */
export function marksByCell(marks) {
  /** @type {Map<number, { names?: string, risk?: number }>} */
  const byCell = new Map();
  for (const [index, mark] of marks) {
    const found = byCell.get(index) ?? {};
    if (typeof mark !== "string") found.risk = mark.risk;
    else found.names = found.names ? `${found.names} ${mark}` : mark;
    byCell.set(index, found);
  }
  return byCell;
}

/**
 * Replaces the marks on a cell's element.
 * @param {HTMLElement} cell
 * @param {{ names?: string, risk?: number }} marks
 */
export function drawMarks({ dataset, style }, { names, risk }) {
  if (names) dataset.mark = names;
  else delete dataset.mark;
  if (risk === undefined) {
    delete dataset.risk;
  } else {
    dataset.risk = String(risk);
    style.setProperty("--risk", String(risk / 100));
  }
}
