// The way to the application: here, the server of `parlor web`. Its routes are relative, so the
// token in the address goes with each. The site has another file in this one's place.

/** @import { JobId, Request, Response } from "#app" */
/** @import { Keeping } from "#page" */

/**
 * @param {string} route
 * @param {string | Blob} [body]
 * @param {boolean} [keepalive] Whether it must outlive a page that is closing.
 */
async function post(route, body, keepalive = false) {
  const response = await fetch(`internal/${route}`, { method: "POST", body, keepalive }).catch(() => {
    throw new Error("Parlor has stopped. Your moves so far are saved: run “parlor web” again to go on.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** @param {globalThis.Response} response */
const json = (response) => response.json();

/** @type {(request: Request) => Promise<Response>} */
export const send = (request) => post("request", JSON.stringify(request), document.hidden || (typeof request === "object" && "leave" in request)).then(json);

/** @type {(file: File, keeps: boolean) => Promise<Response>} */
export const sendFile = (file, keeps) => post(`file?name=${encodeURIComponent(file.name)}${keeps ? `&keep_as_of=${file.lastModified}` : ""}`, file).then(json);

/** @type {() => Promise<Blob>} */
export const exportAll = () => post("export").then((response) => response.blob());

/** @type {(job: JobId) => Promise<void>} Resolves when the job has ended, or a good while has passed. */
export const waitFor = (job) => post(`wait/${job}`).then(json);

/** @type {(isWorthAsking?: boolean) => Promise<Keeping>} */
export const keeping = async () => ({ isLost: false, text: "Your games are stored on this machine, and shared with Parlor in the terminal." });
