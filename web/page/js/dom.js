// Building the page. Strings only ever become text nodes, so nobody's name can become markup.

/** @import { Figure } from "#app" */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | undefined | ((event: any) => void)>} [attributes]
 *   A function listens for the event of that name.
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
 * As `make`, for a part of a drawing.
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function draw(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {string} name One of the symbols in index.html. */
export function icon(name) {
  return draw("svg", { "aria-hidden": "true" }, draw("use", { href: `#${name}` }));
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
    // Or else the same file could not be chosen twice.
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
  // The browser does not say when it has read the file.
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
 * Shows a notice until it is dismissed, or if it is brief, for a few seconds.
 * @param {string} text
 * @param {{ isGood?: boolean, isBrief?: boolean, action?: HTMLElement }} [manner] Its action dismisses it too.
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
 * Shows how a long task is getting on. One that ends within a moment shows nothing.
 * @param {string} text
 */
export function showWork(text) {
  // A screen reader would read out every step.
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
export function report(error) {
  notify(error instanceof Error ? error.message : String(error));
}

/**
 * Whether a key press is the page's to take, and not the browser's or a control's.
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
