// A room's paragraphs, lists and charts.

import { draw, make } from "./dom.js";

/** @import { Block, Item } from "#app" */

/** @param {Block} block */
export function block({ heading, text, shape, items }) {
  const body = items.length ? { links, line, bars }[shape](items) : null;
  const isChart = heading !== "" && (shape !== "links" || !items.length);
  const parts = [
    heading ? make("h2", {}, heading) : null,
    text ? make("p", { class: "faint" }, text) : null,
    body,
  ];
  return make("section", { class: isChart ? "block panel" : "block" }, ...parts);
}

/** @param {Omit<Item, "share">} item */
export function link({ label, detail, address }) {
  return make(
    "li",
    {},
    make(
      "a",
      { class: "panel", href: `#/${address}` },
      make("strong", {}, label),
      " ",
      make("span", { class: "faint" }, detail),
    ),
  );
}

/** @param {Item[]} items */
function links(items) {
  return make("ul", { class: "links" }, ...items.map(link));
}

/** @param {Item[]} items */
function bars(items) {
  return make(
    "dl",
    { class: "bars" },
    ...items.flatMap(({ label, detail, share }) => {
      const bar = make("dd", {}, make("i"), detail);
      bar.style.setProperty("--share", String(share));
      return [make("dt", {}, label), bar];
    }),
  );
}

/** @param {Item[]} items From the oldest. */
function line(items) {
  const points = items.map(({ share }, index) => [
    (100 * index) / (items.length - 1),
    100 * (1 - share),
  ]);
  // A line of no length has a round cap, which stays round however the drawing is stretched.
  const dots = items.map(({ label, detail }, index) =>
    draw("path", { d: `M${points[index]}h0` }, draw("title", {}, `${label}: ${detail}`)),
  );
  const byHeight = items.toSorted((a, b) => a.share - b.share);
  const [low, high, first, last] = [
    byHeight[0],
    byHeight[items.length - 1],
    items[0],
    items[items.length - 1],
  ];
  const said = `From ${first.detail} on ${first.label} to ${last.detail} on ${last.label}`;
  return make(
    "div",
    { class: "line", role: "img", "aria-label": said },
    make("div", { class: "values" }, make("span", {}, high.detail), make("span", {}, low.detail)),
    draw(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      draw("polyline", { points: points.join(" ") }),
      ...dots,
    ),
    make("div", { class: "dates" }, make("span", {}, first.label), make("span", {}, last.label)),
  );
}
