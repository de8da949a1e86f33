// A game being played.

import { ask, review } from "./api.js";
import { Board } from "./board.js";
import { Connection } from "./connection.js";
import { button, figure, icon, isShortcut, make, setText } from "./dom.js";
import { listenToKeys, listenToMouse, listenToTouch } from "./input.js";
import { paragraph, titleText } from "./words.js";

/** @import { Action, Command, Controls, Frame, OpenId, View } from "#app" */
/** @import { Screen } from "#page" */

/** Only a wait longer than this is worth mentioning. */
const NOTICEABLE_MS = 300;
/** A game whose page is silent for long is taken to be left. */
const HEARTBEAT_MS = 20_000;

/** @type {Record<Controls, string>} */
const CONTROLS = {
  open_and_flag: "Click to uncover, and right-click to flag. To chord, click a number, middle-click, or use both buttons. " +
    "By touch, press and hold to flag, or turn on flag mode. By keyboard, the arrows move, Space uncovers or chords, and F flags.",
  slide: "Slide with the arrows or W, A, S and D, by swiping, or by clicking the way that you want to go.",
  pick: "Click a cell, or move with the arrows and press Space.",
  step: "Click the cards, or press Space.",
};

/** @type {Promise<unknown>} The last game's leaving, which comes before the next one's opening. */
let leaving = Promise.resolve();

/**
 * The game that this tab has open, or else the stored one that the address names, or else the one asked for.
 * @returns {Promise<[OpenId, Frame]>}
 */
async function openGame() {
  await leaving;
  const { open, request } = history.state ?? {};
  const frame = open && (await ask("game", { catch_up: open }).catch(() => null));
  if (frame) return [open, frame];
  const key = Number(location.hash.split("/")[2]);
  if (!key && !request) throw new Error("That address names no game.");
  const id = await ask("opened", { open: key ? { resume: key } : request });
  history.replaceState({ open: id, request }, "");
  return [id, await ask("game", { catch_up: id })];
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Screen>}
 */
export async function gameScreen(signal) {
  const screen = new GameScreen(...(await openGame()), signal);
  return { title: titleText(screen.connection.frame.view.title), element: screen.element, focus: screen.board.grid };
}

class GameScreen {
  board = new Board();
  #title = make("h1");
  #figures = make("dl", { class: "figures" });
  #clock = figure({ label: "Time", value: "" });
  #headline = make("p", { class: "headline" });
  #message = make("p");
  #summary = make("div", { class: "summary" });
  #working = make("p", { class: "faint", hidden: true }, "Thinking… ", button("Cancel", (event) => this.connection.send("cancel", event), { key: "Escape" }));
  #buttons = make("div", { class: "row" });
  #rules = make("p");
  #flagMode = make("button", { type: "button", class: "touch-only", "aria-pressed": "false" }, icon("flag"), "Flag mode");
  /** @type {Frame | null} */
  #drawn = null;
  #workTimer = 0;
  #pausedByHiding = false;

