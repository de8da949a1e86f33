// Draws a room, which is any screen that the application describes in full as a `Panel`: the
// trainer, the insights, the editors, and the reviews of games other than Mines.

import { ask, tell, visit } from "./api.js";
import { block } from "./blocks.js";
import { Board } from "./board.js";
import {
  button,
  clockText,
  download,
  figure,
  filePicker,
  icon,
  isShortcut,
  make,
  showError,
  setText,
} from "./dom.js";
import { listenToKeys, listenToMouse, listenToTouch } from "./input.js";
import { JobFollower, fetchAfterQuickJobs } from "./job-follower.js";
import { playLayout } from "./layout.js";
import { askForText } from "./question.js";
import { copyAddress } from "./share.js";
import { Letters, pager } from "./words.js";

/** @import { Act, Button, Command, JobId, OpenId, Panel } from "#app" */
/** @import { Screen } from "#page" */

/** How long a room waits for its job before the room is drawn without the job's result. */
const PATIENCE_MS = 250;
/** @type {Record<string, string | undefined>} The arrow keys also press the buttons that step through a game. */
const STEPS = { ArrowLeft: ",", ArrowRight: "." };
/** This is more than the largest level takes, even in UTF-16, and still fits in one request. */
const MOST_FILE_BYTES = 200_000;

/**
 * @param {OpenId} id
 * @param {AbortSignal} signal
 * @returns {Promise<Screen>}
 */
export async function roomScreen(id, signal) {
  const exit = () => tell({ exit: id }).catch(() => {});
  if (signal.aborted) exit();
  signal.addEventListener("abort", exit);
  const screen = new RoomScreen(id, signal);
  const { title, board } = await screen.open();
  return { title, element: screen.element, focus: board ? screen.board.grid : undefined };
}

