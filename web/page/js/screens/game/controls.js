// The buttons of a game, and their keys. A button that cannot be used is disabled and not removed,
// so that no button changes place.

import { button, icon, make, setText } from "../../dom.js";

/** @import { GameModel, GameOffer, Kind, Offer } from "#app" */

/** @type {Record<string, string | undefined>} The key of each offer, by the offer's name. */
const KEYS = {
  new: "n",
  next: "n",
  again: "r",
  review: "v",
  levels: "g",
  play: "d",
  undo: "u",
  redo: "U",
  hint: "i",
  hint_back: "I",
  odds: "o",
  rewind: "z",
  ask: "a",
  pause: "p",
  resume: "p",
  back: "b",
};
const COPY_LINK_KEY = "c";
/** The offers that a small screen folds away under “More”. */
const MINOR_OFFERS = ["level", "again", "levels", "redo", "ask", "hint_back", "back"];

/**
 * The name of an offer's variant in Rust, or of its command's variant.
 * @param {GameOffer} offer
 */
function nameOf(offer) {
  const named = typeof offer === "string" ? offer : offer.command;
  return typeof named === "string" ? named : Object.keys(named)[0];
}

/**
 * @param {GameOffer} offer
 * @param {Kind} kind
 */
function keyOf(offer, kind) {
  const command = typeof offer === "string" ? null : offer.command;
  // A new game of Streamline is the same level again.
  if (command === "new" && kind === "streamline") return "r";
  if (command && typeof command === "object" && "level" in command) return `${command.level + 1}`;
  return KEYS[nameOf(offer)] ?? "";
}

export class ControlPanel {
  #flagSwitch = make(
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
  #handlers;
  /** @type {Map<string, Offer<GameOffer>>} */
  #offerOfKey = new Map();
  /** @type {Map<string, HTMLElement>} */
  #buttonOfKey = new Map();

  /**
   * @param {object} handlers
   * @param {(offer: GameOffer, event: Event) => void} handlers.takeOffer
   * @param {() => void} handlers.copyLink
   */
  constructor(handlers) {
    this.#handlers = handlers;
    this.#flagSwitch.addEventListener("click", () => {
      this.#flagSwitch.ariaPressed = String(!this.isFlagging);
    });
    this.#more.addEventListener("click", () => this.#showMore(this.#more.ariaExpanded !== "true"));
  }

  get isFlagging() {
    return this.#flagSwitch.ariaPressed === "true";
  }

  /**
   * Does what the button with this key does, and returns whether there is such a button.
   *
   * A disabled command is sent too, because a click that is still on its way may have enabled the
   * command. The game refuses the command if not.
   * @param {string} key
   * @param {Event} event
   */
  press(key, event) {
    if (key === COPY_LINK_KEY) {
      this.#handlers.copyLink();
      return true;
    }
    const offer = this.#offerOfKey.get(key);
    if (!offer) return false;
    const isCommand = typeof offer.action !== "string";
    if (offer.enabled || isCommand) this.#handlers.takeOffer(offer.action, event);
    return true;
  }

  /** @param {GameModel} model */
  draw({ offers, kind, controls }) {
    const drawnOffers = this.#offerOfKey;
    this.#offerOfKey = new Map(offers.map((offer) => [keyOf(offer.action, kind), offer]));
    if ([...this.#offerOfKey.keys()].join() !== [...drawnOffers.keys()].join())
      this.#makeButtons(controls === "open_and_flag");
    for (const [key, offer] of this.#offerOfKey) {
      const element = /** @type {HTMLElement} */ (this.#buttonOfKey.get(key));
      setText(/** @type {Node} */ (element.firstChild), offer.label);
      const isDisabled = String(!offer.enabled);
      if (element.ariaDisabled !== isDisabled) element.ariaDisabled = isDisabled;
      element.classList.toggle("primary", offer.enabled && offer.is_main);
    }
  }

  /** @param {boolean} hasFlags */
  #makeButtons(hasFlags) {
    /** @type {(label: string, key: string) => HTMLElement} */
    const keyButton = (label, key) => button(label, (event) => this.press(key, event), { key });
    this.#buttonOfKey.clear();
    this.#main.replaceChildren(...(hasFlags ? [this.#flagSwitch] : []));
    this.#minor.replaceChildren();
    for (const [key, { action, label }] of this.#offerOfKey) {
      const element = keyButton(label, key);
      this.#buttonOfKey.set(key, element);
      const group = MINOR_OFFERS.includes(nameOf(action)) ? this.#minor : this.#main;
      group.append(element);
    }
    this.#main.append(this.#more);
    this.#minor.append(keyButton("Copy link", COPY_LINK_KEY));
  }

  /** @param {boolean} isShown */
  #showMore(isShown) {
    this.#more.ariaExpanded = String(isShown);
  }
}
