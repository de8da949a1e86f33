// A room: the trainer, the insights, an editor, or a review of a game but Mines. The application says all that is in it.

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
  report,
  setText,
} from "./dom.js";
import { listenToKeys, listenToMouse, listenToTouch } from "./input.js";
import { JobFollower, fetchAfterQuickJobs } from "./job-follower.js";
import { playLayout } from "./layout.js";
import { askFor } from "./question.js";
import { copyAddress } from "./share.js";
import { Letters, pager } from "./words.js";

/** @import { Act, Button, Command, JobId, OpenId, Panel } from "#app" */
/** @import { Screen } from "#page" */

/** How long what a room is waiting for may take, before the room is drawn without it. */
const PATIENCE_MS = 250;
/** @type {Record<string, string | undefined>} The buttons that step through a game. */
const STEPS = { ArrowLeft: ",", ArrowRight: "." };
/** More than the largest level takes, even in UTF-16, and little enough for one request. */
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
  /** @type {Promise<unknown>} The end of the requests so far. */
  #line = Promise.resolve();
  #requests = 0;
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
    this.#take(panel, job);
    this.#showWork();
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
    /** @type {number | null} */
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

  /** @param {string} key Says whether it was the room's. */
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
    // An earlier act may be about to change the button.
    await this.#line;
    const found = this.#panel?.buttons.find((button) => button.key === key && button.enabled);
    if (!found) return;
    if (found.address) return visit(`#/${found.address}`);
    const reply = found.question && (await askFor(found.question));
    if (!found.question) this.#send({ press: key });
    else if (reply !== null) this.#send({ type: [key, reply] });
  }

  /** @param {Act} act */
  #send(act) {
    if (this.#queue.push(act) === 1) this.#refresh();
  }

  #refresh() {
    this.#requests++;
    this.#showWork();
    const request = () =>
      this.signal.aborted
        ? undefined
        : this.#fetch().then(({ panel, job }) => this.#take(panel, job));
    this.#line = this.#line
      .then(request)
      .catch((error) => this.signal.aborted || report(error))
      .finally(() => {
        this.#requests--;
        this.#showWork();
      });
  }

  #fetch() {
    return fetchAfterQuickJobs(
      () => ask("room", { act: { room: this.id, acts: this.#queue.splice(0) } }),
      ({ panel, job }) => (panel.is_waiting ? job : null),
      PATIENCE_MS,
    );
  }

  #showWork() {
    this.element.dataset.working = String(this.#requests > 0 || (this.#panel?.is_waiting ?? true));
  }

  /**
   * @param {Panel} panel
   * @param {JobId | null} job
   */
  #take(panel, job) {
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
   * @param {boolean} areNew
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
          filePicker("Open file", ([chosen]) => this.#load(chosen).catch(report)),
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
    await this.#line;
    await copyAddress(this.#panel?.link ?? `/${this.#panel?.address}`);
  }

  async #save() {
    await this.#line;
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
    setText(/** @type {Node} */ (this.#clock.lastChild), clockText(Math.max(left + 999, 0)));
    if (left <= 0 && !this.#requests) this.#refresh();
  }
}
