// Asks the player for some text, or for a yes or a no.

import { button, make } from "./dom.js";

/**
 * @param {string} question
 * @returns {Promise<string | null>} The player's text, or null if the player cancels.
 */
export async function askForText(question) {
  const reply = make("textarea", { rows: 4, spellcheck: "false", autocapitalize: "off" });
  const [accept, cancel] = [
    button("OK", () => dialog.close("accepted"), { primary: true }),
    button("Cancel", () => dialog.close()),
  ];
  const dialog = make(
    "dialog",
    { class: "panel", "aria-label": question },
    make("label", {}, question, reply),
    make("div", { class: "row" }, accept, cancel),
  );
  dialog.addEventListener("keydown", (event) => {
    event.stopPropagation();
    if (event.target !== reply || event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    accept.click();
  });
  return (await show(dialog)) ? reply.value : null;
}

/**
 * Asks the player to confirm an action that loses something. The safe answer has the focus.
 * @param {string} question
 * @param {string} agreement The label of the button that goes ahead.
 * @returns {Promise<boolean>}
 */
export function confirmLoss(question, agreement) {
  const answers = [
    button("Keep it", () => dialog.close(), { primary: true }),
    button(agreement, () => dialog.close("agreed")),
  ];
  const dialog = make(
    "dialog",
    { class: "panel", "aria-label": question },
    make("p", {}, question),
    make("div", { class: "row" }, ...answers),
  );
  return show(dialog);
}

/**
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<boolean>} Whether the player accepted, which closes the dialog with a value.
 */
function show(dialog) {
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue !== "");
    }),
  );
}
