// One tab's line to a game. Commands go in order, one request at a time, each with its own time.

import { ask, tell } from "./api.js";
import { report } from "./dom.js";
import { JobFollower, fetchAfterQuickJobs } from "./job-follower.js";

/** @import { Command, Frame, OpenId, Sample, Timed } from "#app" */

/** How long a search may take and still seem instant. Its result is drawn with the click. */
const INSTANT_MS = 30;
/** The most samples of the pointer that go with one command. */
const LONGEST_TRAIL = 500;

export class Connection {
  /** @type {Timed[]} */
  #queue = [];
  /** @type {Sample[]} Where the pointer went since the last command. */
  #trail = [];
  /** @type {Promise<unknown>} The end of the requests so far. */
  #line = Promise.resolve();
  #requests = 0;
  /** The application's steady clock less the page's. */
  #offset = 0;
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
    this.#offset = frame.now - performance.now();
    this.#jobs.follow(frame.job);
  }

  /** Whether a request or a search is under way. */
  get isWorking() {
    return this.#requests > 0 || this.frame.job !== null;
  }

  /** The application's steady clock. */
  now() {
    return performance.now() + this.#offset;
  }

  /**
   * @param {Command} command
   * @param {Event} event
   */
  send(command, event) {
    const isFirst =
      this.#queue.push({ command, at: this.#timeOf(event), trail: this.#trail.splice(0) }) === 1;
    if (isFirst) this.refresh();
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {Event} event
   */
  track(x, y, event) {
    if (
      this.frame.view.clock_running &&
      this.#trail.push([this.#timeOf(event), x, y]) > LONGEST_TRAIL
    )
      this.#trail.shift();
  }

  /** @param {Event} event */
  #timeOf(event) {
    return Math.max(Math.round(event.timeStamp + this.#offset), 0);
  }

  /** Sends the commands that are queued, which may be none. */
  refresh() {
    this.#inTurn(() => this.#play());
  }

  /** Says that the board is still on show, while a clock runs. A click reports any trouble. */
  beat() {
    if (this.frame.is_timing && !this.#hasLeft && !document.hidden)
      tell({ beat: this.id }).catch(() => {});
  }

  /** Takes in what another tab or a terminal has played. */
  catchUp() {
    this.#hasLeft = false;
    this.#inTurn(() => ask("game", { catch_up: this.id }));
  }

  /** Stops the clock. A page that is closing cannot wait its turn. */
  leave(isClosing = false) {
    this.#hasLeft = true;
    const leave = () => tell({ leave: this.id });
    return (isClosing ? leave() : this.#line.then(leave)).catch(() => {});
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

  /** @param {() => Promise<Frame>} request */
  #inTurn(request) {
    if (this.#hasLeft) return;
    this.#requests++;
    this.onChange();
    this.#line = this.#line
      .then(request)
      .then((frame) => this.#take(frame), report)
      .finally(() => {
        this.#requests--;
        this.onChange();
      });
  }

  /** @param {Frame} frame */
  #take(frame) {
    // The offset stays put while the clock runs, so that only the page's own times are subtracted.
    if (!this.frame.view.clock_running && !frame.view.clock_running)
      this.#offset = frame.now - performance.now();
    this.frame = frame;
    this.#jobs.follow(frame.job);
  }
}
