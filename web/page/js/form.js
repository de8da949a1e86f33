// The forms for a game's options and for the settings. The application decides which fields a
// form has, and checks their values.

import { ask, openGameScreen } from "./api.js";
import { make, showError, setText } from "./dom.js";

/** @import { Field, ShownForm } from "#app" */
/** @typedef {[string, string][]} Edits The key and the new value of each change, in order. */

/**
 * @param {string} name The entry's name on the menu.
 * @param {ShownForm} first
 * @param {HTMLElement} heading
 */
export function gameForm(name, first, heading) {
  /** @type {Edits} */
  let edits = [];
  const start = make(
    "button",
    { class: "primary", "aria-label": `Play ${name}`, disabled: first.problem !== null },
    "Play",
  );
  const fields = formFields(name, first, async (all) => {
    edits = all;
    const form = await ask("form", { form: { name, edits } });
    start.disabled = form.problem !== null;
    return form;
  });

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    openGameScreen({ entry: { name, edits } });
  }

  return make(
    "form",
    { class: "game panel", "aria-label": name, novalidate: true, submit },
    heading,
    fields,
    start,
  );
}

/**
 * @param {string} name A prefix that keeps the fields' IDs apart from those of other forms.
 * @param {ShownForm} first
 * @param {(edits: Edits) => Promise<ShownForm>} change Gives the form after all the edits so far.
 */
export function formFields(name, first, change) {
  /** @type {Edits} */
  const edits = [];
  /** @type {Map<string, HTMLElement>} */
  const rows = new Map();
  const problem = make("p", { class: "problem", "aria-live": "polite" });
  const fields = make("div", { class: "fields", input }, problem);

  /** @param {ShownForm} form */
  function draw(form) {
    const shown = form.fields.map((field) => {
      const row = rows.get(field.key) ?? fieldRow(`${name}-${field.key}`, field);
      rows.set(field.key, row);
      fill(row, field);
      return row;
    });
    // A row that stays is never moved, because moving an element takes the focus from it.
    for (const row of rows.values()) if (!shown.includes(row)) row.remove();
    for (const [index, row] of shown.entries()) {
      if (!row.parentNode) fields.insertBefore(row, fields.children[index] ?? null);
    }
    setText(problem, form.problem ?? "");
  }

  /** @param {{ target: HTMLInputElement }} event */
  function input({ target }) {
    const count = edits.push([target.dataset.key ?? "", target.value]);
    // A reply is out of date if the player has made another edit in the meantime.
    change(edits).then((form) => count === edits.length && draw(form), showError);
  }

  draw(first);
  return fields;
}

/**
 * @param {string} id
 * @param {Field} field
 */
function fieldRow(id, { key, label, input }) {
  const shared = { name: id, "data-key": key };
  const meaning = make("small");
  if (input.type !== "choice") {
    const limits =
      input.type === "text"
        ? { maxlength: input.longest, placeholder: input.placeholder }
        : { min: input.min, max: input.max };
    const box = make("input", { ...shared, ...limits, id, type: input.type, autocomplete: "off" });
    return make("div", { class: "field" }, make("label", { for: id }, label), box, meaning);
  }
  const choices = input.choices.map((value) =>
    make("label", {}, make("input", { ...shared, type: "radio", value }), value),
  );
  const group = make(
    "div",
    { class: "choices", role: "radiogroup", "aria-labelledby": id },
    ...choices,
  );
  return make("div", { class: "field" }, make("span", { id }, label), group, meaning);
}

/**
 * @param {HTMLElement} row
 * @param {Field} field
 */
function fill(row, { value, meaning, input }) {
  for (const box of row.querySelectorAll("input")) {
    if (box.type === "radio") box.checked = box.value === value;
    else if (box !== document.activeElement) box.value = value;
    if (input.type === "number") box.max = String(input.max);
  }
  setText(/** @type {HTMLElement} */ (row.lastElementChild), meaning);
}
