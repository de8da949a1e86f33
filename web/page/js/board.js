// Draws a board, and redraws only the cells that changed.

import { icon, make, makeSvg } from "./dom.js";

/** @import { Controls, Picture, Pos, Sample, Sprite } from "#app" */

/** @type {Record<string, string | undefined>} The symbol in index.html for each kind of tile. */
const ICONS = {
  flag: "flag",
  mine: "mine",
  exploded: "mine",
  "wrong-flag": "wrong-flag",
  goal: "star",
  arrow: "arrow",
  cross: "cross",
  nought: "nought",
};
/** @type {Record<string, string | undefined>} What a screen reader says for a tile's name. */
const SPOKEN_NAMES = {
  cross: "X",
  nought: "O",
  "card-back": "face down",
  exploded: "exploded mine",
};
/**
 * On a board with more cells than this, the browser does not lay out rows that are out of sight.
 */
const LARGE_BOARD_CELLS = 1500;
/** A wide board is turned only if its cells would otherwise be smaller than this. */
const ROOMY_CELL_PX = 28;
const SLIDE_MS_PER_CELL = 35;
/** A long slide is sped up, so that it takes no longer than this. */
const LONGEST_SLIDE_MS = 400;
/** The pointer's position is recorded in units of which this many span one cell. */
export const UNITS_PER_CELL = 16;
/** These marks only give the context of a hint, so the board does not scroll to show them. */
const BACKGROUND_MARKS = ["mine", "safe", "slow"];

/**
 * @param {Sprite} sprite
 * @param {Sprite | undefined} other
 */
export function isSameSprite(sprite, other) {
  return (
    sprite.name === other?.name && sprite.variety === other.variety && sprite.text === other.text
  );
}

