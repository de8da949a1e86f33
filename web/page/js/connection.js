// One tab's connection to an open game. Commands are sent in order, one request at a time. Each
// command carries the time of its input event, so that a slow reply never costs the player time.

import { ask, tell } from "./api.js";
import { showError } from "./dom.js";
import { JobFollower, fetchAfterQuickJobs } from "./job-follower.js";

/** @import { Command, Frame, OpenId, Sample, Timed } from "#app" */

/** A search that ends within this time seems instant, so its result is drawn with the click. */
const INSTANT_MS = 30;
/** The most samples of the pointer that go with one command. */
const LONGEST_TRAIL = 500;

export class Connection {
  /** @type {Timed[]} The commands that have not been sent yet. */
  #queue = [];
  /** @type {Sample[]} Where the pointer went since the last command. */
  #trail = [];
  /** @type {Promise<unknown>} Settles when every request so far has been answered. */
  #lastRequest = Promise.resolve();
  #pendingRequests = 0;
  /** Added to a time on the page's clock, this gives the time on the application's steady clock. */
  #clockOffset = 0;
  #hasLeft = false;
  #jobs = new JobFollower(() => this.refresh());

  /**
   * @param {OpenId} id
   * @param {Frame} frame
   * @param {() => void} onChange Called when there is a new frame, or the work begins or ends.
   */
  constructor(id, frame, onChange) {
    this.id = id;
    this.frame = frame;
    this.onChange = onChange;
    this.#clockOffset = frame.now - performance.now();
    this.#jobs.follow(frame.job);
  }

  /** Whether a request or a search is under way. */
  get isWorking() {
    return this.#pendingRequests > 0 || this.frame.job !== null;
  }

  /** The current time on the application's steady clock. */
  now() {
    return performance.now() + this.#clockOffset;
  }

  /**
   * @param {Command} command
   * @param {Event} event
   */
  send(command, event) {
    this.#queue.push({ command, at: this.#timeOf(event), trail: this.#trail.splice(0) });
    // If other commands are queued, a request is already due, and will take this command too.
    if (this.#queue.length === 1) this.refresh();
  }

  /**
   * Records the pointer's position while the clock runs, for the game's playback.
   * @param {number} x
   * @param {number} y
   * @param {Event} event
   */
  track(x, y, event) {
    if (!this.frame.view.clock_running) return;
    this.#trail.push([this.#timeOf(event), x, y]);
    if (this.#trail.length > LONGEST_TRAIL) this.#trail.shift();
  }

  /** @param {Event} event */
  #timeOf(event) {
    return Math.max(Math.round(event.timeStamp + this.#clockOffset), 0);
  }

  /** Sends the queued commands, if there are any, and fetches the latest frame. */
  refresh() {
    this.#enqueue(() => this.#play());
  }

  /**
   * Tells the application that the board is still on show, so that the running clock is stored.
   * A failure is ignored here, because the next click will report the same failure.
   */
  beat() {
    if (this.frame.is_timing && !this.#hasLeft && !document.hidden)
      tell({ beat: this.id }).catch(() => {});
  }

  /** Fetches the moves that another tab or a terminal has made in this game. */
  catchUp() {
    this.#hasLeft = false;
    this.#enqueue(() => ask("game", { catch_up: this.id }));
  }

  /** Stops the game's clock. A closing page does not wait for earlier requests, as it has no time. */
  leave(isClosing = false) {
    this.#hasLeft = true;
    const leave = () => tell({ leave: this.id });
    return (isClosing ? leave() : this.#lastRequest.then(leave)).catch(() => {});
  }

  #play() {
    return fetchAfterQuickJobs(
      () => ask("game", { play: { game: this.id, commands: this.#queue.splice(0) } }),
      // A changed board is drawn at once. A job that was running before is known to be slow.
      ({ job, revision }) =>
        revision === this.frame.revision && job !== this.frame.job ? job : null,
      INSTANT_MS,
    );
  }

  /**
   * Makes a request once all earlier requests have been answered.
   * @param {() => Promise<Frame>} request
   */
  #enqueue(request) {
    if (this.#hasLeft) return;
    this.#pendingRequests++;
    this.onChange();
    this.#lastRequest = this.#lastRequest
      .then(request)
      .then((frame) => this.#accept(frame), showError)
      .finally(() => {
        this.#pendingRequests--;
        this.onChange();
      });
  }

  /** @param {Frame} frame */
  #accept(frame) {
    // The offset must not change while the game's clock runs. Otherwise the delay of a reply would
    // leak into the time between two moves.
    if (!this.frame.view.clock_running && !frame.view.clock_running)
      this.#clockOffset = frame.now - performance.now();
    this.frame = frame;
    this.#jobs.follow(frame.job);
  }
}
