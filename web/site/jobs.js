// Runs each job in a worker of its own. Without shared memory, ending the worker is the only way to stop one.
// The page starts these workers: Firefox can deadlock when one worker starts another.

/** @import { Ending } from "#worker" */

/** The same as the command line's default. */
const TIME_LIMIT_MS = 30_000;
/** A worker that has worked this long may hold much memory, which only ending it gives back. */
const LONG_MS = 1000;

export class Jobs {
  /** @type {Map<number, { worker: Worker, timer: number }>} */
  #running = new Map();
  /** @type {Worker | null} Ready for the next job, so that a hint need not wait for one to start. */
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
    const [worker, began] = [this.#idle ?? this.#startWorker(), performance.now()];
    this.#idle = null;
    this.#running.set(id, {
      worker,
      timer: setTimeout(() => this.#end(id, { failure: null }, false), TIME_LIMIT_MS),
    });
    worker.onmessage = ({ data }) =>
      this.#end(id, { result: data }, performance.now() - began < LONG_MS);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#end(
        id,
        { failure: `the search broke down (${event.message || "its worker did not start"})` },
        false,
      );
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
   * @param {boolean} canGoOn
   */
  #end(id, ending, canGoOn) {
    const job = this.#running.get(id);
    if (!job) return;
    this.#running.delete(id);
    clearTimeout(job.timer);
    if (canGoOn && !this.#idle) this.#idle = job.worker;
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
