// What the puzzles, the editors and the reviews of rounds have in common: a board, with figures
// above it, and controls and words beside it.

import { Board } from "../board.js";
import { figure, icon, make, setText } from "../dom.js";
import { listenToKeys, listenToMouse, listenToTouch } from "../input.js";
import { playLayout } from "../layout.js";

/** @import { Figure, Picture, Pos } from "#app" */

export class BoardScreen {
  board = new Board();
  title = make("h1");
  figures = make("dl", { class: "figures" });
  /** While this switch is on, a tap places a flag. A screen with flags adds it to its controls. */
  flagSwitch = make(
    "button",
    { type: "button", class: "touch-only", "aria-pressed": "false", "aria-label": "Flag mode" },
    icon("flag"),
  );
  #headline = make("p", { class: "headline" });
  #drawnPicture = "";

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.signal = signal;
    this.board.followWindow(signal);
    this.flagSwitch.addEventListener("click", () => {
      this.flagSwitch.ariaPressed = String(!this.#isFlagging);
    });
  }

  get #isFlagging() {
    return this.flagSwitch.ariaPressed === "true";
  }

  /**
   * Puts the screen together, and returns its element.
   * @param {object} parts
   * @param {"exercise" | "analysis"} parts.look An analysis has room for more controls.
   * @param {HTMLElement[]} parts.controls
   * @param {HTMLElement[]} [parts.words] Announced with the headline, whenever they change.
   * @param {HTMLElement[]} [parts.notes] Further down, and not announced.
   * @param {HTMLElement} [parts.table] An element to show in the board's place.
   */
  layOut({ look, controls, words = [], notes = [], table = this.board.element }) {
    // A click on a control leaves the focus on the board, where Space and the arrows work.
    const keepFocus = (/** @type {Event} */ event) => event.preventDefault();
    this.element = playLayout({
      title: this.title,
      figures: this.figures,
      board: table,
      controls: make("div", { class: "controls", mousedown: keepFocus }, ...controls),
      notes: [make("div", { class: "words", role: "status" }, this.#headline, ...words), ...notes],
    });
    this.element.classList.add(look);
    return this.element;
  }

  /**
   * Reports the cells that the mouse, a finger or the keyboard chooses.
   * @param {(cell: Pos) => void} tap
   * @param {(cell: Pos) => void} [flag] For the right button, a long press and F.
   */
  listenToCells(tap, flag) {
    /** @type {import("../input.js").Send} */
    const send = (command) => {
      if (typeof command === "string") return;
      if ("tap" in command) tap(command.tap);
      else if ("click" in command) tap(command.click);
      else if ("play" in command && typeof command.play === "object" && "flag" in command.play)
        flag?.(command.play.flag);
    };
    this.board.controls = flag ? "open_and_flag" : "pick";
    this.board.chords = false;
    listenToMouse(this.board, send, this.signal);
    listenToTouch(this.board, send, () => this.#isFlagging);
    listenToKeys(this.board, send, this.signal);
  }

  /**
   * @param {object} model
   * @param {string} model.title
   * @param {Figure[]} model.figures
   * @param {Picture} model.board
   * @param {string | null} model.headline
   * @param {boolean | null} [model.isGood] Whether the headline is good news. Null if neutral.
   */
  draw({ title, figures, board, headline, isGood = null }) {
    setText(this.title, title);
    this.figures.replaceChildren(...figures.map(figure));
    const picture = JSON.stringify(board);
    this.board.draw(board, picture !== this.#drawnPicture);
    this.#drawnPicture = picture;
    setText(this.#headline, headline ?? "");
    if (this.element) this.element.dataset.verdict = String(isGood);
  }
}
