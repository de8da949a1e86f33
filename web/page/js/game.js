// The screen on which any game is played.

import { ask, openReview } from "./api.js";
import { Board } from "./board.js";
import { Connection } from "./connection.js";
import { ControlPanel } from "./controls.js";
import { button, clockText, figure, isShortcut, make, showError, setText } from "./dom.js";
import { followPointer, listenToKeys, listenToMouse, listenToTouch } from "./input.js";
import { warnAfterGame } from "./installing.js";
import { playLayout } from "./layout.js";
import { copyLink } from "./share.js";
import { Letters, pager, titleText } from "./words.js";

/** @import { Action, Command, Controls, Frame, OpenId, View } from "#app" */
/** @import { Screen } from "#page" */

/** “Thinking…” appears only after this long, so that it does not flicker on every move. */
const NOTICEABLE_MS = 300;
/**
 * How often a running clock is stored, in case the page is closed without warning. This must equal
 * the application's `BEAT`.
 */
const BEAT_MS = 1000;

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

/** @type {Promise<unknown>} Settles once the previous game has been left. The next game waits for that. */
let leaving = Promise.resolve();

/**
 * Opens the first of these that exists: the game that this tab already has open, the stored game
 * that the address names, or the game that the previous screen requested.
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
  return [id, await ask("game", { catch_up: id })];
}

/**
 * @param {AbortSignal} signal
 * @returns {Promise<Screen>}
 */
export async function gameScreen(signal) {
  const screen = new GameScreen(...(await openGame()), signal);
  return {
    title: titleText(screen.connection.frame.view.title),
    element: screen.element,
    focus: screen.board.grid,
  };
}

