// Copies a link for the player to share. The link is also shown, in case the clipboard is blocked.

import { notify } from "./dom.js";
import { linkTo } from "./transport.js";

/**
 * @param {string} address What follows the `#`.
 * @param {string | null} [line] A line of text to put before the link.
 */
export async function copyAddress(address, line) {
  const link = linkTo(address);
  const text = line ? `${line}\n${link}` : link;
  const use = link.startsWith("#") ? " for “Play a shared board” in any Parlor" : "";
  const isCopied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  notify(`${isCopied ? "Copied" : "Copy this"}${use}: ${text}`, {
    isGood: true,
    isBrief: isCopied,
  });
}
