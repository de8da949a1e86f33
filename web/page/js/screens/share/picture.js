// The picture of a result: its words, its board or two, and their figures.

import { paintBoard } from "./board-painter.js";

/** @import { Figure, ResultCard, ShownResult } from "#app" */

const WIDTH = 1200;
const MARGIN = 60;
const TALLEST_BOARD = 620;
const FIGURES_HEIGHT = 130;

/**
 * Paints the picture in the page's present colours. The canvas gets the height that it needs.
 * @param {HTMLCanvasElement} canvas
 * @param {ResultCard} card
 */
export function paintResult(canvas, { game, headline, results, footer }) {
  const column = (WIDTH - MARGIN) / results.length - MARGIN;
  const boards = results.map(({ board }) => paintBoard(board, column, TALLEST_BOARD));
  const boardsTop = 210;
  const figuresTop = boardsTop + Math.max(...boards.map((board) => board.height)) + 30;
  canvas.width = WIDTH;
  canvas.height = figuresTop + FIGURES_HEIGHT + 70;

  const pen = new Pen(canvas);
  pen.write(headline, { x: WIDTH / 2, y: 100, size: 52, colour: "--accent", face: "--serif" });
  pen.write(game, { x: WIDTH / 2, y: 160, size: 30, colour: "--faint" });
  for (const [place, result] of results.entries()) {
    const left = MARGIN + place * (column + MARGIN);
    const board = boards[place];
    pen.context.drawImage(board, Math.round(left + (column - board.width) / 2), boardsTop);
    writeFigures(pen, result, { left, top: figuresTop, width: column });
  }
  pen.write(footer, { x: WIDTH / 2, y: canvas.height - 40, size: 24, colour: "--faint" });
}

/**
 * @param {Pen} pen
 * @param {ShownResult} result
 * @param {{ left: number, top: number, width: number }} room
 */
function writeFigures(pen, { figures }, { left, top, width }) {
  const widest = Math.min(width / figures.length, figures.length > 1 ? 270 : width);
  const first = left + (width - widest * (figures.length - 1)) / 2;
  figures.forEach((/** @type {Figure} */ { label, value }, place) => {
    const x = first + place * widest;
    pen.write(label, { x, y: top + 35, size: 28, colour: "--faint", widest });
    pen.write(value, { x, y: top + 92, size: 46, colour: "--ink", widest });
  });
}

/** Writes on a canvas with the colours and the fonts of the page's theme. */
class Pen {
  #theme = getComputedStyle(document.documentElement);

  /** @param {HTMLCanvasElement} canvas It is filled with the page's colour. */
  constructor(canvas) {
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.context.fillStyle = this.#theme.getPropertyValue("--page");
    this.context.fillRect(0, 0, canvas.width, canvas.height);
    this.context.textAlign = "center";
  }

  /**
   * Writes one centred line, in smaller letters if it would be too wide.
   * @param {string} text
   * @param {{ x: number, y: number, size: number, colour: string, face?: string, widest?: number }} look
   */
  write(text, { x, y, size, colour, face = "--sans", widest = WIDTH - 2 * MARGIN }) {
    const { context } = this;
    const fontOf = (/** @type {number} */ pixels) =>
      `600 ${pixels}px ${this.#theme.getPropertyValue(face)}`;
    context.font = fontOf(size);
    context.font = fontOf(Math.min(size, (size * widest) / context.measureText(text).width));
    context.fillStyle = this.#theme.getPropertyValue(colour);
    context.fillText(text, x, y);
  }
}
