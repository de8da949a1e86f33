// Sends a game's commands, and tells the application whether the board is on show. Each command
// carries the time of its input event, so that a slow reply never costs the player time.

import { tell } from "../../api.js";
import { every } from "../../dom.js";

/** @import { Action, Command, GameClock, GameModel, Sample } from "#app" */
/** @import { Connection } from "../../connection.js" */

/**
 * How often a running clock is stored, in case the page is closed without warning. This must equal
 * the application's `BEAT`.
 */
const BEAT_MS = 1000;
/** The most samples of the pointer that go with one command. */
const LONGEST_TRAIL = 500;

export class CommandSender {
  #connection;
  /** @type {Sample[]} Where the pointer went since the last command. */
  #trail = [];
  /** @type {GameClock | null} The game's clock, as the latest reply had it. */
  #clock = null;
  /** The time of the latest reply on the application's steady clock, which never jumps. */
  #repliedAt = 0;
  /** Added to a time on the page's clock, this gives the time on the application's steady clock. */
  #clockOffset;

  /**
   * @param {Connection} connection
   * @param {AbortSignal} signal Aborted when the player leaves the screen.
   */
  constructor(connection, signal) {
    this.#connection = connection;
    this.#clockOffset = connection.status.now - performance.now();

    // The game stays paused until the player asks for it, so that no time passes before they look.
    const pause = (/** @type {Event} */ event) => this.#pause(event);
    document.addEventListener("visibilitychange", (event) => document.hidden && pause(event), {
      signal,
    });
    addEventListener("blur", pause, { signal });
    // The player may have gone to another tab while the first board was being taken over.
    if (document.hidden) pause(new Event("visibilitychange"));
    // Another tab or a terminal may have made moves in this game in the meantime.
    addEventListener("focus", () => connection.comeBack(), { signal });
    every(BEAT_MS, () => this.#beat(), signal);
  }

  /**
   * Call this as soon as a reply has changed the model.
   * @param {GameModel} model
   */
  follow(model) {
    const { now } = this.#connection.status;
    // The offset must not change while the game's clock runs. Otherwise the delay of a reply would
    // leak into the time between two moves.
    if (!this.#clock?.is_running && !model.clock?.is_running)
      this.#clockOffset = now - performance.now();
    this.#clock = model.clock;
    this.#repliedAt = now;
  }

  /** The time on the game's clock now, or null if the game shows no clock. */
  timeOnClock() {
    if (!this.#clock) return null;
    const sinceReply = Math.max(performance.now() + this.#clockOffset - this.#repliedAt, 0);
    return this.#clock.elapsed + (this.#clock.is_running ? sinceReply : 0);
  }

  /**
   * @param {Command} command
   * @param {Event} event
   */
  send(command, event) {
    this.#connection.actOnSight(this.#timed(command, event));
  }

  /**
   * Records the pointer's position while the clock runs, for the game's playback.
   * @param {number} x
   * @param {number} y
   * @param {Event} event
   */
  track(x, y, event) {
    if (!this.#clock?.is_running) return;
    this.#trail.push([this.#timeOf(event), x, y]);
    if (this.#trail.length > LONGEST_TRAIL) this.#trail.shift();
  }

  /** @param {Event} event */
  #timeOf(event) {
    return Math.max(Math.round(event.timeStamp + this.#clockOffset), 0);
  }

  /**
   * @param {Command} command
   * @param {Event} event
   * @returns {Action}
   */
  #timed(command, event) {
    const timed = { command, at: this.#timeOf(event), trail: this.#trail.splice(0) };
    return { game: { commands: [timed] } };
  }

  /**
   * A pause is sent whatever is on show, since a move that is still on its way may start the clock.
   * @param {Event} event
   */
  #pause(event) {
    this.#connection.act(this.#timed("pause", event));
  }

  /**
   * Tells the application that the board is still on show, so that the running clock is stored.
   * A failure is ignored here, because the next click will report the same failure.
   */
  #beat() {
    const { status, hasLeft } = this.#connection;
    if (status.is_timing && !hasLeft && !document.hidden) tell({ beat: status.id }).catch(() => {});
  }
}
