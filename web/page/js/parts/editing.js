// What the analysis board and the level editor have in common.

import { button, isShortcut, make } from "../dom.js";
import { askForText } from "../question.js";

/** @import { BrushChoice, PasteControl } from "#app" */

/**
 * A button for each brush. The button of the selected brush is shown as pressed.
 * @template Brush
 */
export class BrushButtons {
  element = make("div", { class: "brushes", role: "group", "aria-label": "Brush" });

  /**
   * @param {BrushChoice<Brush>[]} choices Every model of a screen has the same brushes.
   * @param {AbortSignal} signal
   * @param {object} screen
   * @param {(brush: Brush) => string} screen.keyOf
   * @param {(brush: Brush) => void} screen.pick
   */
  constructor(choices, signal, { keyOf, pick }) {
    for (const { brush, label } of choices) {
      const element = button(label, () => pick(brush));
      // The buttons are too small to show their keys.
      element.ariaKeyShortcuts = keyOf(brush);
      listenToKey(keyOf(brush), () => pick(brush), signal);
      this.element.append(element);
    }
  }

  /** @param {BrushChoice<Brush>[]} choices */
  draw(choices) {
    choices.forEach(({ is_in_hand }, index) => {
      this.element.children[index].ariaPressed = String(is_in_hand);
    });
  }
}

/**
 * A button with a keyboard shortcut, for a control that is not among the model's offers.
 * @param {string} label
 * @param {string} key
 * @param {() => void} press
 * @param {AbortSignal} signal
 */
export function buttonWithKey(label, key, press, signal) {
  listenToKey(key, press, signal);
  return button(label, press, { key });
}

/**
 * @param {PasteControl} control
 * @param {(text: string) => void} paste
 * @param {AbortSignal} signal
 */
export function pasteButton({ label, question }, paste, signal) {
  const ask = async () => {
    const text = await askForText(question);
    if (text !== null) paste(text);
  };
  return buttonWithKey(label, "v", ask, signal);
}

/** @param {string} help */
export function helpNote(help) {
  return make("section", { class: "block" }, make("p", { class: "faint" }, help));
}

/**
 * @param {string} key
 * @param {() => void} press
 * @param {AbortSignal} signal
 */
function listenToKey(key, press, signal) {
  const takeKey = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== key || !isShortcut(event) || document.querySelector("dialog")) return;
    // Otherwise the key would be typed into a dialog that it opens.
    event.preventDefault();
    press();
  };
  addEventListener("keydown", takeKey, { signal });
}
