// Hands the player a link, to send to somebody else.

import { ask } from "./api.js";
import { notify } from "./dom.js";

/** @import { OpenId } from "#app" */

/**
 * Copies the link that opens a game's board.
 * @param {OpenId} game
 * @param {string | null} [line] Goes before the link.
 */
export async function copyLink(game, line) {
  const link = new URL(`#${await ask("text", { link: game })}`, location.href).href;
  await copy(line ? `${line}\n${link}` : link);
}

/** @param {string} text */
export async function copy(text) {
  const isCopied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
  notify(`${isCopied ? "Copied" : "Copy this"}: ${text}`, { isGood: true, isBrief: isCopied });
}
