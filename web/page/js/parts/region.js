// A piece of a screen that is built afresh only when its own values change. The rest of the screen
// can then change without taking the focus away, or replacing a link in the middle of a click.

/**
 * @template Values
 * @param {HTMLElement} element
 * @param {(values: Values) => (HTMLElement | null)[]} build Makes the element's children.
 * @returns {import("#page").View<Values>}
 */
export function region(element, build) {
  /** @type {string | undefined} */
  let drawn;
  return {
    element,
    draw(values) {
      const json = JSON.stringify(values);
      if (json === drawn) return;
      drawn = json;
      element.replaceChildren(...build(values).filter((child) => child !== null));
    },
  };
}
