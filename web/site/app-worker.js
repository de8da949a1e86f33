// The application and its store, off the page's thread. It does one thing at a time.

import { refreshClaims } from "./claims.js";
import { Files } from "./files.js";
import init, { Parlor, failedJob } from "./parlor.js";

/** @import { Call } from "#worker" */

const RETRY_MS = 1000;

/** Passes the application's orders to the page, which runs the jobs. */
const jobs = {
  /** @type {(id: number, job: string) => void} */
  start: (id, job) => postMessage({ start: id, job }),
  /** @type {(id: number) => void} */
  stop: (id) => postMessage({ stop: id }),
};

/** @type {Parlor} */
let parlor;
let isHidden = false;
const files = new Files(() => parlor.closeFiles(), () => inTurn(() => files.giveBack()));
/** @type {Promise<unknown>} The end of the work so far. */
let line = Promise.resolve();
const ready = start();

async function start() {
  // Not every host sends the content type that streaming needs.
  const response = await fetch(new URL("parlor_bg.wasm", import.meta.url));
  if (!response.ok) throw new Error(`Parlor could not be loaded (${response.status}). Reload the page.`);
  const module = await WebAssembly.compile(await response.arrayBuffer());
  postMessage({ module });
  await init({ module_or_path: module });
  parlor = new Parlor(jobs, crypto.getRandomValues(new BigUint64Array(1))[0]);
  await files.prepare();
  setInterval(() => parlor.isSaved || withStore(() => parlor.retry()).then(() => postMessage({ isSaved: parlor.isSaved })), RETRY_MS);
}

/**
 * @template T
 * @param {() => T | Promise<T>} work
 */
function inTurn(work) {
  const done = line.then(() => ready).then(work);
  line = done.catch(() => {});
  return done;
}

/**
 * @template T
 * @param {() => T | Promise<T>} work
 */
function withStore(work) {
  const done = inTurn(() => files.take().then(work));
  // A hidden tab may be frozen, and then could not answer another's asking.
  if (isHidden) inTurn(() => files.giveBack());
  return done;
}

/** @param {Call} call */
function answer(call) {
  if ("isHidden" in call) {
    isHidden = call.isHidden;
    return inTurn(() => isHidden && files.giveBack());
  }
  if ("hasFiles" in call) return inTurn(() => files.exist);
  return withStore(async () => {
    if ("job" in call) return "isStopped" in call || parlor.deliver(call.job, "result" in call ? call.result : failedJob(call.failure));
    if ("file" in call) return parlor.handleFile(JSON.stringify({ name: call.file.name, keep_as_of: call.keeps ? call.file.lastModified : null }), new Uint8Array(await call.file.arrayBuffer()));
    if ("exportAll" in call) return new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (parlor.exportAll())]);
    // Another tab may have closed. A move does not wait to find out.
    if (!(typeof call.request === "object" && "play" in call.request)) await refreshClaims();
    return parlor.handle(JSON.stringify(call.request));
  });
}

onmessage = ({ data: { id, call } }) => answer(call).then(
  (value) => postMessage({ id, value, isSaved: parlor.isSaved }),
  (error) => postMessage({ id, error: error instanceof WebAssembly.RuntimeError ? "Parlor has broken down. Reload the page to go on." : error.message }),
);
