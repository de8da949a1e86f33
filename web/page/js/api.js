// Asks the application, and goes to the games and reviews that it opens.

import { notify, report } from "./dom.js";
import { adopt } from "./settings.js";
import { send } from "./transport.js";

/** @import { GameRequest, OpenId, Reply, Request, Response } from "#app" */

/**
 * @template {Reply["type"]} Type
 * @typedef {Extract<Reply, { type: Type, value: unknown }>["value"]} Value
 */

/** @param {Response} response */
export function unwrap({ reply, warnings, settings }) {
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
  if (reply.type !== type || !("value" in reply))
    throw new Error(`Expected ${type}, and got ${reply.type}.`);
  return /** @type {Value<Type>} */ (reply.value);
}

/**
 * Goes to a screen. The state stays with this tab through a reload, and is no part of the address.
 * @param {string} address
 * @param {object} state
 */
export function go(address, state) {
  history.pushState(state, "", address);
  showAfresh();
}

/** Opens the screen at the page's present address afresh. */
export function showAfresh() {
  dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * Opens an address, or opens it afresh if the page is there already, which not every browser does.
 * @param {string} address
 */
export function visit(address) {
  if (location.hash === address) showAfresh();
  else location.assign(address);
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
