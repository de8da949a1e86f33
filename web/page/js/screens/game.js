// The screen on which any game is played.

import { Board } from "../board/board.js";
import { listenToBoard } from "../board/gestures.js";
import { followPointer } from "../board/mouse.js";
import { every, isShortcut, make, setText } from "../dom.js";
import { fatalCellOf, giveFeedback } from "../feedback.js";
import { warnAfterGame } from "../installing.js";
import { playLayout } from "../layout.js";
import { showError } from "../notices.js";
import { askForLink, copyAddress } from "../share.js";
import { handling, rememberHandling } from "../tab-history.js";
import { noteNewView } from "../unseen.js";
import { titleText } from "../words.js";
import { CommandSender } from "./game/commands.js";
import { GameControls } from "./game/controls.js";
import { GameNotes } from "./game/notes.js";
import { RaceLanes } from "./game/race.js";
import { applyReport } from "./game/report.js";
import { ResultCard } from "./game/result.js";
import { homeLink, Scoreboard } from "./game/scoreboard.js";

/** @import { Command, GameModel, GameOffer, MoveReport, Offer, Pos } from "#app" */
/** @import { Gestures, MakeView } from "#page" */
/** @import { Connection } from "../connection.js" */

/** A search that ends within this time seems instant, so its result is drawn with the click. */
const INSTANT_MS = 30;
const CLOCK_REDRAW_MS = 100;
/** The result takes the place of the tools, and ignores the taps that were still meant for them. */
const RESULT_SETTLING_MS = 500;

/** @type {MakeView<GameModel>} */
export const gameView = (connection, signal, model) => new GameView(connection, signal, model);

export class GameView {
  /** Called before each action that the player takes in the game. */
  onPlay = () => {};
  #title = make("h1");
  #caption = make("p", { class: "caption", "aria-hidden": "true" });
  #timeToBeat = make("p", { class: "time-to-beat" });
  #result = new ResultCard();
  #lanes = new RaceLanes();
  #connection;
  #board;
  #commands;
  #controls;
  #scoreboard;
  #notes;
  #model;
  /** @type {MoveReport[]} The reports that are in the model, and have not been drawn yet. */
  #undrawnReports = [];
  #drawTimer = 0;
  #hasEnded;
  /** Whether the board was last played with the mouse, and not with the keyboard. */
  #isByMouse = false;

