// The way to the application: here, a worker in this tab. On the site it takes the place of the page's own file.

import { Jobs } from "./jobs.js";

/** @import { JobId, Label, Request, Response } from "#app" */
/** @import { Keeping, Progress } from "#page" */
/** @import { Call, Ending } from "#worker" */

/** Loads the page anew in a version that is waiting, if this is the only tab. Nothing has started yet, so no game is interrupted. */
async function update() {
  const waiting =
    navigator.serviceWorker.controller &&
    (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting) return;
  const { port1, port2 } = new MessageChannel();
  const isNewer = new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, 5000, false);
  });
  waiting.postMessage("update", [port2]);
  if (await isNewer) await new Promise(() => location.reload());
}

await update().catch(() => {});

const worker = new Worker(new URL("app-worker.js", import.meta.url), { type: "module" });
/** @type {Map<number, { resolve: (value: any) => void, reject: (error: Error) => void, progress?: Progress }>} */
const calls = new Map();
let callCount = 0;
/** @type {Jobs} */
let jobs;
/** @type {Set<JobId>} */
const endedJobs = new Set();
const jobEvents = new EventTarget();
let isSaved = true;
let hasAskedToKeep = false;
/** @type {Error | null} */
let fault = null;

worker.addEventListener("message", ({ data }) => {
  if (data.module) jobs = new Jobs(data.module, endJob);
  if (data.start) jobs.start(data.start, data.job);
  if (data.stop) jobs.stop(data.stop);
  isSaved = data.isSaved ?? isSaved;
  if (data.hasWritten && !hasAskedToKeep) {
    hasAskedToKeep = true;
    // A refusal is told in the words of `keeping`.
    navigator.storage?.persist?.().catch(() => {});
  }
  if (data.progress) return calls.get(data.id)?.progress?.(data.progress[0], data.progress[1]);
  if (data.error) calls.get(data.id)?.reject(new Error(data.error));
  else calls.get(data.id)?.resolve(data.value);
  calls.delete(data.id);
});
worker.onerror = () => {
  const error = (fault = new Error(
    "Parlor could not be loaded. Check the connection, and reload the page.",
  ));
  calls.forEach(({ reject }) => reject(error));
};

/**
 * @param {Call} call
 * @param {Progress} [progress]
 * @returns {Promise<any>}
 */
function callWorker(call, progress) {
  return new Promise((resolve, reject) => {
    if (fault) return reject(fault);
    calls.set(++callCount, { resolve, reject, progress });
    worker.postMessage({ id: callCount, call });
  });
}

/**
 * @param {JobId} job
 * @param {Ending} ending
 */
function endJob(job, ending) {
  callWorker({ job, ...ending }).finally(() => {
    endedJobs.add(job);
    jobEvents.dispatchEvent(new Event(String(job)));
  });
}

/** @type {(request: Request) => Promise<Response>} */
export const send = (request) => callWorker({ request }).then(JSON.parse);

/** @type {(file: File, label: Label, progress: Progress) => Promise<Response>} */
export const sendFile = (file, label, progress) =>
  callWorker({ file, label }, progress).then(JSON.parse);

/** @type {(progress: Progress) => Promise<Blob>} */
export const exportAll = (progress) => callWorker({ exportAll: true }, progress);

/** @type {(address: string) => string} What to send somebody, for what follows the `#`. */
export const linkTo = (address) => `${location.origin}${location.pathname}#${address}`;

/** @type {(job: JobId) => Promise<void>} */
export const waitForJob = (job) =>
  new Promise((resolve) =>
    endedJobs.has(job)
      ? resolve()
      : jobEvents.addEventListener(String(job), () => resolve(), { once: true }),
  );

/** @returns {Promise<Keeping>} */
export async function keeping() {
  if (!(await callWorker({ hasFiles: true }))) {
    return {
      isLost: true,
      text: "This window cannot store games, so they last only until it is closed or reloaded. To keep them, export them from Settings.",
    };
  }
  const safari = safariPlace();
  if (safari === "tab") {
    return {
      isLost: false,
      safari,
      text: "Your games are stored in this browser alone. It clears them after a week without a visit, unless Parlor is installed.",
    };
  }
  const text = (await navigator.storage.persisted())
    ? "Your games are stored in this browser alone, and it has agreed to keep them."
    : "Your games are stored in this browser alone. It may clear them, and a private window always does, so export them from Settings now and then.";
  return { isLost: false, safari, text };
}

/** No feature tells of Safari's rule, so this goes by name. Every browser on an iPhone or an iPad has that rule. */
function safariPlace() {
  const agent = navigator.userAgent;
  const isWebKit =
    /iPhone|iPad|iPod/.test(agent) ||
    (/Macintosh.*AppleWebKit/.test(agent) && !/Chrom/.test(agent));
  const isInstalled =
    ("standalone" in navigator && navigator.standalone) ||
    matchMedia("(display-mode: standalone)").matches;
  if (!isWebKit) return undefined;
  return isInstalled ? "installed" : "tab";
}

/** Makes the site an app that works offline. */
async function install() {
  document.head.append(
    Object.assign(document.createElement("link"), {
      rel: "manifest",
      href: "manifest.webmanifest",
    }),
  );
  document.head.append(
    Object.assign(document.createElement("link"), {
      rel: "apple-touch-icon",
      href: "icon-192.png",
    }),
  );
  // Only now, so that storing the files does not compete with loading them.
  await callWorker({ hasFiles: true });
  await navigator.serviceWorker.register("service-worker.js");
}

const tellVisibility = () => callWorker({ isHidden: document.hidden }).catch(() => {});
document.addEventListener("visibilitychange", tellVisibility);
tellVisibility();
addEventListener("beforeunload", (event) => isSaved || event.preventDefault());
// Without it the site still plays, though only online.
install().catch(() => {});
