// Asks the player for some text.

import { button, make } from "./dom.js";

/**
 * @param {string} question
 * @returns {Promise<string | null>} Null if the player thinks better of it.
 */
export function askFor(question) {
  const reply = make("textarea", { rows: 4, spellcheck: "false", autocapitalize: "off" });
  const [accept, cancel] = [button("OK", () => dialog.close("accepted"), { primary: true }), button("Cancel", () => dialog.close())];
  const dialog = make("dialog", { class: "panel", "aria-label": question }, make("label", {}, question, reply), make("div", { class: "row" }, accept, cancel));
  dialog.addEventListener("keydown", (event) => {
    event.stopPropagation();
    if (event.target !== reply || event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    accept.click();
  });
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => {
    dialog.remove();
    resolve(dialog.returnValue ? reply.value : null);
  }));
}
