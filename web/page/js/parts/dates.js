// Dates in the player's time zone. The application knows only UTC, and gives moments as
// milliseconds since 1970.

/** @import { Day, LocalDay } from "#app" */

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });
const DATE_WITHOUT_YEAR = new Intl.DateTimeFormat(undefined, { day: "numeric", month: "short" });
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

/** @type {(moment: number) => string} */
export const dateText = (moment) => DATE.format(moment);

/**
 * A date that leaves out the year if that is this year.
 * @param {number} moment
 */
export function shortDateText(moment) {
  const isThisYear = new Date(moment).getFullYear() === new Date().getFullYear();
  return isThisYear ? DATE_WITHOUT_YEAR.format(moment) : dateText(moment);
}

/** @type {(moment: number) => string} */
export const timeText = (moment) => TIME.format(moment);

/** @type {(moment: number) => string} */
export const dateAndTimeText = (moment) => `${dateText(moment)}, ${timeText(moment)}`;

/** @returns {Day} The player's date, as year-month-day. */
export function today() {
  const now = new Date();
  const twoDigits = (/** @type {number} */ number) => String(number).padStart(2, "0");
  return `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
}

/**
 * A day with the offset of the player's clocks at its start or its end. The two offsets differ on
 * a day when the clocks change.
 * @param {Day} date
 * @param {"start" | "end"} edge
 * @returns {LocalDay}
 */
export function localDay(date, edge) {
  const [year, month, day] = date.split("-").map(Number);
  const dayAfterMidnight = edge === "start" ? day : day + 1;
  const local = new Date(year, month - 1, dayAfterMidnight).getTime();
  const utc = Date.UTC(year, month - 1, dayAfterMidnight);
  return { date, offset_minutes: Math.round((utc - local) / 60_000) };
}
