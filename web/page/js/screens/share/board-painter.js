// Paints a board on a canvas, for a picture that leaves the page.
//
// A browser cannot copy its elements into a picture. So one real cell is made for each kind of tile,
// and its colours and its symbol are read back from the page. The picture then follows the theme,
// and no tile is described twice.

import { diagram } from "../../board/diagram.js";

/** @import { Picture } from "#app" */

const LARGEST_CELL = 130;
const CARD_SHAPE = 1.35;
const PADDING = 10;
/** The symbols in index.html are drawn in a square with this side. */
const SYMBOL_SIDE = 24;

/**
 * Returns a canvas that is at most `widest` by `tallest` pixels.
 * @param {Picture} board
 * @param {number} widest
 * @param {number} tallest
 */
export function paintBoard(board, widest, tallest) {
  const shape = board.cells === "cards" ? CARD_SHAPE : 1;
  const fitting = Math.min(
    (widest - 2 * PADDING) / board.width,
    (tallest - 2 * PADDING) / board.height / shape,
  );
  const width = Math.max(1, Math.floor(Math.min(fitting, LARGEST_CELL)));
  const height = Math.floor(width * shape);

  const samples = diagram({ ...board, tiles: [...board.palette.keys()], marks: [] });
  samples.hidden = true;
  document.body.append(samples);
  const cells = [...samples.querySelectorAll(".cell")];
  const stamps = cells.map((cell) => paintCell(cell, width, height));
  const theme = getComputedStyle(samples);
  const ground = theme.getPropertyValue(board.cells === "cards" ? "--felt" : "--grout");
  const winning = theme.getPropertyValue("--hint");
  samples.remove();

  const context = newCanvas(board.width * width + 2 * PADDING, board.height * height + 2 * PADDING);
  fillRounded(context, ground, 0, 1.5 * PADDING);
  /** @type {(index: number) => [number, number]} */
  const corner = (index) => [
    PADDING + (index % board.width) * width,
    PADDING + Math.floor(index / board.width) * height,
  ];
  board.tiles.forEach((place, index) => context.drawImage(stamps[place], ...corner(index)));
  context.strokeStyle = winning;
  context.lineWidth = width / 20;
  for (const [index, mark] of board.marks) {
    if (mark === "winning") context.strokeRect(...corner(index), width, height);
  }
  return context.canvas;
}

/**
 * @param {number} width
 * @param {number} height
 */
function newCanvas(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/**
 * Fills the whole canvas, apart from `inset` pixels at each edge.
 * @param {CanvasRenderingContext2D} context
 * @param {string} colour
 * @param {number} inset
 * @param {number} radius
 */
function fillRounded(context, colour, inset, radius) {
  const { width, height } = context.canvas;
  context.fillStyle = colour;
  context.beginPath();
  context.roundRect(inset, inset, width - 2 * inset, height - 2 * inset, radius);
  context.fill();
}

/**
 * @param {Element} cell
 * @param {number} width
 * @param {number} height
 */
function paintCell(cell, width, height) {
  const context = newCanvas(width, height);
  const style = getComputedStyle(cell);
  fillRounded(context, style.backgroundColor, width * 0.035, width * 0.13);
  if (cell.matches(".trail"))
    fillRounded(context, style.getPropertyValue("--trail"), width * 0.16, width * 0.24);

  // A card has its face in a corner, and its suit a little smaller than other symbols.
  const isCard = cell.matches(".card");
  context.font = `750 ${width * (isCard ? 0.27 : 0.58)}px ${style.fontFamily}`;
  context.fillStyle = style.color;
  context.textAlign = "center";
  context.textBaseline = "middle";
  const text = cell.matches(".question") ? "?" : (cell.textContent ?? "");
  context.fillText(text, width * (isCard ? 0.24 : 0.5), height * (isCard ? 0.18 : 0.54));

  const svg = cell.querySelector("svg");
  if (svg) {
    const scale = (width * (isCard ? 0.5 : 0.78)) / SYMBOL_SIDE;
    context.translate(width / 2, height * (isCard ? 0.58 : 0.5));
    context.rotate(((parseFloat(getComputedStyle(svg).rotate) || 0) * Math.PI) / 180);
    context.scale(scale, scale);
    context.translate(-SYMBOL_SIDE / 2, -SYMBOL_SIDE / 2);
    paintSymbol(context, svg);
  }
  return context.canvas;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {SVGElement} svg
 */
function paintSymbol(context, svg) {
  // The shapes behind a <use> cannot be read, so copies take its place.
  for (let use; (use = svg.querySelector("use"));) {
    const symbol = /** @type {Element} */ (document.querySelector(use.href.baseVal));
    use.replaceWith(...symbol.cloneNode(true).childNodes);
  }
  for (const shape of svg.querySelectorAll("path, circle, rect")) {
    const { fill, stroke, strokeWidth } = getComputedStyle(shape);
    const path = pathOf(shape);
    Object.assign(context, { fillStyle: fill, strokeStyle: stroke, lineCap: "round" });
    context.lineWidth = parseFloat(strokeWidth);
    if (fill !== "none") context.fill(path);
    if (stroke !== "none") context.stroke(path);
  }
}

/** @param {Element} shape A path, a circle or a rectangle. */
function pathOf(shape) {
  const number = (/** @type {string} */ name) => Number(shape.getAttribute(name));
  const path = new Path2D(shape.getAttribute("d") ?? "");
  if (shape.matches("circle")) path.arc(number("cx"), number("cy"), number("r"), 0, 2 * Math.PI);
  if (shape.matches("rect"))
    path.roundRect(number("x"), number("y"), number("width"), number("height"), number("rx"));
  return path;
}