  /**
   * @param {Connection} connection
   * @param {AbortSignal} signal Aborted when the player leaves this screen.
   * @param {GameModel} model
   */
  constructor(connection, signal, model) {
    this.#connection = connection;
    this.#model = model;
    this.#hasEnded = model.end !== null;
    this.#board = new Board(signal);
    this.focus = this.#board.grid;
    this.#commands = new CommandSender(connection, signal);
    this.#controls = new GameControls(connection, signal, model, {
      takeOffer: (offer, event) => this.#takeOffer(offer, event),
      copyLink: () => this.#copyLink(),
    });
    this.#scoreboard = new Scoreboard(this.#controls.restart);
    this.#notes = new GameNotes(this.#board, (command, event) => this.#send(command, event));
    this.element = playLayout({
      look: `game ${model.kind}`,
      back: homeLink(),
      title: this.#title,
      figures: this.#scoreboard.element,
      menu: this.#controls.menu,
      stage: [this.#lanes.element, this.#board.element],
      notes: [
        this.#result.element,
        this.#notes.element,
        this.#controls.resume,
        this.#controls.afterGame,
        this.#controls.levels,
        this.#caption,
        this.#timeToBeat,
      ],
      tools: this.#controls.tools,
    });

    connection.patienceMs = INSTANT_MS;
    connection.onMove = (report) => signal.aborted || this.#takeReport(report);
    connection.workListeners.add(() => this.#notes.showWork(connection.isWorking));
    this.#notes.showWork(connection.isWorking);
    this.#listen(signal);
  }

  /** @param {GameModel} model */
  draw(model) {
    const before = this.#model;
    if (model.game_number !== before.game_number || (before.board.hidden && !model.board.hidden))
      noteNewView();
    this.#model = model;
    this.#commands.follow(model);
    this.#takeUndrawnReports();
    setText(this.#title, titleText(model.title));
    setText(this.#caption, titleText(model.title));
    setText(this.#timeToBeat, model.time_to_beat ?? "");
    this.element.classList.toggle("racing", model.ghost !== null);
    this.#board.draw(model.board);
    this.#drawClock();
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
    const happenings = reports.flatMap((report) => report.happenings);
    this.#board.repaint(this.#model.board, changedCells, happenings.includes("slid"));
    this.#drawAroundBoard();
    giveFeedback(this.#board, this.#model.board, happenings, changedCells);
  }

  #drawAroundBoard() {
    const model = this.#model;
    const { classList } = this.element;
    this.#scoreboard.draw(model);
    // A running clock is left to its timer, so that the frame of a click has only the cells to draw.
    if (!model.clock?.is_running) this.#drawClock();
    this.#result.draw(model);
    this.#notes.draw(model);
    this.#controls.draw(model);
    classList.toggle("running", model.clock?.is_running ?? false);
    classList.toggle("hidden-board", model.board.hidden);
    classList.toggle("ended", model.end !== null);
    classList.toggle("with-pace", Boolean(model.end?.pace));
    if (model.end && !this.#hasEnded) this.#showEnding();
    this.#hasEnded = model.end !== null;
  }

  #showEnding() {
    // Taps that are still on their way were meant for the game, which would now refuse them.
    noteNewView();
    const { classList } = this.element;
    classList.add("settling");
    setTimeout(() => classList.remove("settling"), RESULT_SETTLING_MS);
    // On a phone, the result takes some of the board's room.
    const fatalCell = fatalCellOf(this.#model.board);
    if (fatalCell !== undefined) this.#board.reveal(fatalCell);
    warnAfterGame().catch(showError);
  }

  #drawClock() {
    const time = this.#commands.timeOnClock() ?? this.#model.end?.elapsed ?? undefined;
    this.#scoreboard.drawClock(time);
    this.#lanes.draw(this.#model, time ?? 0);
  }

  /** @param {AbortSignal} signal */
  #listen(signal) {
    const board = this.#board;
    // This listener comes before the board's, so that Space can start a new game.
    addEventListener("keydown", (event) => this.#takeKey(event), { signal });
    listenToBoard(board, this.#gestures(), signal);
    followPointer(board, (x, y, event) => this.#commands.track(x, y, event));
    board.viewport.zoom = handling().zoom ?? null;
    board.viewport.onZoom = () => rememberHandling({ zoom: board.viewport.zoom });
    every(CLOCK_REDRAW_MS, () => this.#drawClock(), signal);
  }

  /** @returns {Gestures} */
  #gestures() {
    /** @type {(commandOn: (cell: Pos) => Command) => Gestures["tap"]} */
    const sends = (commandOn) => (cell, event) => {
      // A tap that comes just too late must not push the result aside with a refusal.
      if (this.#model.end) return this.#board.liftHeld();
      this.#isByMouse = event.type.startsWith("mouse");
      // After a press on Ask, the next click asks about its cell and does not play the cell.
      const command = this.#notes.isAsking ? { ask: cell } : commandOn(cell);
      this.#notes.isAsking = false;
      this.#send(command, event);
    };
    const gestures = { tap: sends((tap) => ({ tap })), click: sends((click) => ({ click })) };
    switch (this.#model.controls) {
      case "open_and_flag":
        return {
          ...gestures,
          flag: sends((flag) => ({ play: { flag } })),
          chord: sends((chord) => ({ play: { chord } })),
          isFlagging: () => this.#controls.flagSwitch.useForTap(),
        };
      case "slide":
        return {
          ...gestures,
          slide: (slide, event) => this.#send({ play: { slide } }, event),
          swipeArea: this.element,
        };
      case "pick":
        return { ...gestures, keypad: (keypad, event) => this.#send({ keypad }, event) };
      case "step":
        return gestures;
    }
  }

  /**
   * @param {Command} command
   * @param {Event} event
   */
  #send(command, event) {
    this.onPlay();
    this.#commands.send(command, event);
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    if (!isShortcut(event)) return;
    if (event.key === " " && this.#spaceGoesOn()) {
      // A held key must not run through one game after another.
      if (!event.repeat) this.#controls.goOn(event);
    } else if (event.key === "F2") this.#send("new", event);
    else if (event.key === "Escape") this.#commands.send("cancel", event);
    else return;
    event.preventDefault();
  }

  /**
   * Whether Space starts the next game. Space does so once a game is over, and during a game of
   * Mines that is played by mouse, where the key has no other use.
   */
  #spaceGoesOn() {
    const { end, controls, board } = this.#model;
    const isByMouse = this.#isByMouse && !this.#board.isKeyed;
    return end !== null || (controls === "open_and_flag" && isByMouse && !board.hidden);
  }

  /**
   * A disabled command is sent too, because a click that is still on its way may have enabled the
   * command. The game refuses the command if not.
   * @param {Offer<GameOffer>} offer
   * @param {Event} event
   */
  #takeOffer({ action, enabled }, event) {
    const wasAsking = this.#notes.isAsking;
    this.#notes.isAsking = false;
    if (typeof action === "object") return this.#send(action.command, event);
    if (!enabled) return;
    this.onPlay();
    if (action !== "ask") this.#connection.act({ game: action });
    else if (event instanceof KeyboardEvent && this.#board.isKeyed)
      this.#send({ ask: this.#board.pos(this.#board.cursor) }, event);
    else this.#notes.isAsking = !wasAsking;
  }

  #copyLink() {
    copyAddress(askForLink(this.#connection, { game: "link" })).catch(showError);
    // Taking the link may mark the game as assisted, so the model is fetched again.
    this.#connection.refresh();
  }
}
