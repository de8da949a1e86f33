// The words beside a game's board: its headline, the answer to the last command, its ending, and
// how to play.

import { button, make, setText } from "../../dom.js";
import { Letters, pager } from "../../words.js";

/** @import { Command, Controls, GameEnd, GameModel, ShownPage } from "#app" */
/** @import { Board } from "../../board.js" */
/** @import { PageNumber } from "../../words.js" */

/** “Thinking…” appears only after this long, so that it does not flicker on every move. */
const NOTICEABLE_MS = 300;

/** @type {Record<Controls, string>} */
const CONTROLS_HELP = {
  open_and_flag:
    "Click to uncover, and right-click to flag. To chord, click a number, middle-click, or use both buttons. " +
    "By touch, press and hold to flag, or turn on flag mode. By keyboard, the arrows move, Enter or Space uncovers or chords, and F flags. " +
    "Ask gives the risk of the next cell that you pick. F2 restarts, and so does Space when you play by mouse or the game is over.",
  slide:
    "Slide with the arrows or W, A, S and D, by swiping, or by clicking the way that you want to go.",
  pick: "Click a cell, or move with the arrows and press Space.",
  step: "Click the cards, or press Space.",
};

export class GameNotes {
  #headline = make("p", { class: "headline" });
  #thinking = make("p", { class: "faint", hidden: true }, "Thinking… ");
  #askPrompt = make("p", { hidden: true }, "Pick the cell to ask about.");
  #lines = make("div", { class: "said" });
  #rules = make("p");
  #letters = new Letters();
  #board;
  #handlers;
  /** The parts of the model that the lines were last drawn from, as JSON. */
  #drawnLines = "";
  #isWorking = false;
  #thinkingTimer = 0;

  /**
   * @param {Board} board The cells that the words name wear letters on this board.
   * @param {Controls} controls
   * @param {object} handlers
   * @param {(command: Command, event: Event) => void} handlers.send
   * @param {(line: string) => void} handlers.share
   */
  constructor(board, controls, handlers) {
    this.#board = board;
    this.#handlers = handlers;
    this.#thinking.append(
      button("Cancel", (event) => handlers.send("cancel", event), { key: "Escape" }),
    );
    const announced = make(
      "div",
      { class: "words", role: "status", "aria-atomic": "false" },
      this.#headline,
      this.#thinking,
      this.#askPrompt,
      this.#lines,
    );
    const help = make(
      "details",
      {},
      make("summary", {}, "How to play"),
      this.#rules,
      make("p", {}, CONTROLS_HELP[controls]),
    );
    this.elements = [announced, help];
  }

  /** Whether the player has pressed Ask, and has yet to pick a cell. */
  get isAsking() {
    return !this.#askPrompt.hidden;
  }

  set isAsking(isAsking) {
    this.#askPrompt.hidden = !isAsking;
  }

  /** @param {boolean} isWorking Whether a request or a search is under way. */
  showWork(isWorking) {
    if (isWorking === this.#isWorking) return;
    this.#isWorking = isWorking;
    clearTimeout(this.#thinkingTimer);
    this.#thinking.hidden = true;
    if (isWorking)
      this.#thinkingTimer = setTimeout(() => (this.#thinking.hidden = false), NOTICEABLE_MS);
  }

  /**
   * Call this after the board has been drawn.
   * @param {GameModel} model
   */
  draw({ headline, rules, answer, end, assist, offers }) {
    setText(this.#headline, headline ?? "");
    this.#headline.classList.toggle("ending", end !== null);
    setText(this.#rules, rules);

    const canGoBack = offers.some(
      ({ action, enabled }) => enabled && typeof action === "object" && action.command === "back",
    );
    // Unchanged lines are not drawn again, or a screen reader would read them out again.
    const source = JSON.stringify([answer, end, assist, canGoBack]);
    if (source === this.#drawnLines) return;
    this.#drawnLines = source;

    this.#letters.turnTo(pageNumberOf(answer));
    const lines = [];
    if (answer) lines.push(this.#answerLine(answer));
    if (canGoBack) lines.push(this.#backLine());
    if (end) lines.push(...this.#endingLines(end));
    if (assist) lines.push(make("p", { class: "faint" }, `${assist.label}: ${assist.value}`));
    if (end?.game_id) lines.push(gameIdLink(end.game_id));
    this.#lines.replaceChildren(...lines);
    this.#board.showLetters([...this.#letters.named.values()]);
  }

  /** @param {ShownPage} answer */
  #answerLine(answer) {
    const arrows = pager(pageNumberOf(answer), (by, event) =>
      this.#handlers.send(by > 0 ? "hint" : "hint_back", event),
    );
    return make("p", {}, arrows, ...this.#letters.paragraph(answer.words));
  }

  #backLine() {
    const goBack = button("Back to that game", (event) => this.#handlers.send("back", event));
    return make("p", {}, goBack);
  }

  /** @param {GameEnd} end */
  #endingLines({ summary, share }) {
    const lines = summary.map((sentence) => make("p", {}, ...this.#letters.paragraph([sentence])));
    if (share) {
      const shareButton = button("Share your result", () => this.#handlers.share(share));
      lines.push(make("p", {}, shareButton));
    }
    return lines;
  }
}

/**
 * @param {ShownPage | null} page
 * @returns {PageNumber}
 */
function pageNumberOf(page) {
  return page && page.count > 1 ? [page.number, page.count] : null;
}

/** @param {string} id */
function gameIdLink(id) {
  return make("a", { class: "game-id", href: `#id=${id}` }, `Game ID: ${id}`);
}
