// Asks the application, and goes to the games and reviews that it opens.

import { notify, report } from "./dom.js";
import { adopt } from "./settings.js";
import { send, sendFile } from "./transport.js";

/** @import { GameRequest, OpenId, Reply, Request, Response } from "#app" */

/**
 * @template {Reply["type"]} Type
 * @typedef {Extract<Reply, { type: Type, value: unknown }>["value"]} Value
 */

/** @param {Response} response */
function unwrap({ reply, warnings, settings }) {
  adopt(settings);
  warnings.forEach((warning) => notify(warning));
  if (reply.type === "error") throw new Error(reply.value);
  return reply;
}

/** @param {Request} request */
export async function tell(request) {
  return unwrap(await send(request));
}

/**
 * @template {Reply["type"]} Type
 * @param {Type} type The kind of reply that the request gets.
 * @param {Request} request
 * @returns {Promise<Value<Type>>}
 */
export async function ask(type, request) {
  const reply = await tell(request);
  if (reply.type !== type || !("value" in reply)) throw new Error(`Expected ${type}, and got ${reply.type}.`);
  return /** @type {Value<Type>} */ (reply.value);
}

/**
 * Goes to a screen. The state stays with this tab through a reload, and is no part of the address.
 * @param {string} address
 * @param {object} state
 */
function go(address, state) {
  history.pushState(state, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** @param {GameRequest} request */
export function play(request) {
  go("#/game", { request });
}

/** @param {OpenId} game */
export function review(game) {
  tell({ review: game }).then((reply) => {
    if (reply.type === "opened") go("#/review", { open: reply.value });
    if (reply.type === "text") location.assign(`#/${reply.value}`);
  }, report);
}

/**
 * Imports exports. A single replay is reviewed, and several join the player's games.
 * @param {File[]} files
 * @param {boolean} [keeps] Whether even one replay joins them.
 */
export async function bring(files, keeps = files.length > 1) {
  for (const file of files) {
    try {
      if (file.size > 256 << 20) throw new Error(`${file.name}: a replay is at most 16 MiB, and an export 256 MiB.`);
      const reply = unwrap(await sendFile(file, keeps));
      if (reply.type === "opened") return go("#/review", { open: reply.value });
      if (reply.type === "text" && files.length === 1) notify(reply.value, { isGood: true });
    } catch (error) {
      report(error);
      if (files.length === 1) return;
    }
  }
  if (files.length > 1) notify(`Read ${files.length} files. Their games are under Progress, once each.`, { isGood: true });
  dispatchEvent(new PopStateEvent("popstate"));
}
