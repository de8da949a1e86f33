// A list with an item for each player, which changes several times a second. An item stays the same
// element, so that a button in it can be pressed while the list is redrawn.

/**
 * @template {{ name: string }} Entry
 * @param {HTMLElement} list
 * @param {(name: string) => { element: HTMLElement, draw(entry: Entry): void }} makeItem
 * @returns {(entries: Entry[]) => void} Draws the list.
 */
export function keyedList(list, makeItem) {
  /** @type {Map<string, ReturnType<typeof makeItem>>} */
  let items = new Map();
  return (entries) => {
    const before = items;
    items = new Map(entries.map(({ name }) => [name, before.get(name) ?? makeItem(name)]));
    for (const [name, item] of before) if (!items.has(name)) item.element.remove();
    [...items.values()].forEach(({ element, draw }, index) => {
      if (list.children[index] !== element)
        list.insertBefore(element, list.children[index] ?? null);
      draw(entries[index]);
    });
  };
}
