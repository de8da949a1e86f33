// The screen on which any game is played.

import { Board } from "../board.js";
import { isShortcut, make, setText, showError } from "../dom.js";
import { followPointer, listenToKeys, listenToMouse, listenToTouch } from "../input.js";
import { warnAfterGame } from "../installing.js";
import { playLayout } from "../layout.js";
import { copyAddress } from "../share.js";
import { titleText } from "../words.js";
import { CommandSender } from "./game/commands.js";
import { ControlPanel } from "./game/controls.js";
import { GameNotes } from "./game/notes.js";
import { applyReport } from "./game/report.js";
import { ScoreboardList } from "./game/scoreboard.js";

/** @import { Command, GameModel, GameOffer, MoveReport } from "#app" */
/** @import { MakeView } from "#page" */
/** @import { Connection } from "../connection.js" */

/** A search that ends within this time seems instant, so its result is drawn with the click. */
const INSTANT_MS = 30;
const CLOCK_REDRAW_MS = 200;

/** @type {MakeView<GameModel>} */
export const gameView = (connection, signal, model) => new GameView(connection, signal, model);

class GameView {
  #board = new Board();
  focus = this.#board.grid;
  #title = make("h1");
  #scoreboard = new ScoreboardList();
  #panel = new ControlPanel({
    takeOffer: (offer, event) => this.#takeOffer(offer, event),
    copyLink: () => this.#copyLink(),
  });
  #connection;
  #commands;
  #notes;
  #model;
  /** @type {MoveReport[]} The reports that are in the model, and have not been drawn yet. */
  #undrawnReports = [];
  #drawTimer = 0;
  #hasEnded;

  /**
   * @param {Connection} connection
   * @param {AbortSignal} signal Aborted when the player leaves this screen.
   * @param {GameModel} model
   */
  constructor(connection, signal, model) {
    this.#connection = connection;
    this.#model = model;
    this.#hasEnded = model.end !== null;
    this.#board.controls = model.controls;
    this.#commands = new CommandSender(connection, signal, model);
    this.#notes = new GameNotes(this.#board, model.controls, {
      send: (command, event) => this.#commands.send(command, event),
      share: (line) => this.#copyLink(line),
    });
    this.element = playLayout({
      title: this.#title,
      figures: this.#scoreboard.element,
      board: this.#board.element,
      controls: this.#panel.element,
      notes: this.#notes.elements,
    });

    connection.patienceMs = INSTANT_MS;
    connection.onMove = (report) => signal.aborted || this.#takeReport(report);
    connection.workListeners.add(() => this.#notes.showWork(connection.isWorking));
    this.#notes.showWork(connection.isWorking);
    this.#listen(signal);
  }

  /** @param {GameModel} model */
  draw(model) {
    this.#model = model;
    this.#commands.follow(model);
    this.#takeUndrawnReports();
    setText(this.#title, titleText(model.title));
    this.#board.draw(model.board);
    this.#drawAroundBoard();
  }

  /** @param {MoveReport} report */
  #takeReport(report) {
    applyReport(this.#model, report);
    this.#commands.follow(this.#model);
    this.#undrawnReports.push(report);
    // A hint or a first click changes no cell until its search has ended. Drawing at once would let
    // the clicked cell pop up, and blank the words, for a frame or two.
    if (report.cells.length === 0 && this.#connection.status.job !== null)
      this.#drawTimer ||= setTimeout(() => this.#drawReports(), INSTANT_MS);
    else this.#drawReports();
  }

  #takeUndrawnReports() {
    clearTimeout(this.#drawTimer);
    this.#drawTimer = 0;
    return this.#undrawnReports.splice(0);
  }

  #drawReports() {
    const reports = this.#takeUndrawnReports();
    const changedCells = reports.flatMap(({ cells }) => cells.map(([index]) => index));
    const hasSlid = reports.some(({ happenings }) => happenings.includes("slid"));
    this.#board.repaint(this.#model.board, changedCells, hasSlid);
    this.#drawAroundBoard();
  }

  #drawAroundBoard() {
    const model = this.#model;
    this.#scoreboard.draw(model);
    this.#drawClock();
    this.#notes.draw(model);
    this.#panel.draw(model);
    if (model.end && !this.#hasEnded) warnAfterGame().catch(showError);
    this.#hasEnded = model.end !== null;
  }

  #drawClock() {
    this.#scoreboard.drawClock(this.#commands.timeOnClock());
  }

  /** @param {AbortSignal} signal */
  #listen(signal) {
    const board = this.#board;
    /** @type {(command: Command, event: Event) => void} */
    const send = (command, event) => this.#sendFromBoard(command, event);
    // This listener comes before the board's, so that Space can start a new game.
    addEventListener("keydown", (event) => this.#takeKey(event), { signal });
    listenToMouse(board, send, signal);
    listenToTouch(board, send, () => this.#panel.isFlagging);
    listenToKeys(board, send, signal);
    followPointer(board, (x, y, event) => this.#commands.track(x, y, event));
    board.followWindow(signal);
    const clockTimer = setInterval(() => this.#drawClock(), CLOCK_REDRAW_MS);
    signal.addEventListener("abort", () => clearInterval(clockTimer));
  }

  /**
   * After a press on Ask, the next click asks about its cell and does not open the cell.
   * @param {Command} command
   * @param {Event} event
   */
  #sendFromBoard(command, event) {
    const cell = this.#notes.isAsking ? cellPickedBy(command) : null;
    this.#notes.isAsking = false;
    this.#commands.send(cell ? { ask: cell } : command, event);
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    if (!isShortcut(event)) return;
    if (event.key === " " && this.#spaceGoesOn()) {
      // A held key must not run through one game after another.
      if (!event.repeat && !this.#panel.press("n", event)) return;
    } else if (event.key === "F2") this.#commands.send("new", event);
    else if (event.key === "Escape") this.#commands.send("cancel", event);
    else if (!this.#panel.press(event.key, event)) return;
    event.preventDefault();
  }

  /**
   * Whether Space starts the next game. Space does so once a game is over, and during a game of
   * Mines that is played by mouse, where the key has no other use.
   */
  #spaceGoesOn() {
    const { end, controls, board } = this.#model;
    return end !== null || (controls === "open_and_flag" && this.#board.byMouse && !board.hidden);
  }

  /**
   * @param {GameOffer} offer
   * @param {Event} event
   */
  #takeOffer(offer, event) {
    const hasCursor =
      event instanceof KeyboardEvent && this.#board.grid.classList.contains("keyed");
    if (offer === "ask" && !hasCursor) {
      this.#notes.isAsking = !this.#notes.isAsking;
      return;
    }
    this.#notes.isAsking = false;
    if (offer === "ask") this.#commands.send({ ask: this.#board.pos(this.#board.cursor) }, event);
    else if (offer === "review" || offer === "levels") this.#connection.act({ game: offer });
    else this.#commands.send(offer.command, event);
  }

  /** @param {string} [line] A line of text to put before the link. */
  async #copyLink(line) {
    const reply = await this.#connection.act({ game: "link" });
    if (reply?.type !== "link") return;
    // Taking the link may have marked the game as assisted, so the model is fetched again.
    this.#connection.refresh();
    await copyAddress(reply.value, line).catch(showError);
  }
}

/**
 * The cell of a click or a tap, or null for any other command.
 * @param {Command} command
 */
function cellPickedBy(command) {
  if (typeof command === "string") return null;
  if ("click" in command) return command.click;
  return "tap" in command ? command.tap : null;
}
