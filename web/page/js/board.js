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
/** @type {Record<string, string | undefined>} What a screen reader says in place of a tile's name. */
const SPOKEN_NAMES = {
  cross: "X",
  nought: "O",
  "card-back": "face down",
  exploded: "exploded mine",
};
/** On a board with more cells than this, the browser skips the layout of rows that are out of sight. */
const LARGE_BOARD_CELLS = 1500;
/** A wide board is turned only if its cells would otherwise be smaller than this. */
const ROOMY_CELL_PX = 28;
const SLIDE_MS_PER_CELL = 35;
/** The pointer's position is recorded in units of which this many span one cell. */
export const UNITS_PER_CELL = 16;
/** These marks only give the context of a hint, so the board does not scroll to show them. */
const BACKGROUND_MARKS = ["mine", "safe", "slow"];

export class Board {
  /** The prefix of the cells' element IDs. Two boards on one page need different names. */
  name = "cell";
  #rows = make("div", { class: "rows", role: "rowgroup" });
  #head = make("div", { class: "head", "aria-hidden": "true" }, icon("snake"));
  grid = make("div", { role: "grid", tabindex: 0, "aria-label": "Board" }, this.#rows);
  element = make("div", { class: "table" }, this.grid);
  /** @type {Controls} */
  controls = "step";
  /** Whether a press on a number shows its neighbours pressed. */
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
  /** @type {Map<number, string>} The marks and the risk that each marked cell now shows. */
  #marked = new Map();
  /** @type {HTMLElement[]} */
  #pressed = [];
  /** @type {HTMLElement[]} Cells that were clicked, and stay down until the answer is drawn. */
  #held = [];

  /**
   * @param {Picture} picture
   * @param {boolean} [hasMoved] Whether the picture's path is a new slide, which should be animated.
   */
  draw(picture, hasMoved = false) {
    if (
      picture.cells !== this.#shape ||
      picture.width !== this.width ||
      picture.height !== this.height
    )
      this.#build(picture);
    this.grid.classList.toggle("paused", picture.hidden);
    for (const cell of this.#held.splice(0))
      cell.classList.toggle("pressed", this.#pressed.includes(cell));
    picture.tiles.forEach((code, index) => {
      const [old, tile] = [this.#tiles[index], picture.palette[code]];
      if (old?.name !== tile.name || old.variety !== tile.variety || old.text !== tile.text)
        this.#drawTile(index, tile);
    });
    this.#drawMarks(picture);
    if (picture.cells === "floor")
      this.#slide(
        this.#tiles.findIndex(({ name }) => name === "snake"),
        hasMoved ? picture.path.map((index) => this.pos(index)) : [],
      );
  }

  /**
   * Puts a letter on each cell that the current message refers to.
   * @param {{ pos: Pos, letter: string }[]} letters
   */
  showLetters(letters) {
    const before = this.#letters;
    this.#letters = letters;
    const cells = [...before, ...letters].map(({ pos }) => pos.row * this.width + pos.col);
    cells.filter((index) => this.#tiles[index]).forEach((index) => this.#updateLabel(index));
    for (const old of this.#rows.querySelectorAll(":scope > .letter")) old.remove();
    this.#rows.append(
      ...letters.map(({ pos: { row, col }, letter }) => {
        const isBlank =
          this.#tiles[row * this.width + col]?.name === "covered" &&
          !this.#cells[row * this.width + col].dataset.risk;
        const badge = make(
          "b",
          { class: isBlank ? "letter middle" : "letter", "aria-hidden": "true" },
          letter,
        );
        badge.style.setProperty("--x", String(this.isUpright ? this.height - 1 - row : col));
        badge.style.setProperty("--y", String(this.isUpright ? col : row));
        return badge;
      }),
    );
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

  /**
   * The pointer's position as a fractional column and row, or null if the pointer is off the board.
   * @param {MouseEvent} event
   */
  pointAt({ clientX, clientY, target }) {
    const box = this.#rows.getBoundingClientRect();
    const [right, down] = [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
    const [x, y] = [
      (this.isUpright ? down : right) * this.width,
      (this.isUpright ? 1 - right : down) * this.height,
    ];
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
    const [width, height] = [this.width * UNITS_PER_CELL, this.height * UNITS_PER_CELL];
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

  /** Keeps the pressed cells down until the next picture, so that they do not pop up before they open. */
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
    const letter = this.#letters.find(
      ({ pos }) => pos.row * this.width + pos.col === index,
    )?.letter;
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
      const [mark, percent] = [names.get(index), percents.get(index)];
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
   * @param {number} index The cell where the head now is.
   * @param {Pos[]} path The cells that the head slid through. Empty if there is nothing to animate.
   */
  #slide(index, path) {
    const place = (/** @type {Pos} */ { row, col }) => `${col * 100}% ${row * 100}%`;
    this.#head.style.translate = place(this.pos(index));
    if (this.controls === "slide") this.moveCursor(index, false);
    if (path.length < 2) return;
    const [before, end] = path.slice(-2);
    this.#head.style.rotate = `${Math.atan2(end.row - before.row, end.col - before.col)}rad`;
    this.#scrollTo(index);
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const pace = Math.min(SLIDE_MS_PER_CELL, 400 / path.length);
    path.forEach(({ row, col }, step) =>
      this.#cells[row * this.width + col].style.setProperty("--delay", `${step * pace}ms`),
    );
    this.#head.animate({ translate: path.map(place) }, pace * (path.length - 1));
  }
}