export class Board {
  /** The prefix of the cells' element IDs. Two boards on one page need different names. */
  name = "cell";
  #rows = make("div", { class: "rows", role: "rowgroup" });
  #head = make("div", { class: "head", "aria-hidden": "true" }, icon("snake"));
  grid = make("div", { role: "grid", tabindex: 0, "aria-label": "Board" }, this.#rows);
  element = make("div", { class: "table" }, this.grid);
  /** @type {Controls} */
  controls = "step";
  /** Whether the board takes chords, so that a press can show the cells around it pressed. */
  chords = true;
  #shape = "";
  width = 0;
  height = 0;
  cursor = 0;
  /** Whether the mouse was used on the board more recently than the keyboard. */
  byMouse = false;
  /** Whether a wide board is turned a quarter clockwise, to fit a tall window. */
  isUpright = false;
  /** @type {{ pos: Pos, letter: string }[]} */
  #letters = [];
  /** @type {HTMLElement[]} */
  #cells = [];
  /** @type {Sprite[]} */
  #tiles = [];
  /** The cell that the snake's head is on, if the board has a snake. */
  #snakeCell = 0;
  /** @type {Map<number, string>} The marks and the risk that each marked cell now shows. */
  #marked = new Map();
  /** @type {HTMLElement[]} */
  #pressed = [];
  /** @type {HTMLElement[]} Cells that were clicked, and stay down until the answer is drawn. */
  #held = [];

  /**
   * Draws a whole picture.
   * @param {Picture} picture
   * @param {boolean} [hasMoved] Whether the picture's path is a new slide, to be animated.
   */
  draw(picture, hasMoved = false) {
    const hasSameLayout =
      picture.cells === this.#shape &&
      picture.width === this.width &&
      picture.height === this.height;
    if (!hasSameLayout) this.#build(picture);
    this.grid.classList.toggle("paused", picture.hidden);
    this.repaint(picture, picture.tiles.keys(), hasMoved);
  }

  /**
   * Draws a picture that differs from the last picture only in some cells, and in its marks.
   * @param {Picture} picture
   * @param {Iterable<number>} changedCells
   * @param {boolean} hasMoved Whether the picture's path is a new slide, which should be animated.
   */
  repaint(picture, changedCells, hasMoved) {
    for (const cell of this.#held.splice(0))
      cell.classList.toggle("pressed", this.#pressed.includes(cell));
    for (const index of changedCells) {
      const tile = picture.palette[picture.tiles[index]];
      if (!isSameSprite(tile, this.#tiles[index])) this.#drawTile(index, tile);
    }
    this.#drawMarks(picture);
    if (picture.cells === "floor")
      this.#slide(hasMoved ? picture.path.map((index) => this.pos(index)) : []);
  }

  /**
   * Puts a letter on each cell that the current message refers to.
   * @param {{ pos: Pos, letter: string }[]} letters
   */
  showLetters(letters) {
    const before = this.#letters;
    this.#letters = letters;
    for (const { pos } of [...before, ...letters]) {
      // An earlier letter may have been on a larger board.
      if (this.#tiles[this.indexOf(pos)]) this.#updateLabel(this.indexOf(pos));
    }
    for (const old of this.#rows.querySelectorAll(":scope > .letter")) old.remove();
    this.#rows.append(...letters.map(({ pos, letter }) => this.#badge(pos, letter)));
  }

  /**
   * A letter goes in the middle of a cell that shows nothing else, and otherwise in its corner.
   * @param {Pos} pos
   * @param {string} letter
   */
  #badge(pos, letter) {
    const index = this.indexOf(pos);
    const isBlank = this.#tiles[index]?.name === "covered" && !this.#cells[index].dataset.risk;
    const look = isBlank ? "letter middle" : "letter";
    const badge = make("b", { class: look, "aria-hidden": "true" }, letter);
    badge.style.setProperty("--x", String(this.isUpright ? this.height - 1 - pos.row : pos.col));
    badge.style.setProperty("--y", String(this.isUpright ? pos.col : pos.row));
    return badge;
  }

  /** @param {AbortSignal} signal */
  followWindow(signal) {
    addEventListener("resize", () => this.#chooseOrientation(), { signal });
  }

  #chooseOrientation() {
    const isCramped = this.width * ROOMY_CELL_PX > innerWidth && innerHeight > innerWidth;
    this.isUpright = this.#shape === "buttons" && this.width > this.height && isCramped;
    this.grid.classList.toggle("upright", this.isUpright);
    this.showLetters(this.#letters);
  }

  /** @param {number} index */
  isNumber(index) {
    return this.#tiles[index].name === "number";
  }

  /**
   * @param {number} index
   * @returns {Pos}
   */
  pos(index) {
    return { row: Math.floor(index / this.width), col: index % this.width };
  }

  /** @param {Pos} pos */
  indexOf({ row, col }) {
    return row * this.width + col;
  }

  /**
   * The pointer's position as a fractional column and row, or null if the pointer is off the board.
   * @param {MouseEvent} event
   */
  pointAt({ clientX, clientY, target }) {
    const box = this.#rows.getBoundingClientRect();
    const right = (clientX - box.left) / box.width;
    const down = (clientY - box.top) / box.height;
    const x = (this.isUpright ? down : right) * this.width;
    const y = (this.isUpright ? 1 - right : down) * this.height;
    const inside = target instanceof Node && this.#rows.contains(target);
    return inside && x >= 0 && x < this.width && y >= 0 && y < this.height ? [x, y] : null;
  }

  /**
   * The cell under the pointer. The gaps between cells count too, so that no click falls through.
   * @param {MouseEvent} event
   */
  cellAt(event) {
    const point = this.pointAt(event);
    return point && Math.floor(point[1]) * this.width + Math.floor(point[0]);
  }

  /** @param {Sample[]} samples The pointer's recent positions, oldest first. */
  showTrail(samples) {
    this.#rows.querySelector(".pointer-trail")?.remove();
    if (!samples.length) return;
    const width = this.width * UNITS_PER_CELL;
    const height = this.height * UNITS_PER_CELL;
    const points = samples.map(([, x, y]) => (this.isUpright ? [height - y, x] : [x, y]));
    const [cx, cy] = points[points.length - 1];
    const frame = {
      class: "pointer-trail",
      "aria-hidden": "true",
      viewBox: this.isUpright ? `0 0 ${height} ${width}` : `0 0 ${width} ${height}`,
    };
    this.#rows.append(
      makeSvg(
        "svg",
        frame,
        makeSvg("polyline", { points: points.join(" ") }),
        makeSvg("circle", { cx, cy, r: 3 }),
      ),
    );
  }

  /**
   * Shows a cell as pressed, with its neighbours if asked, and releases all other cells.
   * @param {number | null} index
   */
  press(index, withNeighbours = false) {
    for (const cell of this.#pressed.splice(0)) cell.classList.remove("pressed");
    if (index === null) return;
    const { row, col } = this.pos(index);
    const reach = withNeighbours && this.chords ? 1 : 0;
    for (let r = Math.max(row - reach, 0); r <= Math.min(row + reach, this.height - 1); r++) {
      for (let c = Math.max(col - reach, 0); c <= Math.min(col + reach, this.width - 1); c++) {
        this.#pressed.push(this.#cells[r * this.width + c]);
      }
    }
    for (const cell of this.#pressed) cell.classList.add("pressed");
  }

  /** Keeps the pressed cells down until the next picture, so that none pops up before it opens. */
  hold() {
    this.#held.push(...this.#pressed.splice(0));
  }

  /**
   * @param {number} index
   * @param {boolean} byKey Whether a key moved the cursor. The cursor is visible only then.
   */
  moveCursor(index, byKey) {
    this.#cells[this.cursor]?.classList.remove("cursor");
    this.cursor = index;
    this.#cells[index].classList.add("cursor");
    this.grid.setAttribute("aria-activedescendant", this.#cells[index].id);
    this.grid.classList.toggle("keyed", byKey);
    this.byMouse &&= !byKey;
    if (byKey) this.#scrollTo(index);
  }

  /** @param {number} index */
  #scrollTo(index) {
    this.#cells[index].scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {Picture} picture */
  #build({ cells, numbered, width, height }) {
    this.#shape = cells;
    this.width = width;
    this.height = height;
    this.grid.className = `board ${cells}${numbered ? " numbered" : ""}${width * height > LARGE_BOARD_CELLS ? " large" : ""}`;
    this.grid.style.setProperty("--cols", String(width));
    this.grid.style.setProperty("--rows", String(height));
    this.#tiles = [];
    this.#snakeCell = 0;
    this.#marked.clear();
    this.#cells = Array.from({ length: width * height }, (_, index) => {
      const { row, col } = this.pos(index);
      return make("div", {
        role: "gridcell",
        id: `${this.name}-${row}-${col}`,
        "data-place": `${row},${col}`,
      });
    });
    const row = (/** @type {number} */ row) =>
      make("div", { role: "row" }, ...this.#cells.slice(row * width, (row + 1) * width));
    this.#rows.replaceChildren(...Array.from({ length: height }, (_, index) => row(index)));
    if (cells === "floor") this.#rows.append(this.#head);
    this.moveCursor(0, false);
    this.#chooseOrientation();
  }

  /**
   * @param {number} index
   * @param {Sprite} tile
   */
  #drawTile(index, tile) {
    const cell = this.#cells[index];
    const { name, variety, text } = tile;
    const symbol = ICONS[name];
    this.#tiles[index] = tile;
    if (name === "snake") this.#snakeCell = index;
    cell.className = `cell ${name} ${name === "number" ? `n${text}` : variety} ${index === this.cursor ? "cursor" : ""}`;
    if (name === "card") cell.replaceChildren(make("b", {}, text), icon(variety));
    else if (symbol) cell.replaceChildren(icon(symbol));
    else cell.textContent = text === "0" ? "" : text;
    this.#updateLabel(index);
  }

  /** @param {number} index */
  #updateLabel(index) {
    const { dataset } = this.#cells[index];
    const { name, variety, text } = this.#tiles[index];
    const what =
      name === "card"
        ? `${text} of ${variety}`
        : text || (SPOKEN_NAMES[name] ?? `${name} ${variety}`.trim());
    const letter = this.#letters.find(({ pos }) => this.indexOf(pos) === index)?.letter;
    const notes = [what, letter, dataset.mark, dataset.risk && `${dataset.risk}% risk`].filter(
      Boolean,
    );
    this.#cells[index].setAttribute(
      "aria-label",
      `${dataset.place}: ${notes.join(", ").replaceAll("-", " ")}`,
    );
  }

  /** @param {Picture} picture */
  #drawMarks({ marks }) {
    /** @type {Map<number, string>} */
    const names = new Map();
    /** @type {Map<number, number>} */
    const percents = new Map();
    for (const [index, mark] of marks) {
      if (typeof mark === "string") names.set(index, `${names.get(index) ?? ""} ${mark}`.trim());
      else percents.set(index, mark.risk);
    }
    for (const index of new Set([...this.#marked.keys(), ...names.keys(), ...percents.keys()])) {
      const mark = names.get(index);
      const percent = percents.get(index);
      if (this.#marked.get(index) === `${mark} ${percent}`) continue;
      const { dataset, style } = this.#cells[index];
      delete dataset.mark;
      delete dataset.risk;
      this.#marked.delete(index);
      if (mark) dataset.mark = mark;
      if (percent !== undefined) {
        dataset.risk = String(percent);
        style.setProperty("--risk", String(percent / 100));
      }
      if (mark || percent !== undefined) this.#marked.set(index, `${mark} ${percent}`);
      if (mark && !BACKGROUND_MARKS.includes(mark) && this.#shape === "buttons")
        this.#scrollTo(index);
      this.#updateLabel(index);
    }
  }

  /**
   * Moves the snake's head, and animates its slide.
   * @param {Pos[]} path The cells that the head slid through. Empty if there is nothing to animate.
   */
  #slide(path) {
    const index = this.#snakeCell;
    const place = (/** @type {Pos} */ { row, col }) => `${col * 100}% ${row * 100}%`;
    this.#head.style.translate = place(this.pos(index));
    if (this.controls === "slide") this.moveCursor(index, false);
    if (path.length < 2) return;
    const [before, end] = path.slice(-2);
    this.#head.style.rotate = `${Math.atan2(end.row - before.row, end.col - before.col)}rad`;
    this.#scrollTo(index);
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const pace = Math.min(SLIDE_MS_PER_CELL, LONGEST_SLIDE_MS / path.length);
    path.forEach(({ row, col }, step) =>
      this.#cells[row * this.width + col].style.setProperty("--delay", `${step * pace}ms`),
    );
    this.#head.animate({ translate: path.map(place) }, pace * (path.length - 1));
  }
}
