// Steps through the games in a tournament's report. This file is copied into the report's page, so
// it can import nothing.

/** @typedef {{ row: number, col: number }} Pos */

/**
 * The board just before a move, or at the end of the game.
 *
 * @typedef {object} Frame
 * @property {string} text
 * @property {Pos} [played]
 * @property {Pos} [better]
 * @property {Pos[]} [clues]
 * @property {boolean} [isMistake]
 */

/**
 * A game, as `Walkthrough` in crates/tournament writes it.
 *
 * @typedef {object} Walkthrough
 * @property {boolean} isMines
 * @property {([symbol: string, firstFrame: number] | null)[][]} rows
 * @property {Frame[]} frames
 * @property {number} firstShown
 */

/** How a symbol is shown, where that is not as the symbol itself. */
const SHOWN_AS = new Map([
  ["0", ""],
  ["*", "✱"],
]);

/** More buttons than this for a game's mistakes would bury the remark. The last ones are kept. */
const MOST_MISTAKE_BUTTONS = 8;

/**
 * @template {Element} Found
 * @param {Element} parent
 * @param {string} selector
 * @param {new () => Found} kind
 * @returns {Found}
 */
function find(parent, selector, kind) {
  const found = parent.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`The report has no ${selector}.`);
  return found;
}

/**
 * Fills `table` with empty cells, and numbers its rows and columns.
 *
 * @param {HTMLTableElement} table
 * @param {Walkthrough} game
 * @returns {HTMLTableCellElement[][]} The cells, by row and then by column.
 */
function layOutBoard(table, game) {
  /** @type {(number: number, scope: "row" | "col") => HTMLElement} */
  const heading = (number, scope) =>
    Object.assign(document.createElement("th"), { textContent: String(number), scope });

  table.classList.add(game.isMines ? "mines" : "in-a-row");
  table.style.setProperty("--columns", String(game.rows[0].length));
  const top = table.insertRow();
  top.insertCell().className = "corner";
  top.append(...game.rows[0].map((_, col) => heading(col, "col")));
  return game.rows.map((symbols, row) => {
    const line = table.insertRow();
    line.append(heading(row, "row"));
    return symbols.map(() => line.insertCell());
  });
}

/**
 * @param {HTMLTableCellElement[][]} cells
 * @param {Walkthrough} game
 * @param {number} shown The index of the frame to draw.
 */
function drawBoard(cells, game, shown) {
  for (const [row, line] of cells.entries()) {
    for (const [col, cell] of line.entries()) {
      const [symbol, firstFrame] = game.rows[row][col] ?? ["", Infinity];
      const visible = firstFrame <= shown ? symbol : "";
      cell.dataset.symbol = visible;
      cell.textContent = SHOWN_AS.get(visible) ?? visible;
      cell.className = "";
    }
  }
  const { played, better, clues = [] } = game.frames[shown];
  for (const clue of clues) cells[clue.row][clue.col].classList.add("clue");
  if (better) cells[better.row][better.col].classList.add("better");
  if (played) cells[played.row][played.col].classList.add("played");
}

/** @param {HTMLElement} viewer An element with a game in its `data-walkthrough`. */
function setUpViewer(viewer) {
  /** @type {Walkthrough} */
  const game = JSON.parse(viewer.dataset.walkthrough ?? "");
  const cells = layOutBoard(find(viewer, "table", HTMLTableElement), game);
  const slider = find(viewer, "input", HTMLInputElement);
  const remark = find(viewer, ".remark", HTMLElement);
  const last = game.frames.length - 1;

  /** @param {number} wanted */
  function show(wanted) {
    const shown = Math.min(Math.max(wanted, 0), last);
    const frame = game.frames[shown];
    slider.value = String(shown);
    drawBoard(cells, game, shown);
    remark.textContent = shown < last ? `Move ${shown + 1}. ${frame.text}` : frame.text;
    remark.classList.toggle("is-mistake", frame.isMistake === true);
  }

  slider.max = String(last);
  slider.addEventListener("input", () => show(slider.valueAsNumber));
  find(viewer, "[name=back]", HTMLElement).onclick = () => show(slider.valueAsNumber - 1);
  find(viewer, "[name=next]", HTMLElement).onclick = () => show(slider.valueAsNumber + 1);

  const mistakes = [...game.frames.keys()].filter((index) => game.frames[index].isMistake);
  const buttons = mistakes.slice(-MOST_MISTAKE_BUTTONS).map((index) => {
    const button = document.createElement("button");
    button.textContent = `Move ${index + 1}`;
    button.onclick = () => show(index);
    return button;
  });
  if (buttons.length > 1) find(viewer, ".mistakes", HTMLElement).append("Mistakes:", ...buttons);
  show(game.firstShown);
}

function followColourScheme() {
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    document.documentElement.dataset.scheme = prefersDark.matches ? "dark" : "light";
  };
  prefersDark.addEventListener("change", apply);
  apply();
}

followColourScheme();
// A class has many games, so each board is drawn only when it is first opened.
for (const example of document.querySelectorAll("details.example")) {
  const viewer = example.querySelector(".walkthrough");
  if (viewer instanceof HTMLElement) {
    example.addEventListener("toggle", () => setUpViewer(viewer), { once: true });
  }
}
