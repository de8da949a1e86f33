// Sends requests to the application, and moves the page from one screen to another.

import { notify } from "./notices.js";
import { applySettings } from "./settings.js";
import { addEntry, canGoBack } from "./tab-history.js";
import { send } from "./transport.js";

/** @import { Request, Response, Shown } from "#app" */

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
 * Sends a request, and returns the reply.
 * @param {Request} request
 */
export async function tell(request) {
  return takeReply(await send(request));
}

/**
 * Goes to a screen that the application has just opened.
 * @param {Shown} shown
 */
export function goToShown(shown) {
  addEntry(shown.status);
  dispatchEvent(new CustomEvent("screenopened", { detail: shown }));
}

/** Shows the screen at the current address again, with what has changed in the store. */
export function reopenScreen() {
  dispatchEvent(new PopStateEvent("popstate"));
}

/**
 * Goes to an address. If the page is already there, the screen is reopened explicitly, because not
 * every browser reports a navigation to the same address.
 * @param {string} address What follows the "#".
 */
export function visit(address) {
  if (location.hash === `#${address}`) reopenScreen();
  else location.assign(`#${address}`);
}

/**
 * Goes back to the previous screen, or to `address` if the player came straight to this screen.
 * @param {string} address
 */
export function goBack(address) {
  if (canGoBack()) history.back();
  else visit(address);
}
