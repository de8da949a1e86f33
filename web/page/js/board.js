// Draws a board, and redraws only the cells that changed.

import { draw, icon, make } from "./dom.js";

/** @import { Controls, Picture, Pos, Sample, Sprite } from "#app" */

/** @type {Record<string, string | undefined>} */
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
/** @type {Record<string, string | undefined>} */
const SPOKEN = { cross: "X", nought: "O", "card-back": "face down", exploded: "exploded mine" };
/** Past this many cells, rows out of sight are not laid out. */
const LARGE = 1500;
/** A wide board is turned only if its cells would otherwise be smaller than this. */
const ROOMY_CELL_PX = 28;
const MS_PER_CELL = 35;
/** The pointer is measured in these parts of a cell. */
export const UNITS_PER_CELL = 16;
/** The marks that are only the background to a reason, and so are not scrolled to. */
const BACKGROUND = ["mine", "safe", "slow"];

export class Board {
  /** What the ids of its cells begin with, which differs between two boards on one page. */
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
  /** Whether the mouse was used on the board more lately than the keys. */
  byMouse = false;
  /** Whether a wide board is turned a quarter clockwise, to fit a tall window. */
  isUpright = false;
  /** @type {{ pos: Pos, letter: string }[]} */
  #letters = [];
  /** @type {HTMLElement[]} */
  #cells = [];
  /** @type {Sprite[]} */
  #tiles = [];
  /** @type {Map<number, string>} What each marked cell was last drawn with. */
  #marked = new Map();
  /** @type {HTMLElement[]} */
  #pressed = [];
  /** @type {HTMLElement[]} Cells that were clicked, and stay down until the answer is drawn. */
  #held = [];

  /**
   * @param {Picture} picture
   * @param {boolean} [hasMoved] Whether its path is that of a slide that has not been shown.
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

  /** @param {{ pos: Pos, letter: string }[]} letters The cells that the words name. */
  showLetters(letters) {
    const before = this.#letters.splice(0, Infinity, ...letters);
    const cells = [...before, ...letters].map(({ pos }) => pos.row * this.width + pos.col);
    cells.filter((index) => this.#tiles[index]).forEach((index) => this.#label(index));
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
    addEventListener("resize", () => this.#turn(), { signal });
  }

  #turn() {
    const isCramped = this.width * ROOMY_CELL_PX > innerWidth && innerHeight > innerWidth;
    this.isUpright = this.#shape === "buttons" && this.width > this.height && isCramped;
    this.grid.classList.toggle("upright", this.isUpright);
    this.showLetters([...this.#letters]);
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
   * How many columns and rows the pointer is from the corner, if it is on the board.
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

  /** @param {Sample[]} samples Where the pointer has been, up to where it is. */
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
      draw(
        "svg",
        frame,
        draw("polyline", { points: points.join(" ") }),
        draw("circle", { cx, cy, r: 3 }),
      ),
    );
  }

  /**
   * Shows a cell pressed down, perhaps with its neighbours, and lets the others up.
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
   * @param {boolean} byKey Only then is the cursor shown.
   */
  moveCursor(index, byKey) {
    this.#cells[this.cursor]?.classList.remove("cursor");
    this.cursor = index;
    this.#cells[index].classList.add("cursor");
    this.grid.setAttribute("aria-activedescendant", this.#cells[index].id);
    this.grid.classList.toggle("keyed", byKey);
    this.byMouse &&= !byKey;
    if (byKey) this.#reveal(index);
  }

  /** @param {number} index */
  #reveal(index) {
    this.#cells[index].scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {Picture} picture */
  #build({ cells, numbered, width, height }) {
    [this.#shape, this.width, this.height] = [cells, width, height];
    this.grid.className = `board ${cells}${numbered ? " numbered" : ""}${width * height > LARGE ? " large" : ""}`;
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
    this.#turn();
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
    this.#label(index);
  }

  /** @param {number} index */
  #label(index) {
    const { dataset } = this.#cells[index];
    const { name, variety, text } = this.#tiles[index];
    const what =
      name === "card"
        ? `${text} of ${variety}`
        : text || (SPOKEN[name] ?? `${name} ${variety}`.trim());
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
    /** @type {[Map<number, string>, Map<number, number>]} */
    const [names, percents] = [new Map(), new Map()];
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
      if (mark && !BACKGROUND.includes(mark) && this.#shape === "buttons") this.#reveal(index);
      this.#label(index);
    }
  }

  /**
   * @param {number} index Where the snake is.
   * @param {Pos[]} path How it got there.
   */
  #slide(index, path) {
    const place = (/** @type {Pos} */ { row, col }) => `${col * 100}% ${row * 100}%`;
    this.#head.style.translate = place(this.pos(index));
    if (this.controls === "slide") this.moveCursor(index, false);
    if (path.length < 2) return;
    const [before, end] = path.slice(-2);
    this.#head.style.rotate = `${Math.atan2(end.row - before.row, end.col - before.col)}rad`;
    this.#reveal(index);
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const pace = Math.min(MS_PER_CELL, 400 / path.length);
    path.forEach(({ row, col }, step) =>
      this.#cells[row * this.width + col].style.setProperty("--delay", `${step * pace}ms`),
    );
    this.#head.animate({ translate: path.map(place) }, pace * (path.length - 1));
  }
}
