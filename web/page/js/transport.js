// The way to the application: here, the server of `parlor web`. Its routes are relative, so the
// token in the address goes with each.

/** @import { JobId, Request, Response } from "#app" */

/**
 * @param {string} route
 * @param {string | Blob} [body]
 */
async function post(route, body) {
  // A game is left as the page closes, and that request must outlive it.
  const keepalive = typeof body === "string" && document.hidden;
  const response = await fetch(`internal/${route}`, { method: "POST", body, keepalive }).catch(() => {
    throw new Error("Parlor has stopped. Your moves so far are saved: run “parlor web” again to go on.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** @type {(request: Request) => Promise<Response>} */
export const send = (request) => post("request", JSON.stringify(request));

/** @type {(file: File) => Promise<Response>} */
export const sendFile = (file) => post(`file?name=${encodeURIComponent(file.name)}`, file);

/** @type {(job: JobId) => Promise<void>} Resolves when the job has ended, or a good while has passed. */
export const waitFor = (job) => post(`wait/${job}`);