class RoomScreen {
  board = new Board();
  #beside = Object.assign(new Board(), { name: "beside" });
  #captions = [0, 1].map(() => make("p", { class: "caption" }));
  /** @type {HTMLElement} */
  element = make("div");
  #title = make("h1");
  #figures = make("dl", { class: "figures" });
  #clock = figure({ label: "Time", value: "" });
  #headline = make("p", { class: "headline" });
  #message = make("p");
  #blocks = make("div", { class: "blocks" });
  #brushes = make("div", { class: "brushes", role: "group", "aria-label": "Brush" });
  #buttons = make("div", { class: "room-controls" });
  #flagMode = make(
    "button",
    { type: "button", class: "touch-only", "aria-pressed": "false", "aria-label": "Flag mode" },
    icon("flag"),
  );
  #letters = new Letters();
  /** @type {Panel | null} */
  #panel = null;
  /** @type {Map<string, HTMLElement>} */
  #buttonOf = new Map();
  /** @type {Act[]} */
  #queue = [];
  /** @type {Promise<unknown>} Settles when every request so far has been answered. */
  #lastRequest = Promise.resolve();
  #pendingRequests = 0;
  #jobs = new JobFollower(() => this.#refresh());
  /** When the countdown runs out, on the page's clock. */
  #deadline = Infinity;
  #changeTimer = 0;

  /**
   * @param {OpenId} id
   * @param {AbortSignal} signal
   */
  constructor(id, signal) {
    this.id = id;
    this.signal = signal;
  }

  async open() {
    const { panel, job } = await this.#fetch();
    const words = make("div", { class: "words", role: "status" }, this.#headline, this.#message);
    if (panel.board) {
      const controls = make(
        "div",
        { class: "controls", mousedown: (event) => event.preventDefault() },
        this.#brushes,
        this.#buttons,
      );
      const board = panel.beside
        ? make(
            "div",
            { class: "pair" },
            ...this.#captions,
            this.board.element,
            this.#beside.element,
          )
        : this.board.element;
      this.element = playLayout({
        title: this.#title,
        figures: this.#figures,
        board,
        controls,
        notes: [words, this.#blocks],
      });
      this.element.classList.add(panel.taps === "paint" ? "analysis" : "exercise");
      this.#listenToBoard(panel.board.cells === "buttons" || panel.taps === "paint");
    } else {
      const lead = make("div", { class: "lead panel" }, words, this.#buttons);
      this.element = make(
        "div",
        { class: "room stack" },
        make("div", { class: "hero" }, this.#title, this.#figures),
        lead,
        this.#blocks,
      );
    }
    addEventListener(
      "keydown",
      (event) => isShortcut(event) && this.#takeKey(event.key) && event.preventDefault(),
      { signal: this.signal, capture: true },
    );
    this.#accept(panel, job);
    this.#markWorking();
    return panel;
  }

  /** @param {boolean} hasFlags */
  #listenToBoard(hasFlags) {
    const { board, signal } = this;
    const send = (/** @type {Command} */ command) => {
      if (typeof command === "string") return;
      if ("tap" in command) this.#send({ tap: command.tap });
      else if ("click" in command) this.#send({ tap: command.click });
      else if ("play" in command && typeof command.play === "object" && "flag" in command.play)
        this.#send({ flag: command.play.flag });
    };
    board.controls = hasFlags ? "open_and_flag" : "pick";
    board.chords = false;
    listenToMouse(board, send, signal);
    listenToTouch(board, send, () => this.#flagMode.ariaPressed === "true");
    listenToKeys(board, send, signal);
    board.followWindow(signal);
    this.#flagMode.addEventListener(
      "click",
      () => (this.#flagMode.ariaPressed = String(this.#flagMode.ariaPressed !== "true")),
    );
    /** @type {number | null} The cell that the mouse was last over. Dragging from it paints. */
    let painted = null;
    board.grid.addEventListener("mousemove", (event) => {
      const [from, to] = [painted, board.cellAt(event)];
      painted = to;
      if (
        event.buttons !== 1 ||
        this.#panel?.taps !== "paint" ||
        from === null ||
        to === null ||
        from === to
      )
        return;
      for (const index of [from, to]) this.#send({ tap: board.pos(index) });
    });
    const timer = setInterval(() => this.#drawClock(), 200);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  /**
   * Handles a shortcut, and returns whether the room used the key.
   * @param {string} key
   */
  #takeKey(key) {
    if (document.querySelector("dialog")) return false;
    const { buttons = [], taps, board } = this.#panel ?? {};
    const isMain = board && taps === "ignored" && [" ", "Enter"].includes(key);
    const found = buttons.find((button) =>
      isMain ? button.is_main : [key, STEPS[key]].includes(button.key),
    );
    if (found) this.#press(found.key);
    else if (key === "i" || key === "I") this.#send({ press: key });
    else return false;
    return true;
  }

  /** @param {string} key */
  async #press(key) {
    // The reply to an earlier action may change or disable the button, so wait for that reply.
    await this.#lastRequest;
    const found = this.#panel?.buttons.find((button) => button.key === key && button.enabled);
    if (!found) return;
    if (found.address) return visit(`#/${found.address}`);
    const reply = found.question && (await askForText(found.question));
    if (!found.question) this.#send({ press: key });
    else if (reply !== null) this.#send({ type: [key, reply] });
  }

  /** @param {Act} act */
  #send(act) {
    this.#queue.push(act);
    // If other actions are queued, a request is already due, and will take this action too.
    if (this.#queue.length === 1) this.#refresh();
  }

  #refresh() {
    this.#pendingRequests++;
    this.#markWorking();
    const request = () =>
      this.signal.aborted
        ? undefined
        : this.#fetch().then(({ panel, job }) => this.#accept(panel, job));
    this.#lastRequest = this.#lastRequest
      .then(request)
      .catch((error) => this.signal.aborted || showError(error))
      .finally(() => {
        this.#pendingRequests--;
        this.#markWorking();
      });
  }

  #fetch() {
    return fetchAfterQuickJobs(
      () => ask("room", { act: { room: this.id, acts: this.#queue.splice(0) } }),
      ({ panel, job }) => (panel.is_waiting ? job : null),
      PATIENCE_MS,
    );
  }

  #markWorking() {
    this.element.dataset.working = String(
      this.#pendingRequests > 0 || (this.#panel?.is_waiting ?? true),
    );
  }

  /**
   * @param {Panel} panel
   * @param {JobId | null} job
   */
  #accept(panel, job) {
    if (this.signal.aborted) return;
    this.#jobs.follow(job);
    const before = this.#panel;
    this.#panel = panel;
    /** @type {(part: (panel: Panel) => unknown) => boolean} */
    const differs = (part) =>
      !before || JSON.stringify(part(before)) !== JSON.stringify(part(panel));
    if (differs(({ address }) => address)) history.replaceState(null, "", `#/${panel.address}`);
    setText(this.#title, panel.title);
    this.#figures.replaceChildren(
      ...panel.figures.map(figure),
      ...(panel.countdown === null ? [] : [this.#clock]),
    );
    this.#deadline = performance.now() + (panel.countdown ?? Infinity);
    this.#drawClock();
    if (panel.board)
      this.board.draw(
        panel.board,
        differs(({ board }) => board),
      );
    if (panel.beside)
      this.#beside.draw(
        panel.beside.board,
        differs(({ beside }) => beside),
      );
    panel.beside?.captions.forEach((caption, side) => setText(this.#captions[side], caption));
    clearTimeout(this.#changeTimer);
    if (panel.changes_in !== null)
      this.#changeTimer = setTimeout(() => this.#refresh(), panel.changes_in);
    setText(this.#headline, panel.headline);
    this.element.dataset.verdict = String(panel.verdict);
    if (differs(({ message, page, board }) => [message, page, board])) this.#drawMessage(panel);
    if (differs(({ blocks }) => blocks)) this.#blocks.replaceChildren(...panel.blocks.map(block));
    this.#drawButtons(
      panel,
      differs(({ buttons }) => buttons.map(({ key }) => key)),
    );
    if (panel.onward) location.assign(`#/${panel.onward}`);
  }

  /** @param {Panel} panel */
  #drawMessage({ message, page, board }) {
    this.#letters.turnTo(page);
    this.#message.replaceChildren(
      pager(page, (by) => this.#send({ press: by > 0 ? "i" : "I" })),
      ...this.#letters.paragraph(message),
    );
    if (board) this.board.showLetters([...this.#letters.named.values()]);
  }

  /**
   * @param {Panel} panel
   * @param {boolean} areNew Whether the set of buttons has changed, and must be built again.
   */
  #drawButtons({ buttons, board, taps, file }, areNew) {
    if (areNew) {
      const made = (/** @type {Button} */ { key, label, is_brush }) =>
        button(label, () => this.#press(key), { key: is_brush ? undefined : key });
      this.#buttonOf = new Map(buttons.map((each) => [each.key, made(each)]));
      const group = (/** @type {boolean} */ brush) =>
        buttons
          .filter(({ is_brush }) => is_brush === brush)
          .map(({ key }) => this.#buttonOf.get(key) ?? "");
      this.#brushes.replaceChildren(...group(true));
      this.#buttons.replaceChildren(
        ...(board?.cells === "buttons" && taps !== "paint" ? [this.#flagMode] : []),
        ...group(false),
      );
      if (taps === "paint") this.#buttons.append(button("Copy link", () => this.#copyLink()));
      if (file !== null)
        this.#buttons.append(
          button("Save file", () => this.#save()),
          filePicker("Open file", ([chosen]) => this.#load(chosen).catch(showError)),
        );
    }
    for (const { key, label, enabled, is_main, is_brush } of buttons) {
      const element = /** @type {HTMLElement} */ (this.#buttonOf.get(key));
      setText(/** @type {Node} */ (element.firstChild), label);
      element.ariaDisabled = String(!enabled);
      if (is_brush) element.ariaPressed = String(is_main);
      else element.classList.toggle("primary", is_main);
    }
  }

  async #copyLink() {
    await this.#lastRequest;
    await copyAddress(this.#panel?.link ?? `/${this.#panel?.address}`);
  }

  async #save() {
    await this.#lastRequest;
    download(new Blob([this.#panel?.file ?? ""], { type: "text/plain" }), "level.txt");
  }

  /** @param {File} file */
  async #load(file) {
    if (file.size > MOST_FILE_BYTES)
      throw new Error(`${file.name}: the editor opens files of at most 200 kB.`);
    this.#send({ file: [...new Uint8Array(await file.arrayBuffer())] });
  }

  #drawClock() {
    const left = this.#deadline - performance.now();
    if (left === Infinity) return;
    // A countdown rounds up, so that it shows 0:00 only when the time is over.
    setText(/** @type {Node} */ (this.#clock.lastChild), clockText(Math.max(left + 999, 0)));
    if (left <= 0 && !this.#pendingRequests) this.#refresh();
  }
}
