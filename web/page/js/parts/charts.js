// Bar charts, and line charts with axes.

import { make, makeSvg } from "../dom.js";
import { dateAndTimeText, dateText, timeText } from "./dates.js";

/** @import { BarChart, ChartBar, ChartPoint, ChartUnit, LineChart } from "#app" */

/** The axis of values is divided into about this many steps. */
const STEPS = 3;

/** With fewer points, the middle point can be so far from the centre that its date hits another. */
const FEWEST_POINTS_FOR_MIDDLE_DATE = 9;

/** @type {Record<ChartUnit, { suffix: string, smallestStep: number }>} */
const UNITS = {
  seconds: { suffix: " s", smallestStep: 0.1 },
  speed: { suffix: "", smallestStep: 0.01 },
  percent: { suffix: "%", smallestStep: 1 },
  rating_points: { suffix: "", smallestStep: 1 },
  games: { suffix: "", smallestStep: 1 },
};

/** @param {BarChart} chart */
export function barChart(chart) {
  return chartPanel(chart, chart.bars.length ? bars(chart.bars) : null);
}

/** @param {LineChart} chart */
export function lineChart(chart) {
  return chartPanel(chart, chart.points.length ? line(chart.points, chart.unit) : null);
}

/**
 * @param {BarChart | LineChart} chart
 * @param {HTMLElement | null} drawing
 */
function chartPanel({ heading, note }, drawing) {
  const words = [make("h2", {}, heading), make("p", { class: "faint" }, note)];
  return make("section", { class: "block panel" }, ...words, drawing);
}

/** @param {ChartBar[]} values */
function bars(values) {
  const longest = Math.max(...values.map(({ value }) => value), Number.MIN_VALUE);
  const list = make("dl", { class: "bars" });
  for (const { label, value, words } of values) {
    const bar = make("dd", {}, make("i"), words);
    bar.style.setProperty("--share", String(value / longest));
    list.append(make("dt", {}, label), bar);
  }
  return list;
}

/**
 * The points are evenly spaced, since each stands for as many games as the next. Spaced by their
 * dates, the games of one evening would be a single blot.
 * @param {ChartPoint[]} points Oldest first.
 * @param {ChartUnit} unit
 */
function line(points, unit) {
  const ticks = valueTicks(points, unit);
  const first = points[0];
  const last = points[points.length - 1];
  const description = `From ${first.words} on ${dateText(first.at)} to ${last.words} on ${dateText(last.at)}`;
  return make(
    "div",
    { class: "line", role: "img", "aria-label": description },
    make("div", { class: "values" }, ...ticks.map(({ text }) => make("span", {}, text))),
    plot(points, ticks),
    dateAxis(points),
  );
}

/**
 * The ticks of the axis of values: round numbers at equal steps, from the highest. Every point's
 * value lies between the first tick and the last.
 * @param {ChartPoint[]} points
 * @param {ChartUnit} unit
 */
function valueTicks(points, unit) {
  const { suffix, smallestStep } = UNITS[unit];
  const lowest = Math.min(...points.map(({ value }) => value));
  const highest = Math.max(...points.map(({ value }) => value));
  const step = roundStep(Math.max((highest - lowest) / STEPS, smallestStep));
  const digits = Math.max(0, -Math.floor(Math.log10(step)));

  // Both ends are counted in steps.
  let bottom = Math.floor(lowest / step);
  let top = Math.ceil(highest / step);
  // A flat line still needs an axis of some length. It grows downwards, since 100% can be a limit.
  if (top === bottom && bottom > 0) bottom -= 1;
  else if (top === bottom) top += 1;

  return Array.from({ length: top - bottom + 1 }, (_, index) => {
    const value = (top - index) * step;
    return { value, text: value.toFixed(digits) + suffix };
  });
}

/**
 * The smallest step of at least `least` that is 1, 2 or 5 times a power of ten.
 * @param {number} least
 */
function roundStep(least) {
  const power = 10 ** Math.floor(Math.log10(least));
  const factor = [1, 2, 5].find((factor) => factor * power >= least) ?? 10;
  return factor * power;
}

/**
 * The grid, the line and its dots, in a square of 100 units that is stretched to fit.
 * @param {ChartPoint[]} points
 * @param {{ value: number }[]} ticks
 */
function plot(points, ticks) {
  const top = ticks[0].value;
  const bottom = ticks[ticks.length - 1].value;
  const yOf = (/** @type {number} */ value) => (100 * (top - value)) / (top - bottom);
  const places = points.map(
    ({ value }, index) => `${(100 * index) / (points.length - 1)},${yOf(value)}`,
  );
  const grid = ticks.map(({ value }) => `M0,${yOf(value)}h100`).join("");
  // Each dot is a line of no length with round caps. Unlike a circle, a cap stays round when the
  // chart is stretched.
  const dots = points.map(({ at, words }, index) =>
    makeSvg(
      "path",
      { class: "dot", d: `M${places[index]}h0` },
      makeSvg("title", {}, `${dateAndTimeText(at)}: ${words}`),
    ),
  );
  return makeSvg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    makeSvg("path", { class: "rules", d: grid }),
    makeSvg("polyline", { points: places.join(" ") }),
    ...dots,
  );
}

/**
 * The dates of the first, the middle and the last point. Within one day, times take their place.
 * @param {ChartPoint[]} points
 */
function dateAxis(points) {
  const lastIndex = points.length - 1;
  const start = points[0].at;
  const end = points[lastIndex].at;
  const isOneDay = dateText(start) === dateText(end);
  const axis = make(
    "div",
    { class: "dates" },
    make("span", {}, isOneDay ? dateAndTimeText(start) : dateText(start)),
    make("span", {}, isOneDay ? timeText(end) : dateText(end)),
  );
  if (!isOneDay && points.length >= FEWEST_POINTS_FOR_MIDDLE_DATE) {
    const index = Math.floor(lastIndex / 2);
    const middle = make("span", { class: "middle" }, dateText(points[index].at));
    middle.style.setProperty("--share", String(index / lastIndex));
    axis.append(middle);
  }
  return axis;
}
