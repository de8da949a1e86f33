// Sends requests to the application, and moves the page from one screen to another.

import { notify, showError } from "./dom.js";
import { applySettings } from "./settings.js";
import { send } from "./transport.js";

/** @import { GameRequest, OpenId, Reply, Request, Response } from "#app" */

/**
 * The value that a reply of this type carries.
 * @template {Reply["type"]} Type
 * @typedef {Extract<Reply, { type: Type, value: unknown }>["value"]} Value
 */

/**
 * Applies the settings and shows the warnings that come with every response, and returns the
 * reply. An error reply is thrown.
 * @param {Response} response
 */
export function takeReply({ reply, warnings, settings }) {
  applySettings(settings);
  warnings.forEach((warning) => notify(warning));
  if (reply.type === "error") throw new Error(reply.value);
  return reply;
}

/**
 * Sends a request, and returns the reply, whatever its type.
 * @param {Request} request
 */
export async function tell(request) {
  return takeReply(await send(request));
}

/**
 * Sends a request, and returns the value of the reply.
 * @template {Reply["type"]} Type
 * @param {Type} type The type of reply that the request should get.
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
export function goWithState(address, state) {
  history.pushState(state, "", address);
  reopenScreen();
}

/** Opens the screen at the current address again, with fresh data. */
export function reopenScreen() {
  dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * Goes to an address. If the page is already there, the screen is reopened explicitly, because not
 * every browser reports a navigation to the same address.
 * @param {string} address
 */
export function visit(address) {
  if (location.hash === address) reopenScreen();
  else location.assign(address);
}

/** @param {GameRequest} request */
export function openGameScreen(request) {
  goWithState("#/game", { request });
}

/** @param {OpenId} game */
export function openReview(game) {
  tell({ review: game }).then((reply) => {
    if (reply.type === "opened") goWithState("#/review", { open: reply.value });
    if (reply.type === "text") location.assign(`#/${reply.value}`);
  }, showError);
}
