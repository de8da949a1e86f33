// The server's routes. They are relative, so the token in the address goes with each.

import { report } from "./dom.js";

/**
 * @param {string} route
 * @param {object | Blob} [body]
 * @returns {Promise<any>}
 */
export async function ask(route, body = {}) {
  const isFile = body instanceof Blob;
  const response = await fetch(`internal/${route}`, {
    method: "POST",
    headers: { "content-type": isFile ? "application/octet-stream" : "application/json" },
    body: isFile ? body : JSON.stringify(body),
    // A pause is sent as the page closes.
    keepalive: route === "play" && document.hidden,
  }).catch(() => {
    throw new Error("Parlor has stopped. Your moves so far are saved: run “parlor web” again to go on.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/**
 * Opens a game, in place of the one that this tab had.
 * @param {object} game
 * @returns {Promise<string>} Its address.
 */
export async function openTable(game) {
  const leaving = JSON.parse(sessionStorage.getItem("table") ?? "null");
  const table = await ask("open", { game, leaving });
  sessionStorage.setItem("table", String(table));
  return `#/play/${table}`;
}

/** @param {object} game */
export function play(game) {
  openTable(game).then((address) => location.assign(address), report);
}

/** @param {{ table: number } | { game: number } | File} source */
export function review(source) {
  if (source instanceof File && source.size > 16 << 20) return report(`${source.name}: a file is at most 16 MiB.`);
  const route = source instanceof File ? `replay?name=${encodeURIComponent(source.name)}` : "review";
  ask(route, source).then((id) => location.assign(`#/review/${id}`), report);
}
