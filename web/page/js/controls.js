// The buttons of a game. A button that cannot be used is disabled and not removed, so that no
// button changes place.

import { button, icon, make, setText } from "./dom.js";

/** @import { Action, View } from "#app" */

export class ControlPanel {
  flagMode = make(
    "button",
    { type: "button", class: "touch-only", "aria-pressed": "false", "aria-label": "Flag mode" },
    icon("flag"),
  );
  #main = make("div", { class: "main-controls" });
  #minor = make("div", {
    class: "minor-controls",
    id: "minor-controls",
    click: () => this.#showMore(false),
  });
  #more = make(
    "button",
    { type: "button", class: "more", "aria-controls": "minor-controls", "aria-expanded": "false" },
    "More",
  );
  // A click leaves the focus on the board, where Space and the arrows work.
  element = make(
    "div",
    { class: "controls", mousedown: (event) => event.preventDefault() },
    this.#main,
    this.#minor,
  );
  /** @type {View["offers"]} */
  #offers = [];
  /** @type {HTMLElement[]} The button for each offer, in the same order. */
  #buttons = [];

  /**
   * @param {(action: Action, event: Event) => void} act
   * @param {HTMLElement} extra A button that the page adds to those that the application offers.
   */
  constructor(act, extra) {
    this.act = act;
    this.extra = extra;
    this.flagMode.addEventListener(
      "click",
      () => (this.flagMode.ariaPressed = String(!this.isFlagging)),
    );
    this.#more.addEventListener("click", () => this.#showMore(this.#more.ariaExpanded !== "true"));
  }

  get isFlagging() {
    return this.flagMode.ariaPressed === "true";
  }

  /**
   * Carries out the offer with this key, and returns whether there is such an offer.
   *
   * A disabled command is sent too, because a click that is still on its way may have enabled the
   * command. The game refuses the command if not.
   * @param {string} key
   * @param {Event} event
   */
  press(key, event) {
    const offer = this.#offers.find((offer) => offer.key === key);
    if (offer && (offer.enabled || typeof offer.action !== "string")) this.act(offer.action, event);
    return offer !== undefined;
  }

  /** @param {View} view */
  draw({ offers, controls, ending, board }) {
    if (offers.map(({ key }) => key).join() !== this.#offers.map(({ key }) => key).join()) {
      this.#buttons = offers.map(({ key, label }) =>
        button(label, (event) => this.press(key, event), { key }),
      );
      const group = (/** @type {boolean} */ minor) =>
        this.#buttons.filter((_, index) => offers[index].minor === minor);
      this.#main.replaceChildren(
        ...(controls === "open_and_flag" ? [this.flagMode] : []),
        ...group(false),
        this.#more,
      );
      this.#minor.replaceChildren(...group(true), this.extra);
    }
    this.#offers = offers;
    offers.forEach(({ key, label, enabled }, index) => {
      const button = this.#buttons[index];
      setText(/** @type {Node} */ (button.firstChild), label);
      if (button.ariaDisabled !== String(!enabled)) button.ariaDisabled = String(!enabled);
      button.classList.toggle("primary", enabled && (key === "n" ? ending !== null : board.hidden));
    });
  }

  /** @param {boolean} shown */
  #showMore(shown) {
    this.#more.ariaExpanded = String(shown);
  }
}
