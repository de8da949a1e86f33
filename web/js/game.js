// A game being played.

import { review } from "./api.js";
import { Board } from "./board.js";
import { Connection } from "./connection.js";
import { button, figure, icon, isShortcut, make, notify, report, setText } from "./dom.js";
import { listenToKeys, listenToMouse, listenToTouch } from "./input.js";

/** @import { Command, Frame, Screen } from "./types.js" */
/** @typedef {{ key: string, label: string, act: (event: Event) => void }} Action */

/** Only a wait longer than this is worth mentioning. */
const NOTICEABLE_MS = 300;

/** @type {Record<string, string | undefined>} */
const CONTROLS = {
  mines: "Click to uncover, and right-click to flag. To chord, click a number, middle-click, or use both buttons. " +
    "By touch, press and hold to flag, or turn on flag mode. By keyboard, the arrows move, Space uncovers or chords, and F flags.",
  streamline: "Slide with the arrows or W, A, S and D, by swiping, or by clicking the way that you want to go.",
};

/**
 * @param {number} table
 * @param {AbortSignal} signal
 * @returns {Promise<Screen>}
 */
export async function gameScreen(table, signal) {
  const screen = new GameScreen(table);
  await screen.connection.refresh();
  screen.listen(signal);
  return { title: screen.connection.frame?.title ?? "", element: screen.element, focus: screen.board.grid };
}

class GameScreen {
  board = new Board();
  #title = make("h1");
  #figures = make("dl", { class: "figures" });
  #figuresShown = "";
  #clock = figure({ label: "Time", value: "" });
  #headline = make("p", { class: "headline" });
  #message = make("p");
  #summary = make("div", { class: "summary" });
  #working = make("p", { class: "faint", hidden: true }, "Thinking… ", button("Cancel", () => this.connection.cancel(), { key: "Escape" }));
  #buttons = make("div", { class: "row" });
  #rules = make("p");
  #controls = make("p");
  #flagMode = make("button", { type: "button", class: "touch-only", "aria-pressed": "false" }, icon("flag"), "Flag mode");
  /** @type {Action[]} */
  #actions = [];
  #workTimer = 0;
  #pausedByHiding = false;

  /** @param {number} table */
  constructor(table) {
    this.connection = new Connection(table, (frame) => this.#draw(frame), (working) => this.#showWork(working));
    const words = make("div", { class: "words", role: "status", "aria-atomic": "false" }, this.#headline, this.#message, this.#working, this.#summary);
    const help = make("details", {}, make("summary", {}, "How to play"), this.#rules, this.#controls);
    this.element = make("div", { class: "play" }, this.#title, this.#figures, this.board.element, this.#buttons, words, help);
  }

  /** @param {AbortSignal} signal Aborted when the player leaves this screen. */
  listen(signal) {
    /** @type {(command: Command, event: Event) => void} */
    const send = (command, event) => this.connection.send(command, event);
    listenToMouse(this.board, send, signal);
    listenToTouch(this.board, send, () => this.#flagMode.ariaPressed === "true");
    listenToKeys(this.board, send, signal);
    this.#flagMode.addEventListener("click", () => (this.#flagMode.ariaPressed = String(this.#flagMode.ariaPressed !== "true")));
    addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.connection.cancel();
      else if (isShortcut(event)) this.#actions.find(({ key }) => key === event.key)?.act(event);
    }, { signal });
    document.addEventListener("visibilitychange", (event) => this.#followVisibility(event), { signal });
    addEventListener("focus", () => this.connection.refresh().catch(report), { signal });
    const ticking = setInterval(() => this.#drawClock(), 200);
    signal.addEventListener("abort", (event) => {
      clearInterval(ticking);
      if (this.connection.frame?.clockRunning) send("pause", event);
    });
  }

  /** @param {Event} event */
  #followVisibility(event) {
    if (document.hidden) {
      this.#pausedByHiding = !this.connection.frame?.picture.paused;
      this.connection.send("pause", event);
    } else if (this.#pausedByHiding) {
      this.connection.send("resume", event);
    }
  }

  /** @param {Frame} frame */
  #draw(frame) {
    const { summary, picture: { kind } } = frame;
    this.board.draw(frame.picture, frame.path);
    setText(this.#title, frame.title);
    this.#drawFigures(frame);
    this.#drawClock();
    setText(this.#headline, frame.headline);
    this.#headline.classList.toggle("ending", frame.ended);
    setText(this.#message, frame.message);
    if (this.#summary.textContent !== summary.join("")) this.#summary.replaceChildren(...summary.map(summaryLine));
    setText(this.#rules, frame.rules);
    setText(this.#controls, CONTROLS[kind] ?? "Click a cell, or move with the arrows and press Space.");
    this.#drawButtons(frame);
    frame.warnings.forEach(notify);
  }

  /** @param {Frame} frame */
  #drawFigures({ status, clock }) {
    const shown = JSON.stringify([status, clock === null]);
    if (shown === this.#figuresShown) return;
    this.#figuresShown = shown;
    this.#figures.replaceChildren(...status.map(figure), ...(clock === null ? [] : [this.#clock]));
  }

  /** @param {Frame} frame */
  #drawButtons({ offers, ended, picture, table }) {
    const before = this.#actions.map(({ label }) => label).join();
    this.#actions = offers.map(({ key, label, command }) => ({ key, label, act: (event) => this.connection.send(command, event) }));
    if (ended && picture.kind === "mines") this.#actions.push({ key: "v", label: "Review", act: () => review({ table }) });
    if (before === this.#actions.map(({ label }) => label).join()) return;
    const hadFocus = this.#buttons.contains(document.activeElement) && document.activeElement?.ariaKeyShortcuts;
    const buttons = this.#actions.map(({ key, label, act }) =>
      button(label, () => act(new Event("click")), { key, primary: key === "n" ? ended : picture.paused }),
    );
    this.#buttons.replaceChildren(...(picture.kind === "mines" && !ended ? [this.#flagMode] : []), ...buttons);
    if (hadFocus) (buttons.find((next) => next.ariaKeyShortcuts === hadFocus) ?? this.board.grid).focus({ preventScroll: true });
  }

  #drawClock() {
    const { frame } = this.connection;
    if (!frame || frame.clock === null) return;
    const seconds = Math.floor((frame.clock + (frame.clockRunning ? Math.max(this.connection.now() - frame.now, 0) : 0)) / 1000);
    setText(/** @type {HTMLElement} */ (this.#clock.lastChild), `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  }

  /** @param {boolean} working */
  #showWork(working) {
    clearTimeout(this.#workTimer);
    if (working) this.#workTimer = setTimeout(() => (this.#working.hidden = false), NOTICEABLE_MS);
    else this.#working.hidden = true;
    this.element.dataset.working = String(working);
  }
}

/**
 * A game's ID is a link that opens the same board.
 * @param {string} text
 */
function summaryLine(text) {
  const id = /^Game ID: (\d+x\d+:\S+)$/.exec(text)?.[1];
  return make("p", {}, id ? make("a", { href: `#id=${id}` }, text) : text);
}
