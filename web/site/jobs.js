// Runs each background job in a worker of its own. Without shared memory, the only way to stop a
// job is to terminate its worker.
//
// The page starts these workers, and not the application's worker, because Firefox can deadlock
// when one worker starts another.

/** @import { Ending } from "#worker" */

/** A job is stopped after this long, which is the command line's default limit too. */
const TIME_LIMIT_MS = 30_000;
/**
 * A worker is reused only after a job shorter than this. A longer job may have grown the worker's
 * memory, which is freed only by terminating the worker.
 */
const LONGEST_REUSABLE_MS = 1000;

export class Jobs {
  /** @type {Map<number, { worker: Worker, timer: number }>} */
  #running = new Map();
  /** @type {Worker | null} A spare worker, so that a hint need not wait for a worker to start. */
  #idle;

  /**
   * @param {WebAssembly.Module} module
   * @param {(id: number, ending: Ending) => void} onEnd
   */
  constructor(module, onEnd) {
    this.module = module;
    this.onEnd = onEnd;
    this.#idle = this.#startWorker();
  }

  /**
   * @param {number} id
   * @param {string} job
   */
  start(id, job) {
    const worker = this.#idle ?? this.#startWorker();
    const began = performance.now();
    this.#idle = null;
    this.#running.set(id, {
      worker,
      timer: setTimeout(() => this.#end(id, { failure: null }, false), TIME_LIMIT_MS),
    });
    worker.onmessage = ({ data }) =>
      this.#end(id, { result: data }, performance.now() - began < LONGEST_REUSABLE_MS);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#end(id, { failure: event.message ?? "" }, false);
    };
    worker.postMessage(job);
  }

  /** @param {number} id */
  stop(id) {
    this.#end(id, { isStopped: true }, false);
  }

  /**
   * @param {number} id
   * @param {Ending} ending
   * @param {boolean} canReuseWorker
   */
  #end(id, ending, canReuseWorker) {
    const job = this.#running.get(id);
    if (!job) return;
    this.#running.delete(id);
    clearTimeout(job.timer);
    if (canReuseWorker && !this.#idle) this.#idle = job.worker;
    else job.worker.terminate();
    this.#idle ??= this.#startWorker();
    this.onEnd(id, ending);
  }

  #startWorker() {
    const worker = new Worker(new URL("job-worker.js", import.meta.url), { type: "module" });
    worker.onerror = (event) => {
      event.preventDefault();
      if (this.#idle === worker) this.#idle = null;
    };
    worker.postMessage(this.module);
    return worker;
  }
}
