// The application and its store, off the page's thread. It does one thing at a time.

import { Files } from "./files.js";
import init, { Parlor, Upload, failedJob, hasWritten } from "parlor-wasm";

/** @import { Label } from "#app" */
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
const files = new Files(
  () => parlor.closeFiles(),
  () => inTurn(() => files.giveBack()),
);
/** @type {Promise<unknown>} The end of the work so far. */
let line = Promise.resolve();
const ready = start();

async function start() {
  // Not every host sends the content type that streaming needs.
  const response = await fetch(new URL("parlor_bg.wasm", import.meta.url));
  if (!response.ok)
    throw new Error(`Parlor could not be loaded (${response.status}). Reload the page.`);
  const module = await WebAssembly.compile(await response.arrayBuffer());
  postMessage({ module });
  await init({ module_or_path: module });
  parlor = new Parlor(jobs, crypto.getRandomValues(new BigUint64Array(1))[0]);
  await files.prepare();
  setInterval(
    () => parlor.isSaved || withStore(() => parlor.retry()).then(() => postMessage(standing())),
    RETRY_MS,
  );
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

/** What the page must know of the store after every call. */
function standing() {
  return { isSaved: parlor.isSaved, hasWritten: hasWritten() };
}

/**
 * Does one piece of a long task, and lets the calls that came meanwhile go before the next.
 * @template T
 * @param {() => T} piece
 */
async function asPiece(piece) {
  await new Promise((resolve) => setTimeout(resolve));
  return withStore(piece);
}

/**
 * @param {File} file
 * @param {Label} label
 * @param {(progress: Uint32Array) => void} tell
 */
async function upload(file, label, tell) {
  /** @type {(start: number, length: number) => Uint8Array} */
  const bytes = (start, length) =>
    new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.slice(start, start + length)));
  const upload = await inTurn(() => new Upload(JSON.stringify(label), { bytes }));
  try {
    for (;;) {
      const response = await asPiece(() => parlor.uploadMore(upload));
      if (response) return response;
      tell(upload.progress());
    }
  } finally {
    upload.free();
  }
}

/** @param {(progress: Uint32Array) => void} tell */
async function exportAll(tell) {
  const writing = await withStore(() => parlor.beginExport());
  try {
    // A browser keeps blobs on its disk when they outgrow its memory.
    const pieces = [];
    for (
      let piece;
      (piece = await asPiece(() => parlor.exportMore(writing)));
      tell(writing.progress())
    ) {
      pieces.push(new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (piece)]));
    }
    await withStore(() => parlor.finishExport(writing));
    return new Blob(pieces);
  } finally {
    writing.free();
  }
}

/**
 * @param {Call} call
 * @param {(progress: Uint32Array) => void} tell
 */
function answer(call, tell) {
  if ("isHidden" in call) {
    isHidden = call.isHidden;
    return inTurn(() => isHidden && files.giveBack());
  }
  if ("hasFiles" in call) return inTurn(() => files.exist);
  if ("file" in call) return upload(call.file, call.label, tell);
  if ("exportAll" in call) return exportAll(tell);
  return withStore(() => {
    if ("job" in call)
      return (
        "isStopped" in call ||
        parlor.deliver(call.job, "result" in call ? call.result : failedJob(call.failure))
      );
    return parlor.handle(JSON.stringify(call.request));
  });
}

onmessage = ({ data: { id, call } }) =>
  answer(call, (progress) => postMessage({ id, progress })).then(
    (value) => postMessage({ id, value, ...standing() }),
    (error) =>
      postMessage({
        id,
        error:
          error instanceof WebAssembly.RuntimeError
            ? "Parlor has broken down. Reload the page to go on."
            : error.message,
      }),
  );
