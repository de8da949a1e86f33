// Lets the notes of a screen be pulled up over the board, on a phone. Elsewhere the handle is hidden.

import { make } from "../dom.js";

/** A drag of the handle must be this long, or it counts as a tap. */
const DRAG_PX = 16;

export class Sheet {
  #pulledFrom = { y: 0, height: 0 };
  #wasDragged = false;

  /** @param {string} label What pulling the sheet up will show. */
  constructor(label) {
    const look = { type: "button", class: "handle", "aria-expanded": "false" };
    const handle = make("button", look, label);
    this.handle = handle;
    handle.addEventListener("pointerdown", (event) => {
      handle.setPointerCapture(event.pointerId);
      this.#pulledFrom = { y: event.clientY, height: this.#element.offsetHeight };
      this.#wasDragged = false;
    });
    handle.addEventListener("pointermove", (event) => {
      const rise = this.#pulledFrom.y - event.clientY;
      if (!handle.hasPointerCapture(event.pointerId)) return;
      this.#wasDragged ||= Math.abs(rise) >= DRAG_PX;
      if (!this.#wasDragged) return;
      this.#element.classList.add("raised");
      this.#element.style.height = `${this.#pulledFrom.height + rise}px`;
    });
    handle.addEventListener("lostpointercapture", () => {
      if (this.#wasDragged) this.setRaised(this.#element.offsetHeight > this.#pulledFrom.height);
    });
    // If the browser saw a flick, it would spend the next tap on stopping a scroll that never began.
    handle.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    handle.addEventListener("click", (event) => {
      const isEndOfDrag = this.#wasDragged && event.detail > 0;
      if (!isEndOfDrag) this.setRaised(handle.getAttribute("aria-expanded") === "false");
    });
  }

  /** @param {boolean} isRaised */
  setRaised(isRaised) {
    this.handle.setAttribute("aria-expanded", String(isRaised));
    this.#element.classList.toggle("raised", isRaised);
    this.#element.style.height = "";
  }

  /** The element that holds the handle and the sheet's contents. */
  get #element() {
    return /** @type {HTMLElement} */ (this.handle.parentElement);
  }
}
