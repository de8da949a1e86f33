// Asks the application, and goes to the games and reviews that it opens.

import { notify, report } from "./dom.js";
import { send, sendFile } from "./transport.js";

/** @import { GameRequest, Reply, Request, Response, ReviewRequest } from "#app" */

/**
 * @template {Reply["type"]} Type
 * @typedef {Extract<Reply, { type: Type, value: unknown }>["value"]} Value
 */

/** @param {Response} response */
function unwrap({ reply, warnings }) {
  warnings.forEach(notify);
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
 * @param {Request | File} request
 * @returns {Promise<Value<Type>>}
 */
export async function ask(type, request) {
  const reply = unwrap(await (request instanceof File ? sendFile(request) : send(request)));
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

/** @param {ReviewRequest | File} source */
export function review(source) {
  if (source instanceof File && source.size > 16 << 20) return report(`${source.name}: a file is at most 16 MiB.`);
  ask("opened", source instanceof File ? source : { review: source }).then((open) => go("#/review", { open }), report);
}