  /**
   * @param {OpenId} id
   * @param {Frame} frame
   * @param {AbortSignal} signal Aborted when the player leaves this screen.
   */
  constructor(id, frame, signal) {
    this.connection = new Connection(id, frame, () => signal.aborted || this.#draw());
    this.board.controls = frame.view.controls;
    const words = make("div", { class: "words", role: "status", "aria-atomic": "false" }, this.#headline, this.#message, this.#working, this.#summary);
    const help = make("details", {}, make("summary", {}, "How to play"), this.#rules, make("p", {}, CONTROLS[frame.view.controls]));
    this.element = make("div", { class: "play" }, this.#title, this.#figures, this.board.element, this.#buttons, words, help);
    if (signal.aborted) this.connection.leave();
    else this.#listen(signal);
  }

  /** @param {AbortSignal} signal */
  #listen(signal) {
    /** @type {(command: Command, event: Event) => void} */
    const send = (command, event) => this.connection.send(command, event);
    listenToMouse(this.board, send, signal);
    listenToTouch(this.board, send, () => this.#flagMode.ariaPressed === "true");
    listenToKeys(this.board, send, signal);
    this.#flagMode.addEventListener("click", () => (this.#flagMode.ariaPressed = String(this.#flagMode.ariaPressed !== "true")));
    addEventListener("keydown", (event) => {
      const offer = isShortcut(event) && this.connection.frame.view.offers.find(({ key, enabled }) => enabled && key === event.key);
      if (event.key === "Escape") send("cancel", event);
      else if (offer) this.#act(offer.action, event);
    }, { signal });
    document.addEventListener("visibilitychange", (event) => this.#followVisibility(event), { signal });
    for (const back of ["focus", "pageshow"]) addEventListener(back, () => this.connection.catchUp(), { signal });
    addEventListener("pagehide", () => this.connection.leave(true), { signal });
    const timers = [setInterval(() => this.#drawClock(), 200), setInterval(() => this.connection.refresh(), HEARTBEAT_MS)];
    signal.addEventListener("abort", () => {
      timers.forEach(clearInterval);
      leaving = this.connection.leave();
    });
    this.#draw();
  }

  /**
   * @param {Action} action
   * @param {Event} event
   */
  #act(action, event) {
    if (action === "review") review({ open: this.connection.id });
    else if ("levels" in action) location.assign("#/campaign");
    else this.connection.send(action.command, event);
  }

  /** @param {Event} event */
  #followVisibility(event) {
    if (document.hidden) {
      this.#pausedByHiding = !this.connection.frame.view.board.hidden;
      this.connection.send("pause", event);
    } else if (this.#pausedByHiding) {
      this.connection.send("resume", event);
    }
  }

  #draw() {
    const [{ frame, isWorking }, before] = [this.connection, this.#drawn];
    this.#showWork(isWorking);
    if (frame === before) return;
    this.#drawn = frame;
    const { view } = frame;
    /** @type {(part: (view: View) => unknown) => boolean} */
    const differs = (part) => !before || JSON.stringify(part(before.view)) !== JSON.stringify(part(view));
    if (frame.key !== before?.key) history.replaceState(history.state, "", frame.key ? `#/game/${frame.key}` : "#/game");
    this.board.draw(view.board, before !== null && frame.revision !== before.revision);
    setText(this.#title, titleText(view.title));
    if (differs(({ status, assist, clock }) => [status, assist, clock === null])) {
      const figures = [...view.status, ...(view.assist ? [view.assist] : [])].map(figure);
      this.#figures.replaceChildren(...figures, ...(view.clock === null ? [] : [this.#clock]));
    }
    this.#drawClock();
    setText(this.#headline, view.headline);
    this.#headline.classList.toggle("ending", view.ending !== null);
    setText(this.#message, paragraph(view.message));
    if (differs(({ summary, game_id }) => [summary, game_id])) {
      const link = view.game_id ? [make("a", { href: `#id=${view.game_id}` }, `Game ID: ${view.game_id}`)] : [];
      this.#summary.replaceChildren(...[...view.summary, ...link].map((line) => make("p", {}, line)));
    }
    setText(this.#rules, view.rules);
    if (differs(({ offers }) => offers)) this.#drawButtons(view);
  }

  /** @param {View} view */
  #drawButtons({ offers, ending, board, controls }) {
    const hadFocus = this.#buttons.contains(document.activeElement) && document.activeElement?.ariaKeyShortcuts;
    const buttons = offers.filter(({ enabled }) => enabled).map(({ key, label, action }) =>
      button(label, (event) => this.#act(action, event), { key, primary: key === "n" ? ending !== null : board.hidden }),
    );
    this.#buttons.replaceChildren(...(controls === "open_and_flag" && !ending ? [this.#flagMode] : []), ...buttons);
    if (hadFocus) (buttons.find((next) => next.ariaKeyShortcuts === hadFocus) ?? this.board.grid).focus({ preventScroll: true });
  }

  #drawClock() {
    const { now, view: { clock, clock_running } } = this.connection.frame;
    if (clock === null) return;
    const seconds = Math.floor((clock + (clock_running ? Math.max(this.connection.now() - now, 0) : 0)) / 1000);
    setText(/** @type {HTMLElement} */ (this.#clock.lastChild), `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  }

  /** @param {boolean} working */
  #showWork(working) {
    if (this.element.dataset.working === String(working)) return;
    clearTimeout(this.#workTimer);
    if (working) this.#workTimer = setTimeout(() => (this.#working.hidden = false), NOTICEABLE_MS);
    else this.#working.hidden = true;
    this.element.dataset.working = String(working);
  }
}
