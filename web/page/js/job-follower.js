// Follows the application's background jobs, such as the search for a hint.
//
// The application never pushes a result. Instead, a screen's state names the job that the screen
// is waiting for, and the page fetches the state again when that job has ended.

import { showError } from "./dom.js";
import { waitForJob } from "./transport.js";

/** @import { JobId } from "#app" */

/** Tells one screen when to fetch its state again. */
export class JobFollower {
  /** @type {JobId | null} */
  #job = null;
  #refresh;

  /** @param {() => unknown} refresh Fetches the state, and passes the state's job to `follow`. */
  constructor(refresh) {
    this.#refresh = refresh;
  }

  /**
   * Waits for this job in place of any earlier one. A transport may stop waiting before a long job
   * has ended. The refreshed state then names the same job, and the wait begins again.
   * @param {JobId | null} job Null if the screen is waiting for nothing.
   */
  follow(job) {
    if (job === this.#job) return;
    this.#job = job;
    if (job !== null) this.#refreshAfter(job).catch(showError);
  }

  /** @param {JobId} job */
  async #refreshAfter(job) {
    try {
      await waitForJob(job);
      if (this.#job !== job) return;
    } finally {
      if (this.#job === job) this.#job = null;
    }
    await this.#refresh();
  }
}

/**
 * Fetches a screen's state, and gives its jobs a moment to end. A quick job's result is then drawn
 * at once, with no flicker of the state before it.
 * @template State
 * @param {() => Promise<State>} fetchState
 * @param {(state: State) => JobId | null} jobToAwait Null if the state should be drawn as it is.
 * @param {number} patienceMs How long all the jobs together may hold up the drawing.
 */
export async function fetchAfterQuickJobs(fetchState, jobToAwait, patienceMs) {
  let state = await fetchState();
  const timeout = new Promise((resolve) => setTimeout(resolve, patienceMs, "timeout"));
  for (let job = jobToAwait(state); job !== null; job = jobToAwait(state)) {
    if ((await Promise.race([timeout, waitForJob(job)])) === "timeout") break;
    state = await fetchState();
  }
  return state;
}