class GameScreen {
  board = new Board();
  #title = make("h1");
  #figures = make("dl", { class: "figures" });
  #clock = figure({ label: "Time", value: "" });
  #headline = make("p", { class: "headline" });
  #message = make("div", { class: "said" });
  #working = make(
    "p",
    { class: "faint", hidden: true },
    "Thinking… ",
    button("Cancel", (event) => this.connection.send("cancel", event), { key: "Escape" }),
  );
  #asking = make("p", { hidden: true }, "Pick the cell to ask about.");
  #letters = new Letters();
  #rules = make("p");
  #panel = new ControlPanel(
    (action, event) => this.#act(action, event),
    button("Copy link", () => this.#copyLink(), { key: "c" }),
  );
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
    const words = make(
      "div",
      { class: "words", role: "status", "aria-atomic": "false" },
      this.#headline,
      this.#working,
      this.#asking,
      this.#message,
    );
    const help = make(
      "details",
      {},
      make("summary", {}, "How to play"),
      this.#rules,
      make("p", {}, CONTROLS_HELP[frame.view.controls]),
    );
    this.element = playLayout({
      title: this.#title,
      figures: this.#figures,
      board: this.board.element,
      controls: this.#panel.element,
      notes: [words, help],
    });
    if (signal.aborted) this.connection.leave();
    else this.#listen(signal);
  }

  /** @param {AbortSignal} signal */
  #listen(signal) {
    /** @type {(command: Command, event: Event) => void} */
    const send = (command, event) => {
      // After a press on Ask, the next click asks about its cell and does not open the cell.
      const picked =
        !this.#asking.hidden &&
        typeof command === "object" &&
        ("click" in command ? command.click : "tap" in command && command.tap);
      this.#asking.hidden = true;
      this.connection.send(picked ? { ask: picked } : command, event);
    };
    addEventListener(
      "keydown",
      (event) => isShortcut(event) && this.#takeKey(event) && event.preventDefault(),
      { signal },
    );
    listenToMouse(this.board, send, signal);
    listenToTouch(this.board, send, () => this.#panel.isFlagging);
    listenToKeys(this.board, send, signal);
    followPointer(this.board, (x, y, event) => this.connection.track(x, y, event));
    this.board.followWindow(signal);
    document.addEventListener("visibilitychange", (event) => this.#followVisibility(event), {
      signal,
    });
    for (const type of ["focus", "pageshow"])
      addEventListener(type, () => this.connection.catchUp(), { signal });
    addEventListener("pagehide", () => this.connection.leave(true), { signal });
    const timers = [
      setInterval(() => this.#drawClock(), 200),
      setInterval(() => this.connection.beat(), BEAT_MS),
    ];
    signal.addEventListener("abort", () => {
      timers.forEach(clearInterval);
      leaving = this.connection.leave();
    });
    this.#draw();
  }

  /**
   * Handles a shortcut that the board itself does not handle. Returns whether the key was used.
   * @param {KeyboardEvent} event
   */
  #takeKey(event) {
    const { ending, board, controls } = this.connection.frame.view;
    const byMouse = controls === "open_and_flag" && this.board.byMouse && !board.hidden;
    if (event.key === " " && (ending || byMouse))
      return event.repeat || this.#panel.press("n", event);
    if (event.key === "F2") this.connection.send("new", event);
    else if (event.key === "Escape") this.connection.send("cancel", event);
    else if (event.key === "c") this.#copyLink();
    else return this.#panel.press(event.key, event);
    return true;
  }

  /**
   * @param {Action} action
   * @param {Event} event
   */
  #act(action, event) {
    const hasCursor = event instanceof KeyboardEvent && this.board.grid.classList.contains("keyed");
    this.#asking.hidden = action !== "ask" || hasCursor || !this.#asking.hidden;
    if (action === "ask" && !hasCursor) return;
    if (action === "review") openReview(this.connection.id);
    else if (action === "ask")
      this.connection.send({ ask: this.board.pos(this.board.cursor) }, event);
    else if ("levels" in action) location.assign("#/campaign");
    else this.connection.send(action.command, event);
  }

  /** @param {string | null} [line] */
  #copyLink(line) {
    copyLink(this.connection.id, line).then(() => this.connection.refresh(), showError);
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
    const { frame, isWorking, id } = this.connection;
    const before = this.#drawn;
    this.#markWorking(isWorking);
    if (frame === before) return;
    this.#drawn = frame;
    const { view, key, reopen } = frame;
    /** @type {(part: (view: View) => unknown) => boolean} */
    const differs = (part) =>
      !before || JSON.stringify(part(before.view)) !== JSON.stringify(part(view));
    if (key !== before?.key || reopen !== before.reopen) {
      history.replaceState(
        { open: id, request: reopen && { options: reopen } },
        "",
        key ? `#/game/${key}` : "#/game",
      );
    }
    this.board.draw(view.board, before !== null && frame.revision !== before.revision);
    if (differs(({ title }) => title)) {
      document.title = `${titleText(view.title)} · Parlor`;
      setText(this.#title, titleText(view.title));
    }
    if (differs(({ status, clock }) => [status, clock === null])) {
      this.#figures.replaceChildren(
        ...view.status.map(figure),
        ...(view.clock === null ? [] : [this.#clock]),
      );
    }
    this.#drawClock();
    setText(this.#headline, view.headline);
    this.#headline.classList.toggle("ending", view.ending !== null);
    if (
      differs(({ message, summary, game_id, share, assist }) => [
        message,
        summary,
        game_id,
        share,
        assist,
      ])
    )
      this.#drawWords(view);
    setText(this.#rules, view.rules);
    this.#panel.draw(view);
    if (view.ending && before && !before.view.ending) warnAfterGame().catch(showError);
  }

  /** @param {View} view */
  #drawWords({ message, summary, game_id, share, assist, offers, page }) {
    const letters = this.#letters;
    letters.turnTo(page);
    const canGoBack = offers.some(({ key, enabled }) => key === "b" && enabled);
    const lines = [
      message.length > 0 &&
        make(
          "p",
          {},
          pager(page, (by, event) => this.#panel.press(by > 0 ? "i" : "I", event)),
          ...letters.paragraph(message),
        ),
      canGoBack &&
        make(
          "p",
          {},
          button("Back to that game", (event) => this.#panel.press("b", event)),
        ),
      ...summary.map((sentence) => make("p", {}, ...letters.paragraph([sentence]))),
      share &&
        make(
          "p",
          {},
          button("Share your result", () => this.#copyLink(share)),
        ),
      assist && make("p", { class: "faint" }, `${assist.label}: ${assist.value}`),
      game_id && make("a", { class: "game-id", href: `#id=${game_id}` }, `Game ID: ${game_id}`),
    ];
    this.#message.replaceChildren(...lines.filter((line) => line instanceof Node));
    this.board.showLetters([...letters.named.values()]);
  }

  #drawClock() {
    const {
      now,
      view: { clock, clock_running },
    } = this.connection.frame;
    if (clock === null) return;
    setText(
      /** @type {Node} */ (this.#clock.lastChild),
      clockText(clock + (clock_running ? Math.max(this.connection.now() - now, 0) : 0)),
    );
  }

  /** @param {boolean} working */
  #markWorking(working) {
    if (this.element.dataset.working === String(working)) return;
    clearTimeout(this.#workTimer);
    if (working) this.#workTimer = setTimeout(() => (this.#working.hidden = false), NOTICEABLE_MS);
    else this.#working.hidden = true;
    this.element.dataset.working = String(working);
  }
}
