// The frame through which a board is seen. It fits the cells to the room that the layout gives, and
// zooms and moves a board that is larger than the frame.
//
// Lengths on the board are in cells here, so that they stay the same when the board is zoomed.

import { make } from "../dom.js";

/** @import { Point } from "./points.js" */

/** A pinch can enlarge the cells to this size, if they are not larger to begin with. */
const LARGEST_ZOOMED_CELL_PX = 72;
/** A pinch can shrink a board until the whole of it fits, or until its cells have this size. */
const SMALLEST_ZOOMED_CELL_PX = 8;
/** A flicked board loses about two thirds of its speed in this time. */
const COASTING_MS = 250;
/** A board that moves fewer pixels a millisecond than this looks still, and is stopped. */
const SLOWEST_SPEED = 0.06;
/** A cell that is brought into view gets this many cells of its surroundings with it. */
const CELLS_AROUND = 1.5;

export class Viewport {
  /** Called just before the cells are fitted, which is the last chance to set the board's shape. */
  beforeFit = () => {};
  /** Called when `zoom` has changed. */
  onZoom = () => {};
  /** @type {number | null} The cell size that the player has pinched to, in pixels. */
  zoom = null;

  /** An invisible box that the style sheet makes as large as the frame may grow. */
  #room = make("div", { class: "room" });
  #cells;
  /** Has the size of the board as it is shown, and so decides how far the frame scrolls. */
  #cloth;
  #across = 1;
  #down = 1;
  /** The cell size at which the whole board fits. */
  #wholeSize = 0;
  /** The cell size that the board has unless the player zooms. */
  #usualSize = 0;
  /** The cell size that the cells are laid out with. */
  #laidSize = 0;
  /** The cell size on the screen. During a pinch, the laid-out cells are only scaled to it. */
  #shownSize = 0;
  /** The height of a cell divided by its width. */
  #tallness = 1;
  /** @type {Point | null} A cell to bring into view as soon as the board has a size. */
  #awaitedCell = null;
  #coastingFrame = 0;

