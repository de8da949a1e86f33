// Helpers that build elements and show notices. A string only ever becomes a text node, so a
// player's name cannot inject markup.

/** @import { Figure } from "#app" */

/**
 * Creates an element. Attributes that are false or undefined, and null children, are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined | ((event: any) => void)>} [attributes]
 *   An attribute whose value is a function becomes a listener for the event of that name.
 * @param {(Node | string | null)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.filter((child) => child !== null));
  return element;
}

/**
 * Creates an SVG element.
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {string} name One of the symbols in index.html. */
export function icon(name) {
  return makeSvg("svg", { "aria-hidden": "true" }, makeSvg("use", { href: `#${name}` }));
}

/**
 * @param {string} label
 * @param {(event: Event) => void} click
 * @param {{ key?: string, primary?: boolean }} [look]
 */
export function button(label, click, { key, primary } = {}) {
  const shortcut = key ? make("kbd", { "aria-hidden": "true" }, key) : null;
  return make(
    "button",
    { type: "button", class: primary && "primary", "aria-keyshortcuts": key, click },
    label,
    shortcut,
  );
}

/**
 * @param {string} label
 * @param {(files: File[]) => void} take
 */
export function filePicker(label, take) {
  const picker = make("input", { type: "file", multiple: true, class: "unseen" });
  picker.addEventListener("change", () => {
    if (picker.files?.length) take([...picker.files]);
    // Without this reset, choosing the same file again would fire no event.
    picker.value = "";
  });
  return make("label", { class: "button" }, label, picker);
}

/**
 * @param {Blob} file
 * @param {string} name
 */
export function download(file, name) {
  const href = URL.createObjectURL(file);
  make("a", { href, download: name }).click();
  // The browser does not say when it has read the file, so the URL is kept for a generous time.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Figure} figure */
export function figure({ label, value }) {
  return make("div", {}, make("dt", {}, label), make("dd", {}, value));
}

/** @param {number} millis */
export function clockText(millis) {
  const seconds = Math.floor(millis / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * Changes text only if it differs, so that a screen reader does not say it again.
 * @param {Node} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Shows a notice until the player dismisses it. A brief notice also goes after a few seconds.
 * @param {string} text
 * @param {{ isGood?: boolean, isBrief?: boolean, action?: HTMLElement }} [options]
 *   The action is an extra button or link, and a click on the action also dismisses the notice.
 */
export function notify(text, { isGood, isBrief, action } = {}) {
  const notices = document.getElementById("notices");
  if (!notices || [...notices.children].some((notice) => notice.firstChild?.textContent === text))
    return;
  const notice = make(
    "div",
    { class: `notice panel${isGood ? " good" : ""}` },
    make("p", {}, text),
    action ?? null,
    button("Dismiss", () => notice.remove()),
  );
  action?.addEventListener("click", () => notice.remove());
  notices.append(notice);
  if (isBrief) setTimeout(() => notice.remove(), 4000);
}

/**
 * Shows the progress of a long task. The notice appears after a delay, so a quick task shows none.
 * @param {string} text
 */
export function showProgress(text) {
  // Without aria-live="off", a screen reader would read out every step.
  const words = make("p", { "aria-live": "off" }, text);
  const notice = make("div", { class: "notice panel good" }, words);
  const timer = setTimeout(() => document.getElementById("notices")?.append(notice), 500);
  return {
    say: (/** @type {string} */ text) => setText(words, text),
    end() {
      clearTimeout(timer);
      notice.remove();
    },
  };
}

/** @param {unknown} error */
export function showError(error) {
  notify(error instanceof Error ? error.message : String(error));
}

/**
 * Whether the page may use a key press as a shortcut. Keys with Ctrl, Alt or Meta belong to the
 * browser, a key that has been handled already is no shortcut, and Space and Enter belong to the
 * control that has the focus.
 * @param {KeyboardEvent} event
 */
export function isShortcut(event) {
  const onControl =
    event.target instanceof Element && event.target.matches("button, a, summary, input");
  return !(
    event.defaultPrevented ||
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    (onControl && [" ", "Enter"].includes(event.key))
  );
}
