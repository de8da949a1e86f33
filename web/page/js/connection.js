// One tab's connection to an open screen. Requests are sent in order, one at a time. The screen is
// fetched again when its background job has ended, or when the screen is due to change by itself.

import { goToShown, tell } from "./api.js";
import { showError } from "./notices.js";
import { waitForJob } from "./transport.js";
import { watchView } from "./unseen.js";

/** @import { Action, JobId, MoveReport, Reply, Request, Shown } from "#app" */

/** How long a screen's jobs may hold up its drawing, unless the screen sets `patienceMs`. */
const USUAL_PATIENCE_MS = 250;

export class Connection {
  /**
   * How long to wait for a job before drawing. A quicker job's result is drawn with the action that
   * started it, so that nothing flickers.
   */
  patienceMs = USUAL_PATIENCE_MS;
  /** Called when a new model has arrived. */
  onModel = () => {};
  /** @type {(report: MoveReport) => void} Called when a game reports a move in place of a model. */
  onMove = () => {};
  /** @type {Set<() => void>} Each is called when a request or a wait begins or ends. */
  workListeners = new Set();

  /** @type {Promise<unknown>} Settles when every request so far has been answered. */
  #lastRequest = Promise.resolve();
  #pendingRequests = 0;
  /** @type {JobId | null} The job whose end will cause a refresh. */
  #followedJob = null;
  #refreshTimer = 0;
  #hasLeft = false;
  /** Whether an action has led to another screen. Requests that are still queued are dropped. */
  #hasGoneOn = false;

  /** @param {Shown} shown */
  constructor({ status, screen }) {
    this.status = status;
    this.screen = screen;
  }

  /** Whether a request is under way, or a job that the player is waiting for. */
  get isWorking() {
    return this.#pendingRequests > 0 || this.status.is_waiting;
  }

  /** Whether the player has left the screen. No request is sent then, until `comeBack`. */
  get hasLeft() {
    return this.#hasLeft;
  }

  /** Gives the screen's first jobs a moment to end, and then keeps the screen up to date. */
  async open() {
    const { status, screen } = this;
    await this.#take({ type: "screen", value: { status, screen } }, null);
  }

  /**
   * Sends an action once all earlier requests have been answered.
   * @param {Action | (() => Action | undefined)} action A function is called only then, so that it
   *   can choose by the latest model. It may return nothing, and then nothing is sent.
   * @returns {Promise<Reply | undefined>} Undefined if nothing was sent, or the request failed.
   */
  act(action) {
    return this.#enqueue(() => {
      const chosen = typeof action === "function" ? action() : action;
      return chosen && { act: { screen: this.status.id, action: chosen } };
    });
  }

  /**
   * Sends an action that the player has chosen by what is on show. The action is dropped if an
   * earlier request brings a new view, such as the next puzzle, before its turn comes.
   * @param {Action | (() => Action | undefined)} action
   */
  actOnSight(action) {
    const isSameView = watchView();
    return this.act(() => {
      if (!isSameView()) return undefined;
      return typeof action === "function" ? action() : action;
    });
  }

  refresh() {
    return this.#enqueue(() => ({ refresh: this.status.id }));
  }

  /** Tells the application that the player is back, and fetches what has changed elsewhere. */
  comeBack() {
    this.#hasLeft = false;
    return this.#enqueue(() => ({ return: this.status.id }));
  }

  /** Resolves when every request so far has been answered. */
  async caughtUp() {
    await this.#lastRequest;
  }

  /**
   * Tells the application that the player has gone, which stops a game's clock.
   * @param {boolean} [isClosing] A closing page has no time to wait for earlier requests.
   */
  async leave(isClosing = false) {
    this.#hasLeft = true;
    clearTimeout(this.#refreshTimer);
    if (!isClosing) await this.#lastRequest;
    // The next screen will report it if the application cannot be reached.
    await tell({ leave: this.status.id }).catch(() => {});
  }

  /** @param {() => Request | undefined} makeRequest */
  #enqueue(makeRequest) {
    if (this.#hasLeft) return Promise.resolve(undefined);
    this.#countRequest(1);
    const reply = this.#lastRequest
      .then(async () => {
        const request = this.#hasGoneOn ? undefined : makeRequest();
        return request && this.#take(await tell(request), this.status.job);
      })
      .catch((error) => void showError(error))
      .finally(() => this.#countRequest(-1));
    this.#lastRequest = reply;
    return reply;
  }

  /** @param {1 | -1} change */
  #countRequest(change) {
    this.#pendingRequests += change;
    for (const listener of this.workListeners) listener();
  }

  /**
   * @param {Reply} reply
   * @param {JobId | null} slowJob A job that was running before the request, and so is not quick.
   * @returns {Promise<Reply>}
   */
  async #take(reply, slowJob) {
    const isPartial = reply.type === "moved" || reply.type === "stepped";
    // A partial reply holds only what changed since the previous reply. If the previous reply was
    // lost, or went to a copy of this tab, the whole screen has to be fetched.
    if (isPartial && reply.value.status.serial !== this.status.serial + 1)
      return this.#take(await tell({ show: this.status.id }), slowJob);

    if (reply.type === "moved") {
      this.status = reply.value.status;
      this.onMove(reply.value.report);
    } else if (reply.type === "screen") {
      const shown = await this.#afterQuickJobs(reply.value, slowJob);
      if (shown.status.id !== this.status.id) {
        this.#hasGoneOn = true;
        if (this.#hasLeft) await tell({ leave: shown.status.id });
        else goToShown(shown);
        return reply;
      }
      this.status = shown.status;
      this.screen = shown.screen;
      this.onModel();
    } else if (reply.type === "stepped" && this.screen.type === "mines_review") {
      this.status = { ...reply.value.status, memo: this.status.memo };
      this.screen.model = { ...this.screen.model, scene: reply.value.scene };
      this.onModel();
    }
    this.#awaitChanges();
    return reply;
  }

  /**
   * @param {Shown} shown
   * @param {JobId | null} slowJob
   */
  async #afterQuickJobs(shown, slowJob) {
    /** @type {Promise<"late"> | undefined} */
    let deadline;
    for (;;) {
      const { id, job, is_waiting } = shown.status;
      if (id !== this.status.id || job === null || job === slowJob || !is_waiting) return shown;
      deadline ??= new Promise((resolve) => setTimeout(resolve, this.patienceMs, "late"));
      if ((await Promise.race([deadline, waitForJob(job)])) === "late") return shown;
      const reply = await tell({ show: id });
      if (reply.type === "screen") shown = reply.value;
    }
  }

  /** The application never sends changes unasked, so the page asks when some are due. */
  #awaitChanges() {
    const { job, changes_in } = this.status;
    clearTimeout(this.#refreshTimer);
    if (changes_in !== null) this.#refreshTimer = setTimeout(() => this.refresh(), changes_in);
    if (job !== null && job !== this.#followedJob) this.#refreshAfter(job).catch(showError);
  }

  /**
   * A transport may stop waiting before a long job has ended. The refreshed status then names the
   * same job, and the wait begins again.
   * @param {JobId} job
   */
  async #refreshAfter(job) {
    this.#followedJob = job;
    try {
      await waitForJob(job);
    } finally {
      if (this.#followedJob === job) this.#followedJob = null;
    }
    if (this.status.job === job) await this.refresh();
  }
}
