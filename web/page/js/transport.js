// The way to the application: here, the server of `parlor web`. Its routes are relative, so the
// token in the address goes with each. The site has another file in this one's place.

/** @import { JobId, Label, Request, Response } from "#app" */
/** @import { Keeping, Progress } from "#page" */

/**
 * @param {string} route
 * @param {string | Blob} [body]
 * @param {boolean} [keepalive] Whether it must outlive a page that is closing.
 */
async function post(route, body, keepalive = false) {
  const response = await fetch(`internal/${route}`, { method: "POST", body, keepalive }).catch(
    () => {
      throw new Error(
        "Parlor has stopped. Your moves so far are saved: run “parlor web” again to go on.",
      );
    },
  );
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** @param {globalThis.Response} response */
const json = (response) => response.json();

/** @type {(request: Request) => Promise<Response>} */
export const send = (request) =>
  post(
    "request",
    JSON.stringify(request),
    document.hidden || (typeof request === "object" && "leave" in request),
  ).then(json);

/** @type {(file: File, label: Label, progress: Progress) => Promise<Response>} */
export const sendFile = (file, label) =>
  post(
    `file?${new URLSearchParams(Object.entries(label).map(([key, value]) => [key, String(value)]))}`,
    file,
  ).then(json);

/** @type {(progress: Progress) => Promise<Blob>} */
export const exportAll = () => post("export").then((response) => response.blob());

/**
 * What to send somebody, for what follows the `#`. The rest of this page's address opens nothing on
 * another machine, and holds the token that guards the player's games.
 * @type {(address: string) => string}
 */
export const linkTo = (address) => `#${address}`;

/** @type {(job: JobId) => Promise<void>} Resolves when the job has ended, or a good while has passed. */
export const waitForJob = (job) => post(`wait/${job}`).then(json);

/** @type {() => Promise<Keeping>} */
export const keeping = async () => ({
  isLost: false,
  text: "Your games are stored on this machine, and shared with Parlor in the terminal.",
});