  /** @param {HTMLElement} cells */
  constructor(cells) {
    this.#cells = cells;
    this.#cloth = make("div", { class: "cloth" }, cells);
    this.frame = make("div", { class: "board" }, this.#cloth);
    this.element = make("div", { class: "table" }, this.#room, this.frame);
    new ResizeObserver(() => this.fit()).observe(this.#room);
  }

  /**
   * @param {number} across How many cells wide the board is on the screen.
   * @param {number} down
   */
  setShape(across, down) {
    this.#across = across;
    this.#down = down;
    this.frame.style.setProperty("--across", String(across));
    this.frame.style.setProperty("--down", String(down));
  }

  /** Chooses the size of the cells, within the limits that the style sheet sets for this board. */
  fit() {
    const room = this.#room.getBoundingClientRect();
    // A board that is not on the page has no room yet. The observer reports when it gets some.
    if (room.width === 0) return;
    this.beforeFit();
    const style = getComputedStyle(this.frame);
    const number = (/** @type {string} */ name) => parseFloat(style.getPropertyValue(name));
    const edges = 2 * number("--edge");
    this.#tallness = number("--tall");
    this.#wholeSize = Math.floor(
      Math.min(
        (room.width - edges) / this.#across,
        (room.height - edges) / this.#down / this.#tallness,
      ),
    );
    this.#usualSize =
      number("--chosen") || clamp(this.#wholeSize, number("--least"), number("--most"));
    this.#layOut(this.#allowedSize(this.zoom ?? this.#usualSize));
    if (this.#awaitedCell) this.reveal(this.#awaitedCell);
  }

  forgetZoom() {
    this.zoom = null;
    this.onZoom();
  }

  get cellSize() {
    return this.#shownSize;
  }

  /** Whether some of the board lies outside the frame. */
  get canMove() {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = this.frame;
    return scrollWidth > clientWidth || scrollHeight > clientHeight;
  }

  get isCoasting() {
    return this.#coastingFrame !== 0;
  }

  /**
   * The point of the board that lies at a point of the window.
   * @param {Point} point
   */
  boardPointAt({ x, y }) {
    const { left, top, width, height } = this.#cells.getBoundingClientRect();
    return { x: ((x - left) / width) * this.#across, y: ((y - top) / height) * this.#down };
  }

  /**
   * Whether a point of the window lies within the frame, and not on a scroll bar.
   * @param {Point} point
   */
  shows({ x, y }) {
    const { left, top } = this.frame.getBoundingClientRect();
    const { clientWidth, clientHeight } = this.frame;
    return x >= left && x < left + clientWidth && y >= top && y < top + clientHeight;
  }

  /**
   * Zooms and moves the board so that one of its points lies at a point of the window, as nearly as
   * the board's edges allow.
   * @param {Point} boardPoint
   * @param {Point} windowPoint
   * @param {number} cellSize
   */
  hold(boardPoint, windowPoint, cellSize) {
    const size = this.#allowedSize(cellSize);
    if (size !== this.#shownSize) this.#show(size);
    const { left, top } = this.#cells.getBoundingClientRect();
    this.frame.scrollBy(
      left + boardPoint.x * size - windowPoint.x,
      top + boardPoint.y * size * this.#tallness - windowPoint.y,
    );
  }

  /**
   * Ends a pinch. Scaled cells are blurred, so they are laid out again at a whole number of pixels.
   * @param {Point} windowPoint The board stays still at this point.
   */
  settle(windowPoint) {
    if (this.#shownSize === this.#laidSize) return;
    const boardPoint = this.boardPointAt(windowPoint);
    const size = Math.round(this.#shownSize);
    this.zoom = size === this.#usualSize ? null : size;
    this.#layOut(size);
    this.hold(boardPoint, windowPoint, size);
    this.onZoom();
  }

  /**
   * Lets the board glide on after a flick.
   * @param {Point} velocity Of the finger, in pixels a millisecond.
   */
  coast(velocity) {
    const { frame } = this;
    const start = { time: performance.now(), x: frame.scrollLeft, y: frame.scrollTop };
    const end = {
      x: frame.scrollWidth - frame.clientWidth,
      y: frame.scrollHeight - frame.clientHeight,
    };
    const glide = () => {
      const speedLeft = Math.exp((start.time - performance.now()) / COASTING_MS);
      const x = start.x - velocity.x * COASTING_MS * (1 - speedLeft);
      const y = start.y - velocity.y * COASTING_MS * (1 - speedLeft);
      frame.scrollTo(x, y);
      // A board that rests against an edge has stopped in that direction.
      const speedX = x > 0 && x < end.x ? velocity.x * speedLeft : 0;
      const speedY = y > 0 && y < end.y ? velocity.y * speedLeft : 0;
      const isMoving = Math.hypot(speedX, speedY) >= SLOWEST_SPEED;
      this.#coastingFrame = isMoving ? requestAnimationFrame(glide) : 0;
    };
    this.stop();
    this.#coastingFrame = requestAnimationFrame(glide);
  }

  stop() {
    cancelAnimationFrame(this.#coastingFrame);
    this.#coastingFrame = 0;
  }

  /**
   * Moves the board no further than is needed to show a cell and its surroundings.
   * @param {Point} cell The cell's column and row on the screen.
   * @param {ScrollBehavior} [behavior]
   */
  reveal(cell, behavior = "auto") {
    this.#awaitedCell = this.#shownSize === 0 ? cell : null;
    if (this.#awaitedCell || !this.canMove) return;
    const { frame } = this;
    const width = this.#shownSize;
    const height = width * this.#tallness;
    const edge = (this.#cloth.offsetWidth - width * this.#across) / 2;
    this.stop();
    frame.scrollTo({
      left: scrollToShow(edge + cell.x * width, width, frame.scrollLeft, frame.clientWidth),
      top: scrollToShow(edge + cell.y * height, height, frame.scrollTop, frame.clientHeight),
      behavior,
    });
  }

  /** @param {number} size */
  #allowedSize(size) {
    const smallest = Math.min(Math.max(this.#wholeSize, SMALLEST_ZOOMED_CELL_PX), this.#usualSize);
    return clamp(size, smallest, Math.max(this.#usualSize, LARGEST_ZOOMED_CELL_PX));
  }

  /** @param {number} size */
  #layOut(size) {
    this.#laidSize = size;
    this.#cells.style.setProperty("--cell", `${size}px`);
    this.#show(size);
  }

  /** @param {number} size */
  #show(size) {
    this.#shownSize = size;
    this.#cloth.style.width = `${size * this.#across}px`;
    this.#cloth.style.height = `${size * this.#tallness * this.#down}px`;
    this.#cells.style.scale = size === this.#laidSize ? "" : String(size / this.#laidSize);
    this.frame.classList.toggle("oversize", size > this.#wholeSize);
  }
}

/**
 * The scroll position, along one direction, that is nearest to `position` and shows a cell.
 * @param {number} cellStart
 * @param {number} cellLength
 * @param {number} position
 * @param {number} frameLength
 */
function scrollToShow(cellStart, cellLength, position, frameLength) {
  const margin = Math.min(CELLS_AROUND * cellLength, (frameLength - cellLength) / 2);
  return clamp(position, cellStart + cellLength + margin - frameLength, cellStart - margin);
}

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
