// Draws the paragraphs, lists of links and charts that make up a room. See room.js.

import { makeSvg, make } from "./dom.js";

/** @import { Block, Item } from "#app" */

/** @param {Block} block */
export function block({ heading, text, shape, items }) {
  const body = items.length
    ? { links: linkList, line: lineChart, bars: barChart }[shape](items)
    : null;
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
function linkList(items) {
  return make("ul", { class: "links" }, ...items.map(link));
}

/** @param {Item[]} items */
function barChart(items) {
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

/** @param {Item[]} items In order of time, oldest first. */
function lineChart(items) {
  const points = items.map(({ share }, index) => [
    (100 * index) / (items.length - 1),
    100 * (1 - share),
  ]);
  // Each dot is a line of no length with round caps. Unlike a circle, a cap stays round when the
  // chart is stretched.
  const dots = items.map(({ label, detail }, index) =>
    makeSvg("path", { d: `M${points[index]}h0` }, makeSvg("title", {}, `${label}: ${detail}`)),
  );
  const byHeight = items.toSorted((a, b) => a.share - b.share);
  const [low, high] = [byHeight[0], byHeight[items.length - 1]];
  const [first, last] = [items[0], items[items.length - 1]];
  const description = `From ${first.detail} on ${first.label} to ${last.detail} on ${last.label}`;
  return make(
    "div",
    { class: "line", role: "img", "aria-label": description },
    make("div", { class: "values" }, make("span", {}, high.detail), make("span", {}, low.detail)),
    makeSvg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      makeSvg("polyline", { points: points.join(" ") }),
      ...dots,
    ),
    make("div", { class: "dates" }, make("span", {}, first.label), make("span", {}, last.label)),
  );
}
