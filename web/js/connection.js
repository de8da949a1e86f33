// One tab's line to a table. Commands go in order, one request at a time, each with its own time.

import { ask } from "./api.js";
import { report } from "./dom.js";

/** @import { Command, Frame } from "./types.js" */

const TAB = Math.floor(Math.random() * 2 ** 32);

export class Connection {
  /** @type {{ command: Command, at: number }[]} */
  #queue = [];
  #sending = false;
  #searching = false;
  /** The server's clock less the page's. */
  #offset = 0;
  /** @type {Frame | null} */
  frame = null;

  /**
   * @param {number} table
   * @param {(frame: Frame) => void} onFrame
   * @param {(working: boolean) => void} onWork
   */
  constructor(table, onFrame, onWork) {
    this.table = table;
    this.onFrame = onFrame;
    this.onWork = onWork;
  }

  /** The server's clock. */
  now() {
    return performance.now() + this.#offset;
  }

  /**
   * @param {Command} command
   * @param {Event} event
   */
  send(command, event) {
    this.#queue.push({ command, at: Math.round(event.timeStamp + this.#offset) });
    this.refresh().catch(report);
  }

  /** Sends what is queued, which may be nothing, and shows the answer. */
  async refresh() {
    if (this.#sending) return;
    this.#sending = true;
    this.#showWork();
    try {
      do {
        const commands = this.#queue.splice(0);
        this.#take(await ask("play", { table: this.table, tab: TAB, seen: this.frame?.version ?? 0, commands }));
      } while (this.#queue.length);
    } finally {
      this.#queue.length = 0;
      this.#sending = false;
      this.#showWork();
    }
  }

  cancel() {
    ask("cancel", { table: this.table }).catch(report);
  }

  /** @param {Frame} frame */
  #take(frame) {
    if (this.frame && frame.version < this.frame.version) return;
    // The offset stays put while the clock runs, so that only the page's own times are subtracted.
    if (!this.frame?.clockRunning && !frame.clockRunning) this.#offset = frame.now - performance.now();
    this.#offset ||= frame.now - performance.now();
    this.frame = frame;
    this.onFrame(frame);
    this.#search().catch(report);
  }

  /** Has the server finish what the table waits for. Commands do not queue behind this. */
  async #search() {
    if (this.#searching) return;
    this.#searching = true;
    try {
      while (this.frame?.searching) {
        this.#showWork();
        this.#take(await ask("search", { table: this.table }));
      }
    } finally {
      this.#searching = false;
      this.#showWork();
    }
  }

  #showWork() {
    this.onWork(this.#sending || this.#searching);
  }
}
