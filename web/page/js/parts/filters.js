// The controls that filter the past games and the charts. A control that has the focus is left as the player set
// it, because a model that arrives may not know of their latest change yet.

import { make } from "../dom.js";
import { localDay } from "./dates.js";
import { region } from "./region.js";

/** @import { Day, LocalDay } from "#app" */

/** The application knows no day outside this range. */
const DAY_RANGE = { min: "1970-01-01", max: "9999-12-31" };

/** @template Action */
export class MenuFilter {
  #select = make("select");
  #options = region(this.#select, (/** @type {{ label: string }[]} */ choices) =>
    choices.map(({ label }) => make("option", {}, label)),
  );
  /** @type {{ label: string, action: Action }[]} */
  #choices = [];
  #chosen = 0;

  /**
   * @param {string} label
   * @param {(action: Action) => void} act
   */
  constructor(label, act) {
    this.element = labelled(label, this.#select);
    this.#select.addEventListener("change", () =>
      act(this.#choices[this.#select.selectedIndex].action),
    );
  }

  /** @param {{ choices: { label: string, action: Action }[], chosen: number }} menu */
  draw({ choices, chosen }) {
    const firstOption = this.#select.firstChild;
    this.#choices = choices;
    this.#chosen = chosen;
    this.#options.draw(choices);
    const hasNewOptions = this.#select.firstChild !== firstOption;
    if (hasNewOptions || document.activeElement !== this.#select)
      this.#select.selectedIndex = chosen;
  }

  /** The action of the choice after the one in force. The first choice follows the last. */
  nextAction() {
    return this.#choices[(this.#chosen + 1) % this.#choices.length].action;
  }
}

export class DayFilter {
  #input = make("input", { type: "date", ...DAY_RANGE });

  /**
   * @param {string} label
   * @param {"start" | "end"} edge The edge of the day at which the filter cuts.
   * @param {(day: LocalDay | null) => void} choose
   */
  constructor(label, edge, choose) {
    this.element = labelled(label, this.#input);
    this.#input.addEventListener("change", () => {
      // A year that is being typed passes through 0002 and 0020, which are out of range.
      const { value, validity } = this.#input;
      if (value === "") choose(null);
      else if (validity.valid) choose(localDay(value, edge));
    });
  }

  /** @param {Day | null} day */
  draw(day) {
    if (document.activeElement !== this.#input) this.#input.value = day ?? "";
  }

  focus() {
    this.#input.focus();
  }
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
function labelled(label, control) {
  return make("label", { class: "filter" }, make("span", { class: "faint" }, label), control);
}
