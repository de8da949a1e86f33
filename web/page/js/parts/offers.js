// The buttons and keys for a screen's offers, which are the actions that its model lists.

import { button, isShortcut, make, setText } from "../dom.js";

/** @import { Action, Offer } from "#app" */
/** @import { Connection } from "../connection.js" */

/**
 * A row of buttons. A button stays the same element for as long as its key is on offer, so that it
 * keeps its place and the focus when its label changes.
 * @template Own The type of the screen's own actions.
 */
export class OfferButtons {
  element = make("div", { class: "offers" });
  /** @type {Map<string, Offer<Own>>} */
  #offerOfKey = new Map();
  /** @type {Map<string, HTMLElement>} */
  #buttonOfKey = new Map();

  /**
   * @param {Connection} connection
   * @param {AbortSignal} signal
   * @param {object} screen
   * @param {(action: Own) => string} screen.keyOf The key of each action.
   * @param {(action: Own) => Action} screen.wrap
   * @param {Record<string, string | undefined>} [screen.aliases] Maps each extra key to the key of
   *   the offer that it presses.
   * @param {() => boolean} [screen.entersMain] Whether Enter and Space press the main button now.
   * @param {HTMLElement[]} [screen.before] The page's own controls, to go before the offers.
   * @param {HTMLElement[]} [screen.after]
   */
  constructor(connection, signal, screen) {
    this.connection = connection;
    this.screen = screen;
    // The capture phase comes before the board's own listener, which would take Space as a tap.
    addEventListener("keydown", (event) => this.#takeKey(event), { signal, capture: true });
  }

  /** @param {Offer<Own>[]} offers */
  draw(offers) {
    const { keyOf, before = [], after = [] } = this.screen;
    this.#offerOfKey = new Map(offers.map((offer) => [keyOf(offer.action), offer]));
    const keys = [...this.#offerOfKey.keys()];
    if (keys.join() !== [...this.#buttonOfKey.keys()].join()) {
      const makeButton = (/** @type {string} */ key) => button("…", () => this.press(key), { key });
      this.#buttonOfKey = new Map(keys.map((key) => [key, makeButton(key)]));
      this.element.replaceChildren(...before, ...this.#buttonOfKey.values(), ...after);
    }
    for (const [key, { label, enabled, is_main }] of this.#offerOfKey) {
      const element = /** @type {HTMLElement} */ (this.#buttonOfKey.get(key));
      setText(/** @type {Node} */ (element.firstChild), label);
      element.ariaDisabled = String(!enabled);
      element.classList.toggle("primary", is_main);
    }
  }

  /**
   * Takes the offer that has this key once the earlier requests have been answered, since one of
   * them may be about to change the offer.
   * @param {string} key
   */
  press(key) {
    this.connection.act(() => {
      const offer = this.#offerOfKey.get(key);
      return offer?.enabled ? this.screen.wrap(offer.action) : undefined;
    });
  }

  /** @param {KeyboardEvent} event */
  #takeKey(event) {
    if (!isShortcut(event) || document.querySelector("dialog")) return;
    const key = this.#keyMeantBy(event.key);
    if (key === undefined || !this.#offerOfKey.has(key)) return;
    event.preventDefault();
    this.press(key);
  }

  /** @param {string} pressed */
  #keyMeantBy(pressed) {
    const { aliases = {}, entersMain, keyOf } = this.screen;
    if (![" ", "Enter"].includes(pressed)) return aliases[pressed] ?? pressed;
    const main = [...this.#offerOfKey.values()].find((offer) => offer.is_main);
    return main && entersMain?.() ? keyOf(main.action) : undefined;
  }
}
